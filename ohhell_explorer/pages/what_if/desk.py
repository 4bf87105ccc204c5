"""How a study is being looked at: the open tab, and what is picked out in it."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, Position
from ohhell_explorer.pages.model import Model

from .study import Study

TABS = ("play", "odds", "solve", "cards", "rules", "share")
# With more cards left than this a search can take seconds, so it waits to be asked.
SOLVED_AT_ONCE = 28


@dataclass(frozen=True)
class Desk(Model):
    tab: str = "play"
    all_hands: bool = True
    running: str | None = None  # "bots" while they take their turns, "all" to the hand's end
    picked: Card | None = None  # the first card of a swap
    fixing: bool = False  # a click fixes a card in place, and does not start a swap
    fixed: frozenset[Card] = frozenset()
    plotted: Move | None = None
    solving_for: str | None = None
    solve_asked: Hand | None = None

    def position(self, study: Study) -> Position:
        """Every card, or what the learner sees from the seat that they are playing."""
        now = study.now
        if self.all_hands or self.tab == "cards":
            return now
        return now.view(now.to_act if now.to_act and now.to_act not in study.bots else study.seat)

    def shows_odds(self, study: Study) -> bool:
        """A hidden bot's odds would give its cards away."""
        name = study.now.to_act
        return self.tab == "odds" and bool(name) and (self.all_hands or name not in study.bots)

    def moves_by_itself(self, study: Study) -> bool:
        if self.running == "all":
            return not study.at_result
        return self.running == "bots" and study.bot_is_due

    def solves(self, study: Study) -> bool:
        now = study.now
        left = sum(len(holding) for holding in now.holdings.values())
        return left <= SOLVED_AT_ONCE or self.solve_asked == now
