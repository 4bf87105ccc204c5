"""Exact odds for a one-card hand."""

from fractions import Fraction
from math import comb

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.scoring import Scoring, check_scoring
from ohhell_explorer.engine.tricks import Trick, beats
from ohhell_explorer.i18n import tr

from .certainties import bids_decide_lead, check_turn, threats, unseen_cards, usual_order


def chance_unbeaten(unseen: int, beaters: int, opponents: int) -> Fraction:
    """The chance that no opponent was dealt one of the unseen cards that beat yours."""
    return Fraction(comb(max(unseen - beaters, 0), opponents), comb(unseen, opponents))


def why_not_exact(view: View) -> str | None:
    """What stands in the way of exact odds for this seat, if anything."""
    if view.cards != 1 or view.bids:
        return tr("Exact odds are for the first bid of a one-card hand.")
    shown = [card for name, held in view.holdings.items() if name != view.seat for card in held]
    # Off the forehead an opponent may hold the Fool unseen, and the Fool beats every card.
    hidden = () if view.on_forehead else unseen_cards(view)
    if any(card.is_fool for card in (*shown, *hidden)):
        return tr("The odds turn on how another player declares the Fool.")
    if view.rules.deck != "tarot" and bids_decide_lead(view.rules):
        return tr("The odds turn on the later bids, because the highest bidder leads.")
    return None


def make_chances(view: View) -> dict[int, Fraction]:
    """The chance of making each bid in a one-card hand, for a seat that has heard no bid."""
    view = check_turn(view)
    if obstacle := why_not_exact(view):
        raise OhHellError(obstacle)
    if view.on_forehead:
        unseen = unseen_cards(view)
        # The Fool can be played either way, so it counts for both bids.
        results = [{wins_on_forehead(view, way) for way in card.plays} for card in unseen]
        return {bid: Fraction(sum(bid in each for each in results), len(unseen)) for bid in (0, 1)}
    (card,) = view.holdings[view.seat]
    chances = [_chance_to_win(view, way) for way in card.plays]
    return {0: 1 - min(chances), 1: max(chances)}


def wins_on_forehead(view: View, own: Card) -> bool:
    """Whether this card of the seat's would take the trick, if the bids do not move the lead."""
    order = usual_order(view)
    cards = tuple(view.holdings.get(name, [own])[0] for name in order)
    return Trick(order, cards, view.trump, view.rules).winner == view.seat


def _chance_to_win(view: View, card: Card) -> Fraction:
    unseen, others = unseen_cards(view), len(view.players) - 1
    before, size = usual_order(view).index(view.seat), len(unseen)
    if card.is_high_joker:
        return chance_unbeaten(size, sum(other.is_high_joker for other in unseen), before)
    if card.is_low_joker and before:
        return Fraction(0)
    beaters, lows = len(threats(view, card)), sum(other.is_low_joker for other in unseen)
    beaten = sum(beats(card, other, view.trump) for other in unseen if not other.is_joker)
    # Some low jokers may come first. The next card sets the suit, so it must be one that loses.
    chance, only_lows = Fraction(0), Fraction(1)
    for place in range(before):
        rest = chance_unbeaten(size - place - 1, beaters, others - place - 1)
        chance += only_lows * Fraction(beaten, size - place) * rest
        only_lows *= Fraction(lows - place, size - place)
    return chance + only_lows * chance_unbeaten(size - before, beaters, others - before)


def break_even(scoring: Scoring) -> Fraction | None:
    """The chance of taking the trick above which bidding 1 pays better than bidding 0.

    None for a scheme that has no such point, such as one where the same bid is always better.
    """
    scoring = check_scoring(scoring)
    gain = scoring.score(1, 1, 1) - scoring.score(0, 1, 1)
    risk = scoring.score(0, 0, 1) - scoring.score(1, 0, 1)
    return Fraction(risk, risk + gain) if gain > 0 and risk >= 0 else None
