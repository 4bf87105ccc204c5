"""Exact odds for a one-card hand."""

from fractions import Fraction
from math import comb

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.scoring import Scoring, check_scoring
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.i18n import tr

from .certainties import bids_decide_lead, check_turn, threats, unseen_cards, usual_leader


def chance_unbeaten(unseen: int, beaters: int, opponents: int) -> Fraction:
    """The chance that no opponent was dealt one of the unseen cards that beat yours."""
    return Fraction(comb(unseen - beaters, opponents), comb(unseen, opponents))


def why_not_exact(view: View) -> str | None:
    """What stands in the way of exact odds for this seat, if anything."""
    if view.cards != 1 or view.moves:
        return tr("Exact odds are for the first bid of a one-card hand.")
    shown = [card for name, held in view.holdings.items() if name != view.seat for card in held]
    # Off the forehead an opponent may hold the Fool unseen, and the Fool beats every card.
    hidden = () if view.on_forehead else unseen_cards(view)
    if any(card.is_fool for card in (*shown, *hidden)):
        return tr("The odds turn on how another player declares the Fool.")
    suited = any(card.suit for card in view.deck)
    if suited and bids_decide_lead(view.rules):
        return tr("The odds turn on the later bids, because the highest bidder leads.")
    if suited and usual_leader(view.rules, len(view.players)):
        return tr("Exact odds are for the player who leads, and here the dealer does.")
    return None


def make_chances(view: View) -> dict[int, Fraction]:
    """For the first bidder of a one-card hand, the chance of making each bid."""
    if obstacle := why_not_exact(check_turn(view)):
        raise OhHellError(obstacle)
    unseen = unseen_cards(view)
    if view.on_forehead:
        shown = [held[0] for held in view.holdings.values()]

        def wins(card: Card) -> bool:
            return not any(beats(other, card, view.trump) for other in shown)

        # The Fool can be played either way, so it counts for both bids.
        made = {b: sum(any(wins(w) == b for w in card.plays) for card in unseen) for b in (0, 1)}
        return {bid: Fraction(count, len(unseen)) for bid, count in made.items()}
    (card,) = view.holdings[view.seat]
    opponents = len(view.players) - 1
    chances = [chance_unbeaten(len(unseen), len(threats(view, w)), opponents) for w in card.plays]
    return {0: 1 - min(chances), 1: max(chances)}


def break_even(scoring: Scoring) -> Fraction | None:
    """The chance of taking the trick above which bidding 1 pays better than bidding 0.

    None for a scheme that has no such point, such as one where the same bid is always better.
    """
    scoring = check_scoring(scoring)
    gain = scoring.score(1, 1, 1) - scoring.score(0, 1, 1)
    risk = scoring.score(0, 0, 1) - scoring.score(1, 0, 1)
    return Fraction(risk, risk + gain) if gain > 0 and risk >= 0 else None
