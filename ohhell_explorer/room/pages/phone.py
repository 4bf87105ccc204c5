"""What a pupil's phone shows: the door, the slides, the lessons that are set, or a table."""

from functools import partial

from ohhell_explorer.drawing.boards import poster, tick
from ohhell_explorer.drawing.controls import button, form, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.site_map import HOME
from ohhell_explorer.room.polls import Poll
from ohhell_explorer.room.room import LESSONS, TABLES, Room
from ohhell_explorer.room.roster import LONGEST_NICKNAME
from ohhell_explorer.teaching.title import APP

from .following import following
from .seat import seat


def draw(
    room: Room, pupil: str, question: Poll | None, lesson: Html | None, frame: Frame
) -> Content:
    """`lesson` is the page that the pupil has open."""
    if pupil not in room.roster.names:
        return _bar(APP), _door(room, frame)
    bar, orders = partial(_bar, name=room.roster.names[pupil]), room.orders
    if orders.paused:
        return bar("Paused"), poster(
            "Eyes up!", "Your teacher has paused the class. Your place is kept."
        )
    if sitting := room.sitting_of(pupil):
        place = str(room.table_of(pupil)).replace("-", " ").title()
        return bar(place if orders.doing == TABLES else "The challenge"), seat(
            room, pupil, sitting, frame
        )
    look_round = _look_round("The other pages", frame)
    if orders.doing == LESSONS:
        back = (
            lesson
            and len(room.desks.pieces) > 1
            and button("‹ All the work", do("open_work", None), "quiet")
        )
        return bar(back or "On your own"), lesson or (_work(room, pupil), look_round)
    show = room.projector.show
    if orders.doing == TABLES or not show or show.slide.picture == "join":
        wait = "The cards will be dealt" if orders.doing == TABLES else "The lesson will start"
        return bar(APP), poster("You’re in!", f"{wait} on this screen."), look_round
    return bar("Following the slides"), following(room, pupil, question, frame)


def _bar(where: Content, name: str = "") -> Html:
    return el(".room-bar", el("span", where), name and el("bdi.nickname", name))


def _look_round(words: str, frame: Frame) -> Html:
    """The home page has the other pages, and any notebooks of the teacher's."""
    return el("p.look-round", el("a", words, href=frame.links.to(HOME)))


def _door(room: Room, frame: Frame) -> Content:
    look_round = _look_round("Look round without joining", frame)
    if not room.orders.door_open:
        return poster("The door is closed", "This page will let you in when it opens."), look_round
    box = text_field("Nickname", name="nickname", maxlength=LONGEST_NICKNAME, enterkeyhint="go")
    asking = el(".panel", form(do("join"), "Join", box), frame.said_at("join"))
    return poster("Join in", "The whole room may see your nickname.", asking), look_round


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
