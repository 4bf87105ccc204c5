"""Who is at the table in a class: a cap on visitors, so that the laptop keeps its memory."""

import time
from collections.abc import Callable

import psutil

TEACHER = "teacher"
TABS_EACH = 3
# Seconds for which a seat is kept with no page open, as during a reload.
SEAT_KEPT = 15
# With less free than this, nobody new is let in, whatever the cap.
SPARE_MEMORY = 300_000_000


class VisitorLimit:
    """A visitor is a browser. Each has one seat, however many tabs they open."""

    def __init__(self, cap: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._cap = cap
        self._clock = clock
        self._owners: dict[str, str] = {}  # by kernel, oldest first
        self._kept_until: dict[str, float] = {}

    def admits(self, visitor: str) -> bool:
        now = self._clock()
        self._kept_until = {who: end for who, end in self._kept_until.items() if end > now}
        seated = {*self._owners.values(), *self._kept_until} - {TEACHER}
        if visitor == TEACHER or visitor in seated:
            return True
        return len(seated) < self._cap and psutil.virtual_memory().available > SPARE_MEMORY

    def kernels_of(self, visitor: str) -> list[str]:
        return [kernel for kernel, owner in self._owners.items() if owner == visitor]

    def take(self, visitor: str, kernel_id: str) -> None:
        self._owners[kernel_id] = visitor

    def release(self, kernel_id: str) -> None:
        if visitor := self._owners.pop(kernel_id, None):
            self._kept_until[visitor] = self._clock() + SEAT_KEPT
