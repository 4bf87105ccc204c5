"""Work that nobody asked for, such as a bot's move, and so nobody would ask for again."""

import asyncio
from collections.abc import Callable

from .storage.database import NotSaved

WAIT = 1.0  # seconds


class Retries:
    """Work that could not be saved is done again until it is. It must be safe to repeat."""

    def __init__(self) -> None:
        self.waiting: dict[Callable[[], None], asyncio.TimerHandle] = {}
        self._stopped = False

    def run(self, work: Callable[[], None]) -> None:
        if self._stopped:  # the coach may answer after the class has left the room
            return
        if timer := self.waiting.pop(work, None):
            timer.cancel()
        try:
            work()
        except NotSaved:
            self.later(work)

    def later(self, work: Callable[[], None]) -> None:
        if work not in self.waiting:
            self.waiting[work] = asyncio.get_running_loop().call_later(WAIT, self.run, work)

    def stop(self) -> None:
        self._stopped = True
        while self.waiting:
            self.waiting.popitem()[1].cancel()
