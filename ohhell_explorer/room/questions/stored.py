"""A question as it is stored: ids and facts, from which its words are made when they are shown."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.records.codec import Storable
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.i18n import listed, number, pgettext, tr
from ohhell_explorer.teaching.marks import IDEAS

_KINDS = ("trick", "hook", "score", "allowed", "bid", "card")
_WITH_ORDINARY_CARDS = PRESETS["whist-22"].replace(ordinary_cards=True)


def card_labels(cards: Iterable[str], ordinary: bool) -> str:
    """`ordinary` is `Rules.ordinary_cards`. In such a row, a joker goes by its corner."""
    return " ".join(
        _WITH_ORDINARY_CARDS.label(c) if ordinary else c.corner if c.is_joker else c.label
        for c in map(Card, cards)
    )


@dataclass(frozen=True)
class StoredQuestion(Storable):
    kind: str
    idea: str
    # For each choice, whether it is right, and its idea: a forbidden move has that of its rule.
    verdicts: Mapping[str, tuple[bool, str]]
    cards: tuple[Card, ...] = ()  # of the trick, or held
    ordinary: bool = False
    numbers: tuple[int, ...] = ()  # the bids so far; for a score, the bid and the tricks
    players: Mapping[str, str] = field(default_factory=dict)  # of a trick, by choice
    slide: str | None = None  # an id that the scores which were asked for together share

    def __post_init__(self) -> None:
        one_of(self.kind, "kind", _KINDS)
        for idea in self.idea, *(idea for _, idea in self.verdicts.values()):
            one_of(idea, "idea", IDEAS)
        # Damage is found now, rather than when it is drawn.
        _ = self.title, [*map(self.words_for, self.verdicts)]

    @property
    def title(self) -> str:
        cards = card_labels(self.cards, self.ordinary)
        match self.kind:
            case "trick":
                return tr("Who takes {cards}?", cards=cards)
            case "hook":
                return tr("Which bid is barred after {bids}?", bids=listed(self.numbers))
            case "score":
                return score_title(*self.numbers)
            case "allowed":
                return tr("Which card is allowed? Holding {cards}", cards=cards)
            case "bid":
                return tr("What would you bid? Holding {cards}", cards=cards)
        return tr("Which card? Holding {cards}", cards=cards)

    def words_for(self, choice: str) -> str:
        if self.kind == "trick":
            return self.players[choice]
        if self.kind in ("allowed", "card"):
            return card_labels([choice], self.ordinary)
        return pgettext("barred bid", "None") if choice == "none" else number(int(choice))


def score_title(bid: int, tricks: int) -> str:
    return tr("The score for bidding {bid} and taking {tricks}", bid=bid, tricks=tricks)


def title_of(parts: Sequence[StoredQuestion]) -> str:
    """For all that one slide asked."""
    if len(parts) == 1:
        return parts[0].title
    return tr("The scores after bids of {bids}", bids=listed(each.numbers[0] for each in parts))
