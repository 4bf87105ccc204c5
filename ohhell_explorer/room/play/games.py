"""The tables and the challenge that are in play, and the bots that keep them going."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import Move
from ohhell_explorer.i18n import tr
from ohhell_explorer.room.retries import Retries
from ohhell_explorer.room.roster import Roster
from ohhell_explorer.room.storage.database import NotSaved
from ohhell_explorer.room.storage.store import ClassStore
from ohhell_explorer.teaching.play.seating import trick_just_ended
from ohhell_explorer.teaching.play.setup import PACES

from .archive import Archive
from .coach import CoachProcesses
from .seating import TABLE
from .table_game import YOU, TableGame, why_wait


class Games:
    """`finishing` is called inside the transaction that stores a game's last card."""

    def __init__(
        self,
        store: ClassStore,
        roster: Roster,
        coach: CoachProcesses,
        retries: Retries,
        changed: Callable[..., None],
        finishing: Callable[[str, TableGame], None],
    ) -> None:
        self._store, self._roster, self._coach, self._retries = store, roster, coach, retries
        self._changed, self._finishing = changed, finishing
        self.archive = Archive(store, roster)
        self._challenge: str | None = None  # how the keys of the one that is in memory begin
        self._pace: str | None = None  # while the bots are stopped
        self._bots: dict[str, asyncio.Task[None]] = {}
        self.in_play = self._read(TABLE)

    def _read(self, prefix: str) -> dict[str, TableGame]:
        return self._store.shared("sitting", TableGame.from_record, prefix=prefix)

    def open_challenge(self, prefix: str) -> None:
        """In place of the last one, which stays in the file."""
        if prefix != self._challenge:
            self._challenge, self.in_play = prefix, self.group(TABLE) | self._read(prefix)
            self.run(self._pace)

    def _reload(self) -> None:
        self.in_play = self._read(TABLE) | (self._read(self._challenge) if self._challenge else {})
        self.run(self._pace)

    def group(self, prefix: str) -> dict[str, TableGame]:
        return {key: one for key, one in self.in_play.items() if key.startswith(prefix)}

    def table_key_of(self, pupil: str) -> str | None:
        return next((key for key, one in self.group(TABLE).items() if pupil in one.occupants), None)

    def put(self, key: str, game: TableGame) -> None:
        self._store.write("sitting", key, game.to_record())
        self._store.on_commit(partial(self._take, key, game))

    def _take(self, key: str, game: TableGame) -> None:
        before, self.in_play[key] = self.in_play.get(key), game
        if not (before and before.played is game.played and key in self._bots):
            self._schedule_bot(key)
        self._changed(*filter(None, game.occupants))

    def replace_tables(self, tables: Mapping[str, TableGame]) -> None:
        """Those that there were go to the archive."""
        with self._store.transaction():
            self.archive.keep(self.group(TABLE).values())
            for key in self.group(TABLE):
                self._erase(key)
            for key, game in tables.items():
                self.put(key, game)

    def _erase(self, key: str) -> None:
        self._store.erase("sitting", key)
        self._store.on_commit(partial(self._drop, key))

    def _drop(self, key: str) -> None:
        del self.in_play[key]
        self._schedule_bot(key)

    def move(self, key: str, pupil: str, move: Move) -> None:
        game = self.in_play[key]
        seat, match = game.occupants.index(pupil), game.match(pupil, self._roster.names)
        if match.hand.bids_are_hidden and not isinstance(move, Card):
            if seat not in game.seats_to_act:
                raise OhHellError(tr("Your bid is in, and cannot be changed."))
        elif not match.can_move or match.hand.bids_are_hidden:
            raise OhHellError(why_wait(match))
        # The view names the players as this pupil has them.
        if reason := match.hand.view(YOU).ready_to_bid().why_not(move):
            raise OhHellError(reason)
        self.put_move(key, game.seating(seat, pupil).moved(seat, move))

    def put_move(self, key: str, game: TableGame) -> None:
        with self._store.transaction():
            self.put(key, game)
            if game.played.is_over:
                self._finishing(key, game)

    def stand_in(self, key: str, seat: int) -> None:
        game = self.in_play[key]
        self.put(key, game.replace(stand_ins=game.stand_ins | {seat}))

    def replace_with_bot(self, pupil: str) -> None:
        """Let a bot stand in for them at their table."""
        if key := self.table_key_of(pupil):
            self.stand_in(key, self.in_play[key].occupants.index(pupil))

    def hand_back(self, pupil: str) -> None:
        if key := self.table_key_of(pupil):
            game = self.in_play[key]
            if (seat := game.occupants.index(pupil)) in game.stand_ins:
                self.put(key, game.seating(seat, pupil))

    def merge(self, keep: str, other: str) -> None:
        """`keep` takes whichever seat is in use, and whichever try at the challenge got further."""
        in_use = not self._is_playing(keep) or self._roster.is_away(keep)
        swap = self.table_key_of(other) and (
            not self.table_key_of(keep) or (self._is_playing(other) and in_use)
        )
        traded: dict[str | None, str] = {keep: other, other: keep} if swap else {}
        for key, table in self.group(TABLE).items():
            occupants = tuple(traded.get(who, who) for who in table.occupants)
            if keep in occupants or other in occupants:
                spare = {seat for seat, who in enumerate(occupants) if who == other}
                self.put(key, table.replace(occupants=occupants, stand_ins=table.stand_ins | spare))
        if self._challenge and (theirs := self.in_play.get(self._challenge + other)):
            own = self.in_play.get(self._challenge + keep)
            if not own or len(own.hand.moves) < len(theirs.hand.moves):
                self._erase(self._challenge + other)
                for pupil, game in (keep, theirs), (other, own):
                    if game:
                        occupants = (pupil, *game.occupants[1:])
                        self.put(self._challenge + pupil, game.replace(occupants=occupants))

    def _is_playing(self, pupil: str) -> bool:
        key = self.table_key_of(pupil)
        return key is not None and not self.in_play[key].played.is_over

    def erase_player(self, pupil: str) -> None:
        self.archive.erase_player(pupil)
        self._store.on_commit(self._reload)

    def run(self, pace: str | None) -> None:
        """Let the bots play at this pace, or stop them."""
        self._pace = pace
        for key in [*(self.in_play | self._bots)]:
            self._schedule_bot(key)

    def _schedule_idle_bots(self) -> None:
        for key in self.in_play.keys() - self._bots.keys():
            self._schedule_bot(key)

    def _schedule_bot(self, key: str) -> None:
        if waiting := self._bots.pop(key, None):
            waiting.cancel()
        if self._pace and key in self.in_play and (seats := self.in_play[key].bots_to_act):
            pause = PACES[self._pace] / 1000
            self._bots[key] = asyncio.create_task(self._bot_moves(key, seats[0], pause))

    async def _bot_moves(self, key: str, seat: int, pause: float) -> None:
        game = self.in_play[key]
        view = game.hand.view(game.hand.players[seat]).ready_to_bid()
        # Nobody presses Next after a trick, so it lies there longer.
        waiting = asyncio.sleep(pause * (2.5 if trick_just_ended(view) else 1))
        move, _ = await asyncio.gather(self._coach.move(game.level, view, game.seed), waiting)
        del self._bots[key]
        game = self.in_play[key]
        if seat not in game.bots_to_act:  # it was taken back meanwhile
            self._schedule_bot(key)
            return
        try:
            self.put_move(key, game.moved(seat, move))
        except NotSaved:
            self._retries.later(self._schedule_idle_bots)
