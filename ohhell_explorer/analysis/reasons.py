"""The coach's reasons. Each claim is a fact of the view or a figure from the options."""

from collections.abc import Sequence
from fractions import Fraction

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.engine.words import capital, counted, listed, says, verb, whom, whose

from .batch.bidding import card_values
from .batch.table import table_of
from .knowledge import sure_tricks, threats, unseen_cards
from .odds import make_chances
from .options import Option

MOST_NAMED = 4


def explain(view: View, move: Move, options: Sequence[Option], exact: bool) -> str:
    best = next(option for option in options if option.move == move)
    others = [option for option in options if option is not best]
    if isinstance(move, Card):
        return f"{_goal(view)}. {capital(_card(view, move, best, others))}{_odds(best, others)}."
    return f"{capital(_strength(view))}. {_bid(view, move, best, others, exact)}."


def how_often(chance: float) -> str:
    """A sampled chance, which is never called certain."""
    percent = round(100 * chance)
    return {0: "almost never", 100: "almost always"}.get(percent, f"about {percent}% of the time")


def _named(view: View, cards: Sequence[Card]) -> str:
    return listed(view.rules.label(card) for card in cards)


def _strength(view: View) -> str:
    """What the cards look like, before a bid."""
    seat, label = view.seat, view.rules.label
    if view.on_forehead:
        shown = sorted((held[0] for held in view.holdings.values()), reverse=True)
        return f"{says(seat, 'see')} {_named(view, shown)}, but not {whose(seat)} own card"
    held, sure = view.holdings[seat], sure_tricks(view)
    if any(card.is_fool for card in held):
        rest = [card for card in sure if not card.is_fool]
        also = f", and {_are_sure(view, rest)}" if rest else ""
        return f"the Fool can win or lose a trick as {says(whom(seat), 'choose')}{also}".replace(
            "you chooses", "you choose"
        )
    if view.cards == 1 and not view.moves and not sure:
        beaters, unseen = len(threats(view, held[0])), len(unseen_cards(view))
        return f"if {label(held[0])} is led, {beaters} of the {unseen} unseen cards can beat it"
    table = table_of(view)
    values = card_values(table)[min(len(view.moves), 1)]
    likely = [c for c in held if c not in sure and values[table.layout.bit[c]] >= 0.4]
    likely.sort(key=lambda card: -values[table.layout.bit[card]])
    parts = [_are_sure(view, sure)] if sure else []
    if likely:
        lead_in = "cards such as " if len(likely) > MOST_NAMED else ""
        wins = "wins" if len(likely) == 1 else "win"
        parts.append(f"{lead_in}{_named(view, likely[:MOST_NAMED])} often {wins} a trick")
    return ", and ".join(parts) or f"{says(seat, 'hold')} no card that usually wins a trick"


def _are_sure(view: View, cards: Sequence[Card]) -> str:
    return f"{_named(view, cards)} {'is a sure trick' if len(cards) == 1 else 'are sure tricks'}"


def _bid(view: View, bid: int, best: Option, others: Sequence[Option], exact: bool) -> str:
    made = _exactly(make_chances(view)[bid]) if exact else how_often(best.p_make)
    if not others:
        return f"The hook bars {view.barred_bid}, so the bid has to be {bid}, which is made {made}"
    opening = "A" if view.barred_bid is None else f"The hook bars {view.barred_bid}; a"
    text = f"{opening} bid of {bid} is made {made}"
    safest = max(others, key=lambda option: option.p_make)
    if safest.p_make > best.p_make and safest.loss > 0:
        return f"{text}, and though {safest.move} is made more often, {bid} scores more on average"
    if close := [option.move for option in others if option.loss <= option.loss_margin]:
        return f"{text}, and {listed(close, 'or')} would score about as well"
    return f"{text} and scores best on average"


def _exactly(chance: Fraction) -> str:
    if chance.denominator == 1:
        return "every time" if chance else "in no deal"
    times = "time" if chance.numerator == 1 else "times"
    return f"{chance.numerator:,} {times} in {chance.denominator:,} ({float(chance):.1%})"


def _goal(view: View) -> str:
    """Where the seat stands with its bid."""
    seat = view.seat
    bid, won, left = view.bids[seat], view.tricks_won[seat], view.cards - len(view.tricks)
    need = bid - won
    if not 0 <= need <= left:
        scores = [view.rules.scoring.score(bid, won + more, view.cards) for more in range(left + 1)]
        lost = f"{capital(whose(seat))} bid of {bid} can no longer be made"
        if len(set(scores)) == 1:
            return f"{lost}, and more tricks will not change the score"
        if scores == sorted(set(scores)):
            return f"{lost}, but each trick still improves the score"
        if scores == sorted(set(scores), reverse=True):
            return f"{lost}, and each further trick costs points"
        return lost
    if bid == 0:
        return f"{seat} bid 0 and {verb(seat, 'need')} to lose every trick"
    if need == 0:
        return (
            f"{says(seat, 'have')} the {counted(bid, 'trick')} bid and {verb(seat, 'need')} no more"
        )
    if need == left:
        return f"{says(seat, 'need')} {'this trick' if left == 1 else f'all {left} tricks left'}"
    return f"{says(seat, 'need')} exactly {need} of the {left} tricks left"


def _card(view: View, card: Card, best: Option, others: Sequence[Option]) -> str:
    """What the card does in this trick."""
    trick, label = view.current_trick, view.rules.label
    assert trick is not None and best.p_trick is not None
    name = label(card)
    if not others:
        return f"{name} is the only card that {whom(view.seat)} may play"
    if trick.cards and not beats(card, trick.winning_card, view.trump):
        return (
            f"{name} loses this trick to {label(trick.winning_card)}{_what_it_leaves(view, card)}"
        )
    if len(trick.cards) == len(view.players) - 1 or not threats(view, card):
        if trick.cards and all(beats(c, trick.winning_card, view.trump) for c in view.legal_cards):
            return f"{name} takes this trick, as any legal card would at this point"
        return f"{name} is sure to take this trick"
    chances = [option.p_trick or 0.0 for option in others]
    if best.p_trick > max(chances) and best.p_trick >= 0.01:
        return f"{name} is the best chance to win this one (it wins {how_often(best.p_trick)})"
    if best.p_trick < min(chances) and best.p_trick <= 0.99:
        return f"{name} is the best chance to lose this one (it wins {how_often(best.p_trick)})"
    return f"{name} wins this trick {how_often(best.p_trick)}"


def _what_it_leaves(view: View, card: Card) -> str:
    """The point of losing with this card."""
    trick = view.current_trick
    assert trick is not None
    need = view.bids[view.seat] - view.tricks_won[view.seat]
    kept = [sure for sure in sure_tricks(view) if sure != card.held]
    if need > 0 and kept:
        return f" and keeps {view.rules.label(kept[-1])}, a sure trick, for later"
    lower = [c for c in view.legal_cards if c.suit == card.suit and c.rank < card.rank]
    if lower := [c for c in lower if not c.is_fool]:
        return f" and keeps the lower {view.rules.label(min(lower))} for losing another"
    return ""


def _odds(best: Option, others: Sequence[Option]) -> str:
    """How the card compares with the rest, over the whole hand."""
    if not others:
        return ""
    if all(option.loss <= option.loss_margin for option in others):
        return "; the other choices score about the same"
    if best.p_make >= 0.005:
        return f"; the bid is then made {how_often(best.p_make)}"
    return "; no other choice scores more on average"
