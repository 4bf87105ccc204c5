"""Every table in the room, and the bots that keep them going."""

import asyncio
from collections.abc import Callable

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import Move
from ohhell_explorer.pages.play.model import PACES
from ohhell_explorer.teaching.seating import trick_just_ended

from .coach import Coach
from .roster import Roster
from .sitting import Sitting, why_wait
from .store import Ledger


class Games:
    def __init__(
        self, ledger: Ledger, roster: Roster, coach: Coach, changed: Callable[..., None]
    ) -> None:
        self._ledger, self._roster, self._coach, self._changed = ledger, roster, coach, changed
        saved = ledger.shared("sitting")
        self.sittings = {key: Sitting.from_record(record) for key, record in saved.items()}
        self._pace: str | None = None  # while the bots are stopped
        self._bots: dict[str, asyncio.Task[None]] = {}

    def group(self, prefix: str) -> dict[str, Sitting]:
        return {key: one for key, one in self.sittings.items() if key.startswith(prefix)}

    def key_of(self, pupil: str, prefix: str) -> str | None:
        return next((key for key, one in self.group(prefix).items() if pupil in one.sitters), None)

    def put(self, key: str, sitting: Sitting) -> None:
        before = self.sittings.get(key)
        self._ledger.write("sitting", key, sitting.to_record())
        self.sittings[key] = sitting
        if not (before and before.played is sitting.played and before.bot_is_due):
            self._wake(key)
        self._changed(*filter(None, sitting.sitters))

    def clear(self, key: str) -> None:
        self._ledger.erase("sitting", key)
        del self.sittings[key]
        self._wake(key)

    def move(self, key: str, pupil: str, move: Move) -> None:
        sitting = self.sittings[key]
        match = sitting.match(pupil, self._roster.names)
        if not match.can_move:
            raise OhHellError(why_wait(match))
        if reason := match.hand.why_not(move):  # which names the players as this pupil has them
            raise OhHellError(reason)
        sitting = sitting.seating(sitting.sitters.index(pupil), pupil)
        self.put(key, sitting.replace(played=sitting.played.move(move)))

    def stand_in(self, key: str, seat: int) -> None:
        sitting = self.sittings[key]
        self.put(key, sitting.replace(stand_ins=sitting.stand_ins | {seat}))

    def hand_back(self, pupil: str) -> None:
        for key, sitting in self.sittings.items():
            if pupil in sitting.sitters:
                seat = sitting.sitters.index(pupil)
                if seat in sitting.stand_ins:
                    self.put(key, sitting.seating(seat, pupil))
                self._changed(*filter(None, sitting.sitters))

    def unseat(self, pupil: str) -> None:
        for key, sitting in list(self.sittings.items()):
            if set(sitting.sitters) <= {pupil, None}:
                self.clear(key)
            elif pupil in sitting.sitters:
                self.put(key, sitting.seating(sitting.sitters.index(pupil), None))

    def run(self, pace: str | None) -> None:
        """Let the bots play at this pace, or stop them."""
        self._pace = pace
        for key in self.sittings:
            self._wake(key)

    def _wake(self, key: str) -> None:
        if waiting := self._bots.pop(key, None):
            waiting.cancel()
        if self._pace and key in self.sittings and self.sittings[key].bot_is_due:
            self._bots[key] = asyncio.create_task(self._bot_moves(key, PACES[self._pace] / 1000))

    async def _bot_moves(self, key: str, pause: float) -> None:
        sitting = self.sittings[key]
        view = sitting.hand.view(str(sitting.hand.to_act))
        # Nobody presses Next after a trick, so it lies there longer.
        waiting = asyncio.sleep(pause * (2.5 if trick_just_ended(view) else 1))
        move, _ = await asyncio.gather(self._coach.move(sitting.level, view, sitting.seed), waiting)
        del self._bots[key]
        sitting = self.sittings[key]
        if sitting.bot_is_due:  # unless the seat was taken back meanwhile
            self.put(key, sitting.replace(played=sitting.played.move(move)))
