"""The tables and the challenge that are in play, and the bots that keep them going."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import Move
from ohhell_explorer.room.retries import Retries
from ohhell_explorer.room.roster import Roster
from ohhell_explorer.room.storage.store import ClassStore, NotSaved
from ohhell_explorer.teaching.play.seating import trick_just_ended
from ohhell_explorer.teaching.play.setup import PACES

from .archive import Archive
from .coach import CoachProcesses
from .seating import TABLE
from .table_game import TableGame, why_wait


class Games:
    """`finishing` is called inside the transaction that stores a game's last card."""

    def __init__(
        self,
        ledger: ClassStore,
        roster: Roster,
        coach: CoachProcesses,
        retries: Retries,
        changed: Callable[..., None],
        finishing: Callable[[str, TableGame], None],
    ) -> None:
        self._ledger, self._roster, self._coach, self._retries = ledger, roster, coach, retries
        self._changed, self._finishing = changed, finishing
        self.archive = Archive(ledger, roster)
        self._challenge: str | None = None  # how the keys of the one that is in memory begin
        self._pace: str | None = None  # while the bots are stopped
        self._bots: dict[str, asyncio.Task[None]] = {}
        self.sittings = self._read(TABLE)

    def _read(self, prefix: str) -> dict[str, TableGame]:
        return self._ledger.shared("sitting", TableGame.from_record, prefix=prefix)

    def open_challenge(self, prefix: str) -> None:
        """In place of the last one, which stays in the file."""
        if prefix != self._challenge:
            self._challenge, self.sittings = prefix, self.group(TABLE) | self._read(prefix)
            self.run(self._pace)

    def _reload(self) -> None:
        self.sittings = self._read(TABLE) | (self._read(self._challenge) if self._challenge else {})
        self.run(self._pace)

    def group(self, prefix: str) -> dict[str, TableGame]:
        return {key: one for key, one in self.sittings.items() if key.startswith(prefix)}

    def table_of(self, pupil: str) -> str | None:
        return next((key for key, one in self.group(TABLE).items() if pupil in one.sitters), None)

    def put(self, key: str, sitting: TableGame) -> None:
        self._ledger.write("sitting", key, sitting.to_record())
        self._ledger.on_commit(partial(self._take, key, sitting))

    def _take(self, key: str, sitting: TableGame) -> None:
        before, self.sittings[key] = self.sittings.get(key), sitting
        if not (before and before.played is sitting.played and before.bot_is_due):
            self._wake(key)
        self._changed(*filter(None, sitting.sitters))

    def replace_tables(self, tables: Mapping[str, TableGame]) -> None:
        """Those that there were go to the archive."""
        with self._ledger.transaction():
            self.archive.keep(self.group(TABLE).values())
            for key in self.group(TABLE):
                self._erase(key)
            for key, sitting in tables.items():
                self.put(key, sitting)

    def _erase(self, key: str) -> None:
        self._ledger.erase("sitting", key)
        self._ledger.on_commit(partial(self._drop, key))

    def _drop(self, key: str) -> None:
        del self.sittings[key]
        self._wake(key)

    def move(self, key: str, pupil: str, move: Move) -> None:
        sitting = self.sittings[key]
        match = sitting.match(pupil, self._roster.names)
        if not match.can_move:
            raise OhHellError(why_wait(match))
        if reason := match.hand.why_not(move):  # which names the players as this pupil has them
            raise OhHellError(reason)
        self.put_move(key, sitting.seating(sitting.sitters.index(pupil), pupil).moved(move))

    def put_move(self, key: str, sitting: TableGame) -> None:
        with self._ledger.transaction():
            self.put(key, sitting)
            if sitting.played.is_over:
                self._finishing(key, sitting)

    def stand_in(self, key: str, seat: int) -> None:
        sitting = self.sittings[key]
        self.put(key, sitting.replace(stand_ins=sitting.stand_ins | {seat}))

    def relieve(self, pupil: str) -> None:
        """Let a bot stand in for them at their table."""
        if key := self.table_of(pupil):
            self.stand_in(key, self.sittings[key].sitters.index(pupil))

    def hand_back(self, pupil: str) -> None:
        if key := self.table_of(pupil):
            sitting = self.sittings[key]
            if (seat := sitting.sitters.index(pupil)) in sitting.stand_ins:
                self.put(key, sitting.seating(seat, pupil))

    def merge(self, keep: str, other: str) -> None:
        """`keep` takes whichever seat is in use, and whichever try at the challenge got further."""
        in_use = not self._is_playing(keep) or self._roster.is_away(keep)
        swap = self.table_of(other) and (
            not self.table_of(keep) or (self._is_playing(other) and in_use)
        )
        traded: dict[str | None, str] = {keep: other, other: keep} if swap else {}
        for key, table in self.group(TABLE).items():
            sitters = tuple(traded.get(who, who) for who in table.sitters)
            if keep in sitters or other in sitters:
                spare = {seat for seat, who in enumerate(sitters) if who == other}
                self.put(key, table.replace(sitters=sitters, stand_ins=table.stand_ins | spare))
        if self._challenge and (theirs := self.sittings.get(self._challenge + other)):
            own = self.sittings.get(self._challenge + keep)
            if not own or len(own.hand.moves) < len(theirs.hand.moves):
                self._erase(self._challenge + other)
                for pupil, sitting in (keep, theirs), (other, own):
                    if sitting:
                        sitters = (pupil, *sitting.sitters[1:])
                        self.put(self._challenge + pupil, sitting.replace(sitters=sitters))

    def _is_playing(self, pupil: str) -> bool:
        key = self.table_of(pupil)
        return key is not None and not self.sittings[key].played.is_over

    def erase_player(self, pupil: str) -> None:
        self.archive.erase_player(pupil)
        self._ledger.on_commit(self._reload)

    def run(self, pace: str | None) -> None:
        """Let the bots play at this pace, or stop them."""
        self._pace = pace
        for key in [*(self.sittings | self._bots)]:
            self._wake(key)

    def _wake_idle(self) -> None:
        for key in self.sittings.keys() - self._bots.keys():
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
            try:
                self.put_move(key, sitting.moved(move))
            except NotSaved:
                self._retries.later(self._wake_idle)
