"""The claims in a hint about a card: the goal, the idea, and the outlook."""

from collections import Counter

from ohhell_explorer.analysis.knowledge import sure_tricks
from ohhell_explorer.engine.cards import Card

from .card_ideas import BY_THE_ODDS, card_idea
from .claims import Choice, Claim, claim
from .goals import goal_of, takes_trick


def card_claims(choice: Choice) -> list[Claim]:
    goal, card = goal_of(choice.view), Card(choice.move)
    if not choice.others:
        return [goal.claim, claim("only-card", card=card)]
    if goal.wants == "any":
        return [goal.claim, claim("all-equal")]
    claims = [goal.claim, _main_idea(choice) if choice.worse else _no_preference(choice)]
    if goal.for_bid and _is_certain(choice):
        claims.append(claim("certain"))
    elif goal.for_bid and round(100 * choice.best.p_make) == 0:
        claims.append(claim("outlook.dim"))
    elif goal.for_bid:
        claims.append(claim("outlook", chance=choice.best.p_make))
    return claims


def _main_idea(choice: Choice) -> Claim:
    """The idea that accounts for most of what the other cards lose, told against the nearest."""
    worse = sorted(choice.worse, key=lambda option: option.loss)
    ideas = [card_idea(choice, option) for option in worse]
    weight: Counter[str] = Counter()
    for idea, option in zip(ideas, worse, strict=True):
        weight[idea.idea] += round(1000 * option.loss)
    return max(ideas, key=lambda idea: (idea.idea not in BY_THE_ODDS, weight[idea.idea]))


def _no_preference(choice: Choice) -> Claim:
    level = all(choice.standing(option) == "level" for option in choice.others)
    return claim("all-level" if level else "none-better", card=Card(choice.move))


def _is_certain(choice: Choice) -> bool:
    view, card = choice.view, Card(choice.move)
    takes = takes_trick(view, card)
    kept = [held for held in view.holdings[view.seat] if held != card.held]
    if takes is None or not set(kept) <= set(sure_tricks(view)):
        return False
    spare = view.tricks_won[view.seat] + takes + len(kept) - view.bids[view.seat]
    return spare == 0 or (spare == 1 and any(held.is_fool for held in kept))
