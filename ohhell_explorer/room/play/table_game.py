"""People and bots at one table. It never changes: a move makes a new one."""

from __future__ import annotations

import dataclasses
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand, renamed
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.codec import MAY_BE_MISSING, Storable
from ohhell_explorer.i18n import tr
from ohhell_explorer.teaching.play.match import Match, plays_itself
from ohhell_explorer.teaching.play.seating import trick_just_ended

YOU = "You"


def bot_names(seats: int) -> tuple[str, ...]:
    """The engine knows every seat by these, so that people can come, go and be renamed."""
    return tuple(f"Bot {seat + 1}" for seat in range(seats))


_renamed = lru_cache(maxsize=2048)(renamed)  # so that a hand is not replayed for each drawing


def why_wait(match: Match) -> str:
    """Here a trick is gathered by the next lead, and nobody is to be told to press Next."""
    return (match if match.hand.is_over else match.replace(pause=None)).why_wait()


@dataclass(frozen=True)
class TableGame(Storable):
    played: Game | Hand
    occupants: tuple[str | None, ...] = field(metadata={"key": "sitters"})  # None for a bot
    level: str
    seed: int  # for the bots
    # How often each seat has pressed Next. A hand takes two: its last trick, and its scores.
    nexts: tuple[int, ...]
    stand_ins: frozenset[int] = frozenset()  # the seats in which a bot plays for a pupil
    # Those in which not every choice was the pupil's.
    shared: frozenset[int] = field(default=frozenset(), metadata=MAY_BE_MISSING)
    ended: int = field(default=0, metadata=MAY_BE_MISSING)  # milliseconds since 1970

    replace = dataclasses.replace

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.played.hands if isinstance(self.played, Game) else (self.played,)

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def seat_to_act(self) -> int | None:
        return self.hand.players.index(self.hand.to_act) if self.hand.to_act else None

    @property
    def _caught_up(self) -> int:
        return 2 * (len(self.hands) - 1)

    @property
    def bot_is_due(self) -> bool:
        """Bots begin a hand once somebody is there to see it."""
        seat = self.seat_to_act
        people = {s for s, who in enumerate(self.occupants) if who} - self.stand_ins
        watched = not people or any(self.nexts[s] >= self._caught_up for s in people)
        return seat is not None and watched and (seat not in people or plays_itself(self.hand))

    def names(self, nicknames: Mapping[str, str], you: str | None = None) -> tuple[str, ...]:
        names = list(self.hand.players)
        for seat, who in enumerate(self.occupants):
            if who and who in nicknames:
                names[seat] = YOU if who == you else nicknames[who]
                if you and who != you and seat in self.stand_ins:
                    names[seat] = tr("{name} (bot)", name=names[seat])
        return tuple(names)

    def named(self, names: tuple[str, ...], upto: int | None = None) -> Game | Hand:
        """With `upto`, the game as it stood when that many hands were over."""
        hands = [_renamed(hand, names) for hand in self.hands]
        if upto is not None:
            hands[upto:] = [hand.at(0) for hand in hands[upto : upto + 1]]
        if isinstance(self.played, Hand):
            return hands[0]
        return dataclasses.replace(self.played, hands=tuple(hands))

    def match(self, pupil: str, nicknames: Mapping[str, str]) -> Match:
        """The table as this pupil has it. Each stays on a finished hand until they go on."""
        place, on_scores = divmod(self.nexts[self.occupants.index(pupil)], 2)
        names, upto = self.names(nicknames, pupil), None
        pause = "trick" if trick_just_ended(self.hand) and place < len(self.hands) else None
        if place < len(self.hands) and self.hands[place].is_over:
            pause, upto = "scores" if on_scores else "trick", place + 1
        return Match(self.named(names, upto), YOU, self.level, 0, pause)

    def place_of(self, pupil: str) -> tuple[int, int]:
        """It changes when the table that this pupil is shown does, and at no other time."""
        nexts = self.nexts[self.occupants.index(pupil)]
        return nexts, len(self.hands[min(nexts // 2, len(self.hands) - 1)].moves)

    def moved(self, move: Move) -> TableGame:
        played, chosen = self.played.move(move), not plays_itself(self.hand)
        stood_in = {seat for seat in self.stand_ins if chosen and seat == self.seat_to_act}
        ended = int(time.time() * 1000) if played.is_over else 0
        return self.replace(played=played, shared=self.shared | stood_in, ended=ended)

    def go_on(self, pupil: str) -> TableGame:
        seat = self.occupants.index(pupil)
        place = self.nexts[seat] // 2
        if place >= len(self.hands) or not self.hands[place].is_over:
            return self
        # A single deal has no totals to show between its last trick and its result.
        return self._at(seat, self.nexts[seat] + (1 if isinstance(self.played, Game) else 2))

    def _at(self, seat: int, nexts: int) -> TableGame:
        return self.replace(nexts=(*self.nexts[:seat], nexts, *self.nexts[seat + 1 :]))

    def seating(self, seat: int, pupil: str | None) -> TableGame:
        """Give a seat to a pupil, back to the same one, or to a bot."""
        occupants = (*self.occupants[:seat], pupil, *self.occupants[seat + 1 :])
        game = self.replace(occupants=occupants, stand_ins=self.stand_ins - {seat})
        if pupil != self.occupants[seat] and self.hands[0].players[seat] in self.hands[0].bids:
            game = game.replace(shared=self.shared | {seat})
        return game._at(seat, max(self.nexts[seat], self._caught_up))
