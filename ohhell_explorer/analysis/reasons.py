"""The coach's reasons. Each claim is a fact of the view or a figure from the options."""

from collections.abc import Sequence
from fractions import Fraction

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View
from ohhell_explorer.engine.tricks import Trick, beats
from ohhell_explorer.engine.words import capital, listed, says, verb, whom, whose

from .batch.bidding import card_values
from .batch.table import table_of
from .knowledge import sure_tricks, threats, unseen_cards
from .odds import make_chances
from .options import Option

MOST_NAMED = 4
OFTEN = 0.4  # a card is said to win often if it did so this much in the steady player's practice


def explain(view: View, move: Move, options: Sequence[Option], exact: bool) -> str:
    best = next(option for option in options if option.move == move)
    others = [option for option in options if option is not best]
    if not isinstance(move, Card):
        strength, winners = _strength(view)
        # Without a word of warning, such a bid would seem to contradict the sentence before it.
        surprising = winners is not None and (move == 0) != (winners == 0)
        return f"{capital(strength)}. {_bid(view, move, best, others, exact, surprising)}."
    if not others:
        only = f"The only card that {whom(view.seat)} may play is {view.rules.label(move)}"
        return f"{_goal(view)}. {only}."
    doing = f"{'Playing' if _trick(view).cards else 'Leading'} {view.rules.label(move)}"
    if len(set(_scores_left(view))) == 1:
        return f"{_goal(view)}. {doing} scores the same as any other card."
    effect, outlook = _effect(view, move, best, others), _outlook(view, move, best, others)
    return f"{_goal(view)}. {doing} {effect}; {outlook}."


def how_often(chance: float) -> str:
    """A sampled chance, which is never called certain."""
    percent = round(100 * chance)
    return {0: "almost never", 100: "almost always"}.get(percent, f"about {percent}% of the time")


def _named(view: View, cards: Sequence[Card]) -> str:
    return listed(view.rules.label(card) for card in cards)


def _strength(view: View) -> tuple[str, int | None]:
    """What the cards look like before a bid, and the likely winners if they were counted."""
    seat, label = view.seat, view.rules.label
    if view.on_forehead:
        shown = sorted((held[0] for held in view.holdings.values()), reverse=True)
        return f"{says(seat, 'see')} {_named(view, shown)}, but not {whose(seat)} own card", None
    held, sure = view.holdings[seat], sure_tricks(view)
    if any(card.is_fool for card in held):
        rest = [card for card in sure if not card.is_fool]
        also = f", and {_are_sure(view, rest)}" if rest else ""
        return f"the Fool wins or loses a trick as {whom(seat)} {verb(seat, 'choose')}{also}", None
    if view.cards == 1 and not view.moves and not sure:
        beaters, unseen = len(threats(view, held[0])), len(unseen_cards(view))
        how_many = f"{beaters or 'none'} of the {unseen} unseen cards"
        return f"if {label(held[0])} is led, {how_many} can beat it", None
    table = table_of(view)
    values = card_values(table)[min(len(view.moves), 1)]
    likely = [c for c in held if c not in sure and values[table.layout.bit[c]] >= OFTEN]
    likely.sort(key=lambda card: -values[table.layout.bit[card]])
    parts = [_are_sure(view, sure)] if sure else []
    if likely:
        lead_in = "cards such as " if len(likely) > MOST_NAMED else ""
        wins = "wins" if len(likely) == 1 else "win"
        parts.append(f"{lead_in}{_named(view, likely[:MOST_NAMED])} often {wins} a trick")
    words = ", and ".join(parts) or f"{says(seat, 'hold')} no card that usually wins a trick"
    return words, len(sure) + len(likely)


def _are_sure(view: View, cards: Sequence[Card]) -> str:
    return f"{_named(view, cards)} {'is a sure trick' if len(cards) == 1 else 'are sure tricks'}"


def _bid(
    view: View, bid: int, best: Option, others: Sequence[Option], exact: bool, surprising: bool
) -> str:
    made = _exactly(make_chances(view)[bid]) if exact else how_often(best.p_make)
    if not others:
        return f"The hook bars {view.barred_bid}, so the bid has to be {bid}, which is made {made}"
    opening = "Even so, a" if surprising else "A"
    if view.barred_bid is not None:
        opening = f"The hook bars {view.barred_bid}; a"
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
        scores = _scores_left(view)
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
        return f"{seat} bid {bid} and {verb(seat, 'have')} {won}, so one more trick would spoil it"
    if need == left:
        rest = {1: "this trick", 2: "both of the last two tricks"}.get(
            left, f"all {left} tricks left"
        )
        return f"{says(seat, 'need')} {rest}"
    return f"{says(seat, 'need')} exactly {need} of the {left} tricks left"


def _scores_left(view: View) -> list[int]:
    """The seat's score for each number of tricks that it may yet take."""
    bid, won = view.bids[view.seat], view.tricks_won[view.seat]
    left = view.cards - len(view.tricks)
    return [view.rules.scoring.score(bid, won + more, view.cards) for more in range(left + 1)]


def _trick(view: View) -> Trick:
    assert view.current_trick is not None
    return view.current_trick


def _need(view: View) -> int:
    return view.bids[view.seat] - view.tricks_won[view.seat]


def _takes_trick(view: View, card: Card) -> bool | None:
    """Whether the card takes the open trick, or None if that is up to the others."""
    trick = _trick(view)
    if card.rank == 0 or (trick.cards and not beats(card, trick.winning_card, view.trump)):
        return False
    return True if len(trick.cards) == len(view.players) - 1 or not threats(view, card) else None


def _effect(view: View, card: Card, best: Option, others: Sequence[Option]) -> str:
    """What the card does in this trick."""
    takes, chance = _takes_trick(view, card), best.p_trick or 0.0
    if takes:
        unavoidable = all(_takes_trick(view, other) for other in view.legal_cards)
        return "takes this trick" + (", as any legal card would" if unavoidable else " for sure")
    if takes is False:
        to = f" to {view.rules.label(_trick(view).winning_card)}" if _trick(view).cards else ""
        return f"loses this trick{to}{_what_it_keeps(view, card)}"
    rivals = [option.p_trick or 0.0 for option in others]
    if _need(view) == 0 and chance > min(rivals) and chance >= 0.01:
        return f"takes a risk now, as it wins this trick {how_often(chance)}"
    if chance > max(rivals) and chance >= 0.01:
        return f"is the best chance to win this one, and does so {how_often(chance)}"
    if chance < min(rivals) and chance <= 0.99:
        return f"is the best chance to lose this one, and does so {how_often(1 - chance)}"
    if chance < 0.5:
        return f"loses this trick {how_often(1 - chance)}"
    return f"wins this trick {how_often(chance)}"


def _what_it_keeps(view: View, card: Card) -> str:
    """The point of losing with this card and not another."""
    need, later, label = _need(view), view.cards - len(view.tricks) - 1, view.rules.label
    sure = [kept for kept in sure_tricks(view) if kept != card.held]
    if need > 0 and sure:
        return f" and keeps {label(sure[-1])}, a sure trick, for later"
    same_suit = [kept for kept in view.legal_cards if kept.suit == card.suit and not kept.is_fool]
    if 0 <= need < later and same_suit and min(same_suit) < card:
        return f" and keeps {label(min(same_suit))}, which is lower, to lose a later one"
    if 0 < need <= later and same_suit and max(same_suit) > card:
        return f" and keeps {label(max(same_suit))}, which is higher, for later"
    return ""


def _outlook(view: View, card: Card, best: Option, others: Sequence[Option]) -> str:
    """What the card does for the whole hand."""
    takes = _takes_trick(view, card)
    kept = [held for held in view.holdings[view.seat] if held != card.held]
    if takes is not None and set(kept) <= set(sure_tricks(view)):
        spare = len(kept) + takes - _need(view)
        if spare == 0 or (spare == 1 and any(held.is_fool for held in kept)):
            return "the bid is then certain"
    fatal = {0: True, view.cards - len(view.tricks): False}.get(_need(view))
    if fatal is not None and all(_takes_trick(view, c) is fatal for c in view.legal_cards):
        return "no card can save the bid"
    if all(option.loss <= option.loss_margin for option in others):
        return "any other choice scores about the same"
    if best.p_make >= 0.005:
        # After an uncertain trick, "then" would read as "if the trick goes that way".
        made = "overall, the bid is made" if takes is None else "the bid is then made"
        return f"{made} {how_often(best.p_make)}"
    return "no other choice scores more on average"
