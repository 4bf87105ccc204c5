"""What the pages that show the room have in common: they change without being touched."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ohhell_explorer import pages
from ohhell_explorer.drawing.assets import script, styles
from ohhell_explorer.drawing.marks import MARKS_STYLE
from ohhell_explorer.i18n import current_language, language
from ohhell_explorer.pages.base.page import Page, PagePart
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.room import Room

_HERE = Path(__file__).parent


def room_styles() -> str:
    """Every page's, since a phone goes from one to another without loading anything."""
    return styles(
        *sorted(Path(pages.__file__).parent.rglob("style.css")), MARKS_STYLE, _HERE / "style.css"
    )


def room_script() -> str:
    return script(_HERE / "socket.js")


class RoomConnection(PagePart[Any]):
    """While it is open, the room calls `refresh` whenever what the page shows may have changed."""

    pupil: str | None = None  # None for the teacher
    remote = False  # reached by the public address: there is no projector, and no other page
    on_own_computer = True  # and not on a paired device

    def __init__(self, page: Page[Any], classes: Classes, refresh: Callable[[], None]) -> None:
        super().__init__(page)
        self.classes, self._refresh = classes, refresh
        self.language = current_language()
        page.in_class = True

    @property
    def room(self) -> Room:
        return self.classes.room

    def open(self) -> None:
        self.classes.screens.append(self)

    def close(self) -> None:
        self.classes.screens.remove(self)

    def refresh(self) -> None:
        """Whoever caused the change may speak another language."""
        with language(self.language):
            self._refresh()


class RoomPart(PagePart[Any]):
    """A part whose actions change the room, and not the page's model."""

    def __init__(self, connection: RoomConnection) -> None:
        super().__init__(connection.page)
        self.connection = connection

    @property
    def room(self) -> Room:
        return self.connection.room
