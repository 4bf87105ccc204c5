"""The classroom notebook's page, with the room following it."""

from ohhell_explorer.drawing.html import Content
from ohhell_explorer.pages.classroom.actions import ClassroomPage
from ohhell_explorer.pages.classroom.model import Presentation
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.page import action
from ohhell_explorer.room.room import Room
from ohhell_explorer.room.school import School

from . import projection
from .running import RunningPage


class PresenterPage(RunningPage[Presentation], ClassroomPage):
    """The teacher's browser keeps the slides, as it does with no room, and the room has a copy."""

    def __init__(self, school: School) -> None:
        ClassroomPage.__init__(self)
        self.school, self._panel_open = school, False
        self._led: Room | None = None  # until the browser has said what it keeps

    def drawing(self, show: Presentation, frame: Frame) -> Content:  # type: ignore[override]
        if self._led is not self.room:
            return None
        return projection.draw(show, frame, self.room, self._panel_open and not show.kit_open)

    def arrived(self) -> Presentation:
        kept: Presentation | None = self.saving.stored.get("classroom")
        rooms = self.room.projector.show
        if self._led:  # another tab has moved, and has told the room itself
            return self._in_step(kept or self.model)
        self.model, self._led = (kept or rooms) if rooms else (kept or self.model).at(0), self.room
        self.changed()
        return self.model

    def changed(self) -> None:
        self.room.present(self.model)

    def _in_step(self, own: Presentation) -> Presentation:
        """The room's slide, with the deals that this browser has put aside."""
        rooms = self.room.projector.show
        if not rooms or rooms is own:
            return own
        same = own.subject == rooms.subject
        earlier = own.earlier if same else own.presenting(rooms.subject).earlier
        return rooms.replace(earlier=earlier, kit_open=own.kit_open)

    def refresh(self) -> None:
        if self._led:
            self.model = self._in_step(self.model)
        if self._led and self._led is not self.room:  # another class has come in
            self._led = self.room
            self.update(self.model.replace() if self.room.projector.show else self.model.at(0))
        self.redraw()

    def meanwhile(self) -> None:
        self.room.order(polite=self.polite, shelf=self.shelf)

    @action
    def next(self) -> Presentation:
        self._panel_open = False
        return (
            self.model.replace(kit_open=False) if self.room.projector.forward() else super().next()
        )

    @action
    def back(self) -> Presentation:
        self._panel_open = False
        return self.model.replace(kit_open=False) if self.room.projector.back() else super().back()

    @action
    def jump(self, index: int) -> Presentation:
        self._panel_open = False
        return super().jump(index)

    @action
    def kit(self, on: bool) -> Presentation:
        self._panel_open = False
        return super().kit(on)

    @action
    def ask(self, on: bool) -> Presentation:
        self._panel_open = False
        self.room.projector.ask(bool(on))
        return self.model.replace(kit_open=False)

    @action
    def class_panel(self, on: bool) -> Presentation:
        self._panel_open = bool(on)
        return self.model.replace(kit_open=False)
