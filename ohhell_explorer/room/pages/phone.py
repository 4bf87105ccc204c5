"""What a pupil's phone shows: the door, the slides, the lessons that are set, or a table."""

from functools import partial

from ohhell_explorer.drawing.boards import poster, tick
from ohhell_explorer.drawing.controls import button
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import HOME
from ohhell_explorer.room.questions.polls import Poll
from ohhell_explorer.room.room import LESSONS, TABLES, Room
from ohhell_explorer.teaching.title import APP

from .following import following
from .own_games import offer_games
from .seat import seat


def at_door(door: Html, frame: Frame, remote: bool) -> Content:
    return _bar(APP), door, not remote and _look_round("Look round without joining", frame)


def draw(
    room: Room,
    pupil: str,
    question: Poll | None,
    lesson: Html | None,
    ways: Html,
    frame: Frame,
    remote: bool,
) -> Content:
    """`lesson` is the page that the pupil has open, and `ways` those to take their games.

    See `RoomPage` for `remote`.
    """
    bar, orders = partial(_bar, name=room.roster.names[pupil]), room.orders
    if orders.paused:
        why = "Your teacher has paused the class. Your place is kept."
        return bar("Paused"), poster("Time to listen" if remote else "Eyes up!", why)
    if sitting := room.sitting_of(pupil):
        place = str(room.table_of(pupil)).replace("-", " ").title()
        table = seat(room, pupil, sitting, ways, frame, remote)
        return bar(place if orders.doing == TABLES else "The challenge"), table
    has_games = room.games.archive.has_games(pupil, room.tables.values())
    more = (
        has_games and (ways or el("p.look-round", offer_games())),
        not remote and _look_round("The other pages", frame),
    )
    if orders.doing == LESSONS:
        back = (
            lesson
            and len(room.desks.pieces) > 1
            and button("‹ All the work", do("open_work", None), "quiet")
        )
        return bar(back or "On your own"), lesson or (_work(room, pupil), more)
    show = room.projector.show
    dealing = orders.doing == TABLES or room.challenge
    if dealing or not show or show.slide.picture == "join":
        wait = "The cards will be dealt" if dealing else "The lesson will start"
        return bar(APP), poster("You’re in!", f"{wait} on this screen."), more
    return bar("Following the slides"), following(room, pupil, question, frame, remote)


def _bar(where: Content, name: str = "") -> Html:
    other = name and button(f"Not {name}?", do("leave"), "quiet")
    return el(".room-bar", el("span", where), name and el("bdi.nickname", name), other)


def _look_round(words: str, frame: Frame) -> Html:
    """The home page has the other pages, and any notebooks of the teacher's."""
    return el("p.look-round", el("a", words, href=frame.links.to(HOME)))


def _work(room: Room, pupil: str) -> Html:
    desks = room.desks
    if desks.chosen(pupil) or not desks.pieces:
        return poster("One moment", "Your work is on its way.")

    def choice(key: str, title: str) -> Html:
        done, total = desks.solved(pupil, key)
        count = el("small", f"{done} of {total} solved", done == total and tick(True))
        return button([el("b", title), count], do("open_work", key))

    choices = (choice(key, piece.title) for key, piece in desks.pieces.items())
    return el(".panel.set-work", el("h2", "Work through these"), choices)
