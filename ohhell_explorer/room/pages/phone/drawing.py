"""What a pupil's phone shows: the way to join, the slides, the lessons that are set, or a table."""

from functools import partial

from ohhell_explorer.drawing.boards import poster, tick
from ohhell_explorer.drawing.controls import button
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import HOME
from ohhell_explorer.room.play.seating import table_number
from ohhell_explorer.room.questions.polls import Poll
from ohhell_explorer.room.room import LESSONS, TABLES, Room
from ohhell_explorer.teaching.title import APP

from .following import following
from .own_games import offer_games
from .seat import seat


def before_joining(joining: Html, frame: Frame, remote: bool) -> Content:
    return _bar(APP), joining, not remote and _home_link(tr("Look round without joining"), frame)


def draw(
    room: Room,
    pupil: str,
    question: Poll | None,
    lesson: Html | None,
    game_transfer: Html,
    frame: Frame,
    remote: bool,
) -> Content:
    """`lesson` is the pupil's open page, and `game_transfer` takes their games to Play.

    See `RoomConnection` for `remote`.
    """
    bar, settings = partial(_bar, name=room.roster.names[pupil]), room.settings
    if settings.paused:
        why = tr("Your teacher has paused the class. Your place is kept.")
        return bar(tr("Paused")), poster(tr("Time to listen") if remote else tr("Eyes up!"), why)
    if game := room.game_of(pupil):
        table = seat(room, pupil, game, game_transfer, frame, remote)
        if settings.activity != TABLES:
            return bar(tr("The challenge")), table
        return bar(tr("Table {table}", table=table_number(str(room.table_key_of(pupil))))), table
    has_games = room.games.archive.has_games(pupil, room.tables.values())
    more = (
        has_games and (game_transfer or el("p.other-pages", offer_games())),
        not remote and _home_link(tr("The other pages"), frame),
    )
    if settings.activity == LESSONS:
        back = (
            lesson
            and len(room.lesson_work.pieces) > 1
            and button(tr("‹ All the work"), do("open_work", None), "quiet")
        )
        return bar(back or tr("On your own")), lesson or (_work(room, pupil), more)
    show = room.slideshow.show
    dealing = settings.activity == TABLES or room.challenge
    if dealing or not show or show.slide.picture == "join":
        wait = (
            tr("The cards will be dealt on this screen.")
            if dealing
            else tr("The lesson will start on this screen.")
        )
        return bar(APP), poster(tr("You’re in!"), wait), more
    return bar(tr("Following the slides")), following(room, pupil, question, frame, remote)


def _bar(where: Content, name: str = "") -> Html:
    other = name and button(tr("Not {name}?", name=name), do("leave"), "quiet")
    return el(".room-bar", el("span", where), name and el("bdi.nickname", name), other)


def _home_link(words: str, frame: Frame) -> Html:
    """The home page has the other pages, and any notebooks of the teacher's."""
    return el("p.other-pages", el("a", words, href=frame.links.to(HOME)))


def _work(room: Room, pupil: str) -> Html:
    lesson_work = room.lesson_work
    if lesson_work.chosen(pupil) or not lesson_work.pieces:
        return poster(tr("One moment"), tr("Your work is on its way."))

    def choice(key: str) -> Html:
        done, total = lesson_work.solved(pupil, key)
        count = el(
            "small",
            tr("{done} of {total} solved", done=done, total=total),
            done == total and tick(True),
        )
        return button([el("b", lesson_work.title(key)), count], do("open_work", key))

    return el(
        ".panel.set-work", el("h2", tr("Work through these")), map(choice, lesson_work.pieces)
    )
