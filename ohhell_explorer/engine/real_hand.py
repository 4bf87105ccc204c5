"""A real hand as one player remembers it, checked against the rules. See `View.from_play`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice

from .cards import Card, Suit, arranged, read_cards
from .dealing import check_cards, check_dealer, check_even, check_names
from .errors import IllegalMove, OhHellError, quoted, whole_number
from .fitting_deal import PlayedCard, filled_in
from .hand import Holdings
from .position import View
from .rules import Rules, check_rules
from .words import capital, counted, listed, says, subject, whom, whose

Dealt = dict[str, tuple[Card, ...]]

_SUITS = {
    word: str(suit) for suit in Suit for word in (suit, suit.symbol, suit.singular, suit.plural)
}
_TRUMPS = {word.casefold(): trump for word, trump in _SUITS.items()} | {"none": "none"}


def recalled(
    players: Iterable[str],
    seat: str,
    holding: str | Iterable[str] | Holdings,
    dealer: str | None,
    turn_up: str | None,
    trump: str | None,
    bids: str | Iterable[int] | Mapping[str, int],
    played: str | Iterable[str],
    rules: Rules | str | None,
) -> View:
    names, turned = check_names(players), None if turn_up is None else Card(turn_up)
    rules = with_trump(check_rules(rules), trump, turned)
    rules.check_table(len(names))
    given = holding if isinstance(holding, Mapping) else {seat: holding}
    dealt = {name: read_cards(cards) for name, cards in given.items()}
    if not any(dealt.values()):
        raise OhHellError(f"Give the cards that {says(whom(str(seat)), 'are')} dealt.")
    cards = check_even(dealt)
    rules.check_table(len(names), cards)
    # Whoever knows only their own card was not playing a forehead hand, if the rules allow that.
    later = [*dealt] == [seat] and rules.on_forehead(cards, 1) and not rules.on_forehead(cards, 2)
    view = View(
        rules=rules,
        players=names,
        dealer=check_dealer(dealer, names),
        cards=cards,
        turn_up=turned,
        number=2 if later else 1,
        seat=seat,
        seen=(),
    )
    for name in (seat, *dealt):
        view.check_player(name)
    check_cards(dealt, turned, view.deck, rules)
    if turned and len(names) * cards == len(view.deck):
        raise OhHellError(f"Every card is dealt, so {turned.label} cannot be turned up.")
    view = _showing(_after_play(_after_bids(view, bids), read_cards(played), dealt), dealt)
    _check_a_deal_fits(view)
    return view


def with_trump(rules: Rules, trump: str | None, turn_up: Card | None = None) -> Rules:
    """A suit that is known without its card is fixed in the rules, so that no card is invented."""
    if turn_up and "turned" in rules.trumps:
        rules = rules.replace(trump="turned")  # wherever in a list of trumps this hand came
    if trump is None:
        return rules
    suit = _TRUMPS.get(str(trump).strip().casefold())
    if suit is None:
        raise OhHellError(
            f"The trump must be a suit (S, H, D or C) or “none”, not {quoted(trump)}."
        )
    if turn_up and suit != turn_up.suit:
        raise OhHellError(f"{turn_up.label} is turned up, so the trump cannot be {quoted(trump)}.")
    return rules if turn_up else rules.replace(trump=suit)


def rewound(view: View, moves: int) -> View:
    """What the seat saw after so many moves: it gets back the cards played since."""
    dealt = dict(view.seen)
    for trick in filter(None, [*view.tricks, view.current_trick]):
        for name in dealt.keys() & trick.plays.keys():
            dealt[name] += (trick.plays[name].held,)
    return _seen(
        replace(view, moves=view.moves[:moves]), {n: arranged(c) for n, c in dealt.items()}
    )


def _after_bids(view: View, bids: str | Iterable[int] | Mapping[str, int]) -> View:
    if isinstance(bids, str):
        words = bids.replace(",", " ").split()
        if all(re.fullmatch("-?[0-9]{1,6}", word) for word in words):
            bids = [int(word) for word in words]
    if isinstance(bids, Mapping):
        bidders = view.bidding_order[: len([view.check_player(name) for name in bids])]
        if missing := [name for name in bidders if name not in bids]:
            order = listed(map(whom, view.bidding_order))
            raise OhHellError(f"Give {whose(missing[0])} bid too. The order of bidding is {order}.")
        bids = [bids[name] for name in bidders]
    if isinstance(bids, str) or not isinstance(bids, Iterable):
        raise OhHellError(
            f"Give the bids as numbers, such as [1, 2, 0] or “1 2 0”, not {quoted(bids)}."
        )
    for bid in islice(bids, len(view.players) + 1):
        if not view.is_bidding:
            raise OhHellError(f"There are more bids than the {len(view.players)} players.")
        number = whole_number(bid, "A bid", -(10**6), 10**6)
        if reason := view.why_not(number):
            raise IllegalMove(f"{subject(str(view.to_act))} cannot have bid {number}. {reason}")
        view = replace(view, moves=(*view.moves, number))
    return view


def _after_play(view: View, cards: tuple[Card, ...], dealt: Dealt) -> View:
    plays: list[PlayedCard] = []
    for card in cards:
        label = view.rules.label(card)
        if view.is_bidding:
            raise IllegalMove(
                f"{capital(label)} cannot have been played before everyone had bid. "
                f"Give {whose(str(view.to_act))} bid too."
            )
        if view.is_over:
            raise IllegalMove(
                f"{capital(label)} is one card too many: with {counted(view.cards, 'card')} each, "
                "the hand was over. Give all the cards dealt, even those that were played."
            )
        play = PlayedCard(view, card)
        if reason := _why_not_held(play, plays, dealt) or _why_illegal(play, plays, dealt):
            raise IllegalMove(f"{_cannot(play)}. {reason}")
        plays.append(play)
        view = replace(view, moves=(*view.moves, card))
    return view


def _cannot(play: PlayedCard) -> str:
    label = play.before.rules.label(play.card)
    return f"{subject(play.name)} cannot have played {label} in trick {play.trick}"


def _why_not_held(play: PlayedCard, earlier: list[PlayedCard], dealt: Dealt) -> str | None:
    view, card = play.before, play.card.held
    if card not in view.deck:
        return f"It is not in this deck of {len(view.deck)} cards."
    if card == view.turn_up:
        return "It is the turn-up."
    for other in earlier:
        if other.card.held == card:
            return f"It was already played, by {whom(other.name)} in trick {other.trick}."
    holder = next((name for name, cards in dealt.items() if card in cards), None)
    if holder == play.name or (holder is None and play.name not in dealt):
        return None
    owner = f"not among {whose(play.name)} cards, which must include those played"
    if holder:
        owner = f"one of {whose(holder)} cards"
    order = listed(map(whom, view.current_trick.players if view.current_trick else ()))
    return f"It is {owner}. The order of play in that trick is {order}."


def _why_illegal(play: PlayedCard, earlier: list[PlayedCard], dealt: Dealt) -> str | None:
    own = [other for other in earlier if other.name == play.name]
    gone = {other.card.held for other in (*own, play)}
    if reason := play.why_not(*(card for card in dealt.get(play.name, ()) if card not in gone)):
        return reason
    for other in own:
        if reason := other.why_not(play.card.held):
            then = f"{play.before.rules.label(other.card)} in trick {other.trick}"
            return f"That would make {whose(play.name)} {then} illegal: {reason}"
    return None


def _showing(view: View, dealt: Dealt) -> View:
    """The view with the cards that its seat sees, which must all be known."""
    if not view.on_forehead:
        if others := [name for name in dealt if name != view.seat]:
            raise OhHellError(
                f"Give only {whose(view.seat)} cards: {whose(others[0])} could not be seen."
            )
        return _seen(view, dealt)
    trick = view.tricks[0] if view.tricks else view.current_trick
    shown = {name: (card.held,) for name, card in (trick.plays if trick else {}).items()} | dealt
    hidden = [view.seat] if view.is_bidding else []
    if missing := [name for name in view.players if name not in (*shown, *hidden)]:
        raise OhHellError(
            "In a forehead hand the others’ cards are seen, and one’s own after the bids. "
            f"Give each with its player’s name: {whose(missing[0])} card is missing."
        )
    return _seen(view, shown)


def _seen(view: View, dealt: Dealt) -> View:
    gone = {card.held for card in view.played}
    hidden = view.seat if view.on_forehead and view.is_bidding else None
    names = (name for name in view.players if name in dealt and name != hidden)
    return replace(
        view, seen=tuple((n, tuple(c for c in dealt[n] if c not in gone)) for n in names)
    )


def _check_a_deal_fits(view: View) -> None:
    """Each play may be possible alone and yet too few cards be left for those who showed out."""
    if _why_no_deal(view):
        for moves in range(len(view.players), len(view.moves)):
            if reason := _why_no_deal(rewound(view, moves + 1)):
                play = PlayedCard(rewound(view, moves), Card(view.moves[moves]))
                raise IllegalMove(f"{_cannot(play)}. No deal fits: {reason}")


def _why_no_deal(view: View) -> str | None:
    try:
        filled_in(view, seed=0)
    except OhHellError as error:
        return str(error)
    return None
