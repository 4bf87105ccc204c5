"""A page that shows the room, and so changes without being touched."""

from collections.abc import Sequence
from pathlib import Path

from ohhell_explorer import pages
from ohhell_explorer.drawing.assets import script, styles
from ohhell_explorer.drawing.marks import MARKS_STYLE
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.pages.base.page import M, Page, Reply
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.room import Room

_HERE = Path(__file__).parent
CODES_STAY = "Homework codes stay in the browser where you pasted them, until you remove them. "


def room_styles() -> str:
    """Every page's, since a phone goes from one to another without loading anything."""
    return styles(
        *sorted(Path(pages.__file__).parent.rglob("style.css")), MARKS_STYLE, _HERE / "style.css"
    )


def room_script() -> str:
    return script(_HERE / "socket.js")


class RoomPage(Page[M]):
    school: Classes
    pupil: str | None = None  # None for the teacher
    remote = False  # reached by the public address: there is no projector, and no other page
    has_paste_box = False
    in_class = True

    @property
    def room(self) -> Room:
        return self.school.room

    def opened(self) -> None:
        self.school.screens.append(self)

    def closed(self) -> None:
        self.school.screens.remove(self)

    def refresh(self) -> None:
        self.redraw()

    async def hear(self, message: Record, buffers: Sequence[bytes], reply: Reply) -> None:
        """`receive`, for a page that has slow work to wait for."""
        self.receive(message, buffers, reply)
