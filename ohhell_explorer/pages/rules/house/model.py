"""Rules that are being changed, and what the changes do to one deal."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.records.games import read_rules, write_rules
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.words import capital, says, whom
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.narration import score_changes
from ohhell_explorer.teaching.rules.rule_card import seatings

_LEADERS = {
    "dealers-left": "from the dealer’s left",
    "dealer": "as the dealer",
    "highest-bidder": "as the highest bidder",
}


@dataclass(frozen=True)
class HouseRulesModel(Model):
    rules: Rules
    cards: int = 3  # in the deal on show

    def to_record(self) -> Record:
        return {"rules": write_rules(self.rules)}

    def from_record(self, saved: Record) -> Self:
        return self.replace(rules=read_rules(part(saved, "rules", dict)))


def usual_rules(rules: Rules) -> Rules:
    """What house rules are compared with: the main game for their kind of deck."""
    return Rules.preset("whist-22" if rules.deck == "tarot" else "oh-hell")


def implied_table(rules: Rules) -> Record:
    """Whoever makes room for more players than any named game seats means to fill it."""
    most = max(seatings(rules), default=0)
    return {"seats": most} if most > max(each.max_players for each in PRESETS.values()) else {}


def effects(usual: Hand, house: Hand) -> Iterator[str]:
    """How the same deal goes differently under house rules."""
    if usual.players != house.players:
        yield f"These rules do not suit four players, so this deal is for {len(house.players)}."
        return
    label, dealer = house.rules.label, house.dealer
    if house.on_forehead != usual.on_forehead:
        yield f"You bid {'without seeing' if house.on_forehead else 'seeing'} your own card."
    if house.trump != usual.trump:
        yield f"{capital(house.trump.plural)} are trump." if house.trump else "There is no trump."
    if house.bids != usual.bids:
        yield f"{says(dealer, 'bid')} {house.bids[dealer]} instead of {usual.bids[dealer]}."
    if house.tricks[0].leader != usual.tricks[0].leader:
        yield f"{says(house.tricks[0].leader, 'lead')} first, {_LEADERS[house.rules.first_lead]}."
    elif house.played != usual.played:
        place = next(i for i, card in enumerate(house.played) if card != usual.played[i])
        turn, wanted = len(house.bids) + place, usual.played[place]
        before = house.at(turn)
        if before.to_act == usual.at(turn).to_act and (why := before.why_not(wanted)):
            yield f"{capital(label(wanted))} may not be played. {why}"
    for number, (was, now) in enumerate(zip(usual.tricks, house.tricks, strict=True), 1):
        if was.winner != now.winner:
            yield f"Trick {number} goes to {whom(now.winner)} instead of {whom(was.winner)}."
    if changes := score_changes(usual.scores, house.scores):
        yield f"{capital(changes)}."
