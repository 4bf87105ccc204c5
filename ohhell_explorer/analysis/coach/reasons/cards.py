"""The claims in a hint about a card: the goal, the idea, and the outlook."""

from collections import Counter
from functools import lru_cache

from ohhell_explorer.analysis.coach.move_values import Option
from ohhell_explorer.analysis.exact.certainties import sure_tricks
from ohhell_explorer.engine.cards import Card

from .card_ideas import ODDS_ALONE, card_ideas
from .claims import SMALL_CHANCE, Choice, Claim, claim
from .goals import fate, goal_of, takes_trick


def card_claims(choice: Choice) -> list[Claim]:
    goal, card = goal_of(choice.view), Card(choice.move)
    if not choice.others:
        return [goal.claim, claim("only-card", card=card)]
    if goal.wants == "any":
        return [goal.claim, claim("all-equal")]
    claims = [goal.claim, _main_idea(choice) if choice.worse else _no_preference(choice)]
    if not goal.for_bid:
        return claims
    is_certain = _is_certain(choice)
    if not is_certain and round(100 * choice.best.p_make) == 0:
        return [*claims, claim("outlook.dim")]
    may_win = not card.is_fool and takes_trick(choice.view, card) is not False
    if goal.wants == "all" and may_win and "fate" not in claims[1].facts:
        claims.append(fate(choice.view, choice.best, winning=True))
    if is_certain:
        claims.append(claim("certain"))
    elif claims[1].id != ODDS_ALONE:  # which has given this chance already
        claims.append(claim("outlook", chance=choice.best.p_make))
    return claims


def card_idea(choice: Choice, worse: Option) -> Claim:
    """The hint's idea if it holds against this card too, so that a review teaches no other."""
    ideas, hinted = list(card_ideas(choice, worse)), _main_idea(choice).idea
    same = (idea for idea in ideas if idea.idea == hinted and hinted != ODDS_ALONE)
    return next(same, ideas[0])


@lru_cache(maxsize=1)  # it is asked again for each worse card
def _main_idea(choice: Choice) -> Claim:
    """The idea that accounts for most of what the other cards lose, told against the nearest."""
    worse = sorted(choice.worse, key=lambda option: option.loss)
    ideas = [next(card_ideas(choice, option)) for option in worse]
    weight: Counter[str] = Counter()
    for idea, option in zip(ideas, worse, strict=True):
        weight[idea.idea] += round(1000 * option.loss)
    return max(ideas, key=lambda idea: (idea.idea != ODDS_ALONE, weight[idea.idea]))


def _no_preference(choice: Choice) -> Claim:
    last = min(choice.others, key=lambda option: option.p_make)
    if choice.best.p_make - last.p_make > 2 * SMALL_CHANCE:
        return claim("leans", card=Card(choice.move), last=Card(last.move), chance=last.p_make)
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
