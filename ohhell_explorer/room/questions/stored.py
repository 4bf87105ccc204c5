"""A question as it is stored: ids and facts, from which its words are made when they are shown."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.engine.words import listed, signed
from ohhell_explorer.teaching.marks import IDEAS

# By kind.
_TITLES = {
    "trick": "Who takes {cards}?",
    "hook": "Which bid is barred after {numbers}?",
    "score": "The score for bidding {bid} and taking {tricks}",
    "allowed": "Which card is allowed? Holding {cards}",
    "bid": "What would you bid? Holding {cards}",
    "card": "Which card? Holding {cards}",
}
_WITH_ORDINARY_CARDS = PRESETS["whist-22"].replace(ordinary_cards=True)


def card_labels(cards: Iterable[str], ordinary: bool) -> str:
    """`ordinary` is `Rules.ordinary_cards`."""
    return " ".join(
        _WITH_ORDINARY_CARDS.label(Card(c)) if ordinary else Card(c).label for c in cards
    )


@dataclass(frozen=True)
class StoredQuestion:
    kind: str
    idea: str
    # For each choice, whether it is right, and its idea: a forbidden move has that of its rule.
    verdicts: Mapping[str, tuple[bool, str]]
    cards: tuple[str, ...] = ()  # of the trick, or held
    ordinary: bool = False
    numbers: tuple[int, ...] = ()  # the bids so far; for a score, the bid and the tricks
    players: Mapping[str, str] = field(default_factory=dict)  # of a trick, by choice
    slide: str | None = None  # an id that the scores which were asked for together share

    @property
    def title(self) -> str:
        bid, tricks = self.numbers if self.kind == "score" else (None, None)
        cards, numbers = card_labels(self.cards, self.ordinary), listed(self.numbers)
        return _TITLES[self.kind].format(cards=cards, numbers=numbers, bid=bid, tricks=tricks)

    def words_for(self, choice: str) -> str:
        if self.kind == "trick":
            return self.players[choice]
        if self.kind in ("allowed", "card"):
            return card_labels([choice], self.ordinary)
        return "None" if choice == "none" else signed(int(choice))

    def to_record(self) -> Record:
        return dict(vars(self))

    @staticmethod
    def from_record(saved: Record) -> StoredQuestion:
        verdicts = {
            choice: (bool(right), one_of(idea, "An idea", IDEAS))
            for choice, (right, idea) in part(saved, "verdicts", dict).items()
        }
        question = StoredQuestion(
            one_of(saved["kind"], "A question’s kind", _TITLES),
            one_of(saved["idea"], "An idea", IDEAS),
            verdicts,
            tuple(map(Card, part(saved, "cards", list))),
            part(saved, "ordinary", bool),
            tuple(map(int, part(saved, "numbers", list))),
            part(saved, "players", dict),
            saved["slide"] and part(saved, "slide", str),
        )
        # Damage is found now, rather than when it is drawn.
        _ = question.title, [*map(question.words_for, verdicts)]
        return question


def title_of(parts: Sequence[StoredQuestion]) -> str:
    """For all that one slide asked."""
    if len(parts) == 1:
        return parts[0].title
    return f"The scores after bids of {listed(each.numbers[0] for each in parts)}"
