"""The ideas that a class is taught, a pupil's work on them, and who counts as stuck."""

from collections.abc import Iterable
from dataclasses import dataclass

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, Position

# The ids are stored, and a hand-in code holds their places, so a new idea goes last.
IDEAS = {
    "follow": "Following suit",
    "trumps": "Trumps",
    "hook": "The hook",
    "scoring": "Scoring",
    "bidding": "Bidding",
    "play": "Taking tricks",
}
STUCK, SHAKY, FINE, NOT_BEGUN = "stuck", "shaky", "fine", "not-begun"
STUCK_AT = 2
STUCK_RULE = f"{STUCK_AT} or more wrong answers on exercises that are still unsolved"
SHAKY_RULE = "more wrong answers than exercises solved"


@dataclass(frozen=True)
class Mark:
    """One pupil's work on one exercise, puzzle or class question, as far as it bears on one idea.

    A task has a second mark if a rule was broken in it, such as following suit.
    """

    idea: str
    task: str  # an id
    title: str  # for the teacher
    wrong: int
    solved: bool


@dataclass(frozen=True)
class Standing:
    """One pupil's marks on one idea."""

    marks: tuple[Mark, ...]

    @property
    def solved(self) -> int:
        return sum(mark.solved for mark in self.marks)

    @property
    def wrong(self) -> int:
        return sum(mark.wrong for mark in self.marks)

    @property
    def hurdles(self) -> tuple[Mark, ...]:
        """What has been answered wrongly, and not yet rightly."""
        return tuple(mark for mark in self.marks if mark.wrong and not mark.solved)

    @property
    def state(self) -> str:
        if sum(mark.wrong for mark in self.hurdles) >= STUCK_AT:
            return STUCK
        if self.wrong > self.solved:
            return SHAKY
        return FINE if self.solved else NOT_BEGUN


def by_idea(marks: Iterable[Mark]) -> dict[str, Standing]:
    """Every idea, even one without a mark."""
    piles: dict[str, list[Mark]] = {idea: [] for idea in IDEAS}
    for mark in marks:
        piles[mark.idea].append(mark)
    return {idea: Standing(tuple(pile)) for idea, pile in piles.items()}


def idea_broken(position: Position, move: Move) -> str | None:
    """The idea whose rule forbids this move. None if it is legal, or merely a stray tap."""
    if not isinstance(move, Card):
        return "hook" if move == position.barred_bid else None
    trick, holding = position.current_trick, position.holdings.get(position.to_act or "", ())
    if trick is None or move not in holding or not move.suit or move in position.legal_cards:
        return None
    led = trick.cards[0].suit if trick.cards else None
    return "follow" if any(card.suit == led for card in holding) else "trumps"
