"""The classroom notebook's page, with the room following it."""

from collections.abc import Sequence
from functools import partial

from ohhell_explorer.drawing.html import Content
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.messages import Reply, Report
from ohhell_explorer.pages.base.page import action
from ohhell_explorer.pages.classroom.actions import ClassroomPage
from ohhell_explorer.pages.classroom.model import Presentation
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.pages.base import RoomConnection
from ohhell_explorer.room.room import Room
from ohhell_explorer.room.storage.database import NotSaved

from . import slides
from .actions import TeacherActions


class PresenterPage(ClassroomPage):
    """The room says which slide is up. The teacher's browser keeps the deals put aside."""

    def __init__(self, classes: Classes) -> None:
        super().__init__()
        self.connection = self.add_part(RoomConnection(self, classes, self._refresh))
        self._teacher = self.add_part(TeacherActions(self.connection, self.own_rules))
        self._panel_open = False
        self._presenting_to: Room | None = None  # until the browser has said what it keeps
        self._prepared: Presentation | None = None  # other slides than the room's, in this browser

    @property
    def room(self) -> Room:
        return self.connection.room

    @property
    def polite(self) -> bool:
        return self.room.settings.polite

    def drawing(self, show: Presentation, frame: Frame) -> Content:  # type: ignore[override]
        if self._presenting_to is not self.room:
            return None
        panel_open = self._panel_open and not show.kit_open
        return slides.draw(show, frame, self.room, panel_open, bool(self._prepared))

    def arrived(self) -> Presentation:
        kept: Presentation | None = self.saving.stored.get("classroom")
        rooms = self.room.slideshow.show
        if not self._presenting_to:  # or else another tab has moved, and has told the room itself
            if kept and rooms and (kept.subject, kept.seed) != (rooms.subject, rooms.seed):
                self._prepared = kept
                if isinstance(kept.subject, Rules):  # as a deal is put aside, so these are kept
                    self.own_rules.replaces(kept.subject)
            self._start_presenting(kept or self.model)
        return self._in_step(kept or self.model) if rooms else self.model

    def _start_presenting(self, own: Presentation) -> None:
        """A class that has seen no slides starts on the first."""
        room = self._presenting_to = self.room
        if not room.slideshow.show:
            self.model = own.at(0)
            room.retries.run(lambda: room.present(room.slideshow.show or self.model))
        if super().polite:  # a school that has asked for the other title must never see the usual
            room.retries.run(partial(room.change_settings, polite=True))

    def changed(self) -> None:
        try:
            self.room.present(self.model)
            self._prepared = None
        except NotSaved:
            self.model = self._in_step(self.model)
            raise

    def _in_step(self, own: Presentation) -> Presentation:
        """The room's slide, with the deals that this browser has put aside."""
        rooms = self.room.slideshow.show
        if not rooms or own.replace(earlier=(), kit_open=False) == rooms:
            return own
        same = own.subject == rooms.subject
        earlier = own.earlier if same else own.presenting(rooms.subject).earlier
        return rooms.replace(earlier=earlier, kit_open=own.kit_open)

    def _refresh(self) -> None:
        if (
            self._presenting_to and self._presenting_to is not self.room
        ):  # another class has come in
            self._start_presenting(self.model)
        if self._presenting_to:
            self.model = self._in_step(self.model)
        self._teacher.drop_stale_answer()
        self.redraw()

    async def hear(self, report: Report, buffers: Sequence[bytes], reply: Reply) -> None:
        await self._teacher.prepare(report)
        self.receive(report, buffers, reply)

    @action
    def show_prepared(self) -> Presentation | None:
        own = self._prepared
        return own and own.replace(earlier=self._presenting(own.subject).earlier)

    @action
    def set_title(self, polite: bool) -> None:
        self.room.change_settings(polite=bool(polite))
        super().set_title(polite)

    @action
    def next(self) -> Presentation:
        self._panel_open = False
        return (
            self.model.replace(kit_open=False) if self.room.slideshow.forward() else super().next()
        )

    @action
    def back(self) -> Presentation:
        self._panel_open = False
        has_step = not self.room.challenge_is_over and self.room.slideshow.back()
        return self.model.replace(kit_open=False) if has_step else super().back()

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
        self.room.slideshow.ask(bool(on))
        return self.model.replace(kit_open=False)

    @action
    def reopen(self) -> None:
        self.room.slideshow.reopen()

    @action
    def class_panel(self, on: bool) -> Presentation:
        self._panel_open = bool(on)
        return self.model.replace(kit_open=False)
