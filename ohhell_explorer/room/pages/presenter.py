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
        rooms = self.room.projector.show
        show = self.saving.stored.get("classroom") or rooms or self.model
        self.model, self._led = show if rooms else show.at(0), self.room
        self.changed()
        return self.model

    def changed(self) -> None:
        self.room.present(self.model)

    def refresh(self) -> None:
        if self._led and self._led is not self.room:  # another class has come in
            rooms, self._led = self.room.projector.show, self.room
            own = self.model.presenting(rooms.subject) if rooms else self.model
            self.update(rooms.replace(earlier=own.earlier) if rooms else own.at(0))
        self.redraw()

    def meanwhile(self) -> None:
        self.room.order(polite=self.polite)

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
