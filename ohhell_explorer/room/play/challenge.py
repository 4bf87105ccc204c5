"""One deal that everyone plays against the same bots."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ohhell_explorer.analysis.coach.bots import choose
from ohhell_explorer.engine.hand import renamed
from ohhell_explorer.engine.position import View
from ohhell_explorer.teaching.play.match import Match

from .table_game import YOU, TableGame, bot_names

CHALLENGE = "challenge-"


@dataclass(frozen=True)
class Challenge:
    terms: Match

    @cached_property
    def prefix(self) -> str:
        """How the key of each pupil's table begins. The pupil's id is the rest."""
        return f"{CHALLENGE}{self.terms.challenge_id}-"

    def game_for(self, pupil: str) -> TableGame:
        size = len(self.terms.hand.players)
        hand, occupants = renamed(self.terms.hand, bot_names(size)), (pupil, *[None] * (size - 1))
        return TableGame(hand, occupants, self.terms.level, self.terms.seed, (0,) * size)

    @cached_property
    def bidding(self) -> View:
        """What everyone sees when it is their bid."""
        size = len(self.terms.hand.players)
        hand = renamed(self.terms.hand, (YOU, *bot_names(size)[1:]))
        while hand.to_act != YOU:
            hand = hand.move(choose(self.terms.level, hand.view(str(hand.to_act)), self.terms.seed))
        return hand.view(YOU)


def results(games: Iterable[TableGame]) -> dict[str, tuple[int, int]]:
    """The bid and the tricks of each pupil who has finished."""
    return {
        str(one.occupants[0]): (hand.bids[hand.players[0]], hand.tricks_won[hand.players[0]])
        for one in games
        if (hand := one.hand).is_over
    }
