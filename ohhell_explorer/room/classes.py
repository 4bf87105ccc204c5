"""The teacher's classes, one of which is in the room, and the screens that are watching it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import tr

from .devices import Devices
from .names import class_name
from .play.coach import CoachProcesses
from .room import Room
from .storage.store import ClassStore, Store

# Seconds. A hundred answers at once redraw the teacher's screens a few times, not a hundred.
TEACHERS_PAUSE = 0.15


class Screen(Protocol):
    pupil: str | None  # None for the teacher's

    def refresh(self) -> None: ...


class Classes:
    def __init__(self, store: Store, new_link: Callable[[str], None]) -> None:
        """`new_link` is given the join link's token whenever another class comes in."""
        self.store, self._new_link, self.coach = store, new_link, CoachProcesses()
        self.screens: list[Screen] = []
        self._stale: set[str | None] = set()
        self._due: dict[bool, asyncio.TimerHandle] = {}
        self.devices = Devices(store.db, self._changed)
        self.room = self.room_of(store.current())

    def room_of(self, class_store: ClassStore) -> Room:
        return Room(class_store, self.coach, self._changed)

    def class_with(self, id_: object) -> ClassStore:
        if class_store := next((one for one in self.store.classes() if one.id == id_), None):
            return class_store
        raise OhHellError(tr("That class has been deleted."))

    def begin(self, name: object) -> None:
        with self.store.db.transaction():
            self.resume(self.store.add(class_name(name)))

    def resume(self, class_store: ClassStore) -> None:
        room = self.room_of(class_store)
        with self.store.db.transaction():
            self.store.resume(class_store)
            class_store.on_commit(lambda: self._bring_in(room))
            room.change_settings(polite=self.room.settings.polite)

    def _bring_in(self, room: Room) -> None:
        self._new_link(room.store.token)  # first, so that phones leave the room that they were in
        self.room.close()
        self.room = room
        room.open()

    def delete(self, class_store: ClassStore) -> None:
        if class_store.id == self.room.store.id:
            raise OhHellError(tr("That class is in the room. Start another one first."))
        self.store.delete(class_store)

    def close(self) -> None:
        self.room.close()
        self.coach.stop()
        self.store.close()

    def _changed(self, *pupils: str) -> None:
        self._stale.update(pupils or (screen.pupil for screen in self.screens))
        loop = asyncio.get_running_loop()
        for teachers, pause in ((False, 0), (True, TEACHERS_PAUSE)):
            if teachers not in self._due:
                self._due[teachers] = loop.call_later(pause, self._refresh, teachers)

    def _refresh(self, teachers: bool) -> None:
        del self._due[teachers]
        wanted: set[str | None] = {None} if teachers else self._stale - {None}
        self._stale -= wanted
        for screen in [screen for screen in self.screens if screen.pupil in wanted]:
            screen.refresh()
