"""The named variants: what sets each apart, and a short deal that shows it."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby

from ohhell_explorer.engine.cards import Suit
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.records.games import read_rules, write_rules
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import Message, lazy, ngettext, pgettext, tr
from ohhell_explorer.pages.walkthrough.model import WalkthroughModel
from ohhell_explorer.teaching.rules.rule_card import usual_table
from ohhell_explorer.teaching.rules.sample_deal import sample_hand


@dataclass(frozen=True)
class Twist:
    summary: str
    cards: int
    number: int  # the hand's place in the variant's own schedule
    step: str  # where the twist shows
    note: str


TWISTS = {
    "oh-hell": Twist(
        lazy("The game that the others depart from."),
        cards=3,
        number=5,
        step="hook",
        note=lazy("East would like to bid 0."),
    ),
    "oh-hell-long": Twist(
        lazy("The same game, starting from bigger hands."),
        cards=3,
        number=8,
        step="schedule",
        note=lazy("Only the schedule differs from the usual game."),
    ),
    "whist-22": Twist(
        lazy("No suits, a wild Fool, and lives to lose."),
        cards=3,
        number=3,
        step="card:F",
        note=lazy("North needs this trick. Declared as 0, the Fool would have lost it."),
    ),
    "nomination-whist": Twist(
        lazy("Trump rotates, and every trick scores."),
        cards=3,
        number=8,
        step="trump",
        note=lazy("No card is turned up: trump goes spades, hearts, clubs, diamonds, then none."),
    ),
    "blob": Twist(
        lazy("Trump rotates, and each deals a one-card hand."),
        cards=1,
        number=10,
        step="schedule",
        note=lazy("This fourth one-card hand in a row has no trump."),
    ),
    "romanian-whist": Twist(
        lazy("A short deck, and a rule that makes you trump."),
        cards=3,
        number=6,
        step="card:7S",
        note=lazy("East had no choice: in this game you must trump if you can."),
    ),
    "plump": Twist(
        lazy("No trump ever, and the highest bidder leads."),
        cards=3,
        number=8,
        step="card:QH",
        note=lazy("North leads first, having made the highest bid."),
    ),
    "boerenbridge": Twist(
        lazy("A forehead hand first, and no hook in small hands."),
        cards=1,
        number=1,
        step="deal",
        note=lazy("With fewer than four cards there is no hook either."),
    ),
    "kachuful": Twist(
        lazy("Hands only grow, and trump goes ♠ ♦ ♣ ♥."),
        cards=2,
        number=2,
        step="trump",
        note=lazy("The name is the order of trumps in Gujarati: Kari, Chukat, Falli, Lal."),
    ),
}


@dataclass(frozen=True)
class VariantsModel(WalkthroughModel):
    """A variant's short deal, and the rules that it is compared with."""

    beside: Rules = field(default_factory=Rules)

    @staticmethod
    def of(name: str) -> VariantsModel:
        """Open at the step that shows the twist."""
        rules, twist = Rules.preset(name), TWISTS[name]
        hand = sample_hand(rules, twist.cards, twist.number)
        return VariantsModel(hand, hand, "You", notes={twist.step: twist.note}).at_step(twist.step)

    def to_record(self) -> Record:
        chosen = {"variant": self.example.rules.name, "beside": write_rules(self.beside)}
        return super().to_record() | chosen

    def from_record(self, saved: Record) -> VariantsModel:
        beside = read_rules(part(saved, "beside", dict))
        return WalkthroughModel.from_record(
            VariantsModel.of(saved["variant"]).replace(beside=beside), saved
        )


TOPICS = (
    lazy("Hands"),
    lazy("Deck"),
    lazy("Trump"),
    lazy("Hook"),
    lazy("First lead"),
    lazy("Must trump"),
    lazy("Forehead"),
    lazy("Scoring"),
)
_TRUMPS = {
    "turned": lazy("Turned up"),
    "rotating": lazy("In rotation"),
    "none": Message(pgettext, "trump", "None"),
}
_LEADERS = {
    "dealers-left": lazy("Dealer’s left"),
    "dealer": lazy("Dealer"),
    "highest-bidder": lazy("Top bidder"),
}
_FOREHEAD = {"never": lazy("No"), "one-card": lazy("One card"), "first-hand": lazy("First hand")}


def at_a_glance(rules: Rules) -> list[str]:
    """A few words for each of the `TOPICS`."""
    players = usual_table(rules)
    sizes = rules.hand_sizes(players)
    turns = (sizes[0], min(sizes) if sizes[0] > 1 else max(sizes), sizes[-1])
    shape = "…".join(str(size) for size, _ in groupby(turns))
    hook = ngettext("From {count} card", "From {count} cards", rules.hook_from)
    return [
        f"{len(sizes)}{'+' * rules.repeat}: {shape}",
        ngettext("{count} card", "{count} cards", len(rules.full_deck(players))),
        _TRUMPS.get(str(rules.trump)) or " ".join(Suit(each).symbol for each in rules.trumps),
        tr("Always") if rules.hook_from == 1 else hook,
        _LEADERS[rules.first_lead],
        tr("Yes") if rules.must_trump else tr("No"),
        _FOREHEAD[rules.forehead],
        rules.scoring.name,
    ]
