"""Why a bid or a card is not allowed. No text is made for a move that is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ohhell_explorer.i18n import listed, ngettext, sentences, tr, tr_for

from .cards import Card
from .tricks import Trick, required_suit

if TYPE_CHECKING:
    from .position import Position


def why_not_bid(position: Position, name: str, bid: int) -> str | None:
    cards = position.cards
    if not position.is_bidding:
        return tr_for(
            name,
            "The [bidding|bid] is over. It is your turn to play a card.",
            "The [bidding|bid] is over. It is {name}’s turn to play a card.",
        )
    if not 0 <= bid <= cards:
        return ngettext(
            "This hand has {count} [trick], so a [bid] is from 0 to {count}, not {bid}.",
            "This hand has {count} [tricks|trick], so a [bid] is from 0 to {count}, not {bid}.",
            cards,
            bid=bid,
        )
    if bid != position.barred_bid:
        return None
    return sentences(
        tr_for(
            name,
            "You are the [dealer] and may not [bid] {bid}.",
            "{name} is the [dealer] and may not [bid] {bid}.",
            bid=bid,
        ),
        ngettext(
            "The other [bids|bid] total {total}, so {bid} would bring the total to exactly the "
            "{count} [trick] in this hand. The [hook] forbids that.",
            "The other [bids|bid] total {total}, so {bid} would bring the total to exactly the "
            "{count} [tricks|trick] in this hand. The [hook] forbids that.",
            cards,
            total=cards - bid,
            bid=bid,
        ),
    )


def why_not_card(
    position: Position, name: str, card: Card, holding: tuple[Card, ...]
) -> str | None:
    trick = position.current_trick
    if trick is None:
        return tr_for(
            name,
            "No card is played until everyone has [bid]. It is your turn to bid.",
            "No card is played until everyone has [bid]. It is {name}’s turn to bid.",
        )
    if card.held not in holding:
        return _not_held(position, name, card.held, holding)
    if len(card.plays) > 1:
        return tr("The [Fool] must be declared as it is played: as 0 (F0) or as 22 (F22).")
    if card.held in trick.allowed(holding):
        return None
    has_joker = any(each.is_joker for each in holding)
    return sentences(
        _must_play(trick, name, card, holding),
        has_joker and tr("A [joker] may be played instead."),
    )


def _not_held(position: Position, name: str, card: Card, holding: tuple[Card, ...]) -> str:
    label = position.rules.label(card)
    if card.face in (each.face for each in holding):
        return tr(
            "{card} is another [joker]. Write {face}, with no number, for the one that is held.",
            card=card,
            face=card.face,
        )
    if not card.is_joker and card in (gone.held for gone in position.played):
        return tr("{Card} has already been played.", card=label)
    if name not in position.holdings:
        return tr_for(name, "It is your turn.", "It is {name}’s turn.")
    return tr_for(
        name,
        "It is your turn, and you do not hold {card}.",
        "It is {name}’s turn, and {name} does not hold {card}.",
        card=label,
    )


def _must_play(trick: Trick, name: str, card: Card, holding: tuple[Card, ...]) -> str:
    led, label = trick.suit_led, trick.rules.label
    suit = required_suit(holding, led, trick.rules.forced_suit(trick.trump))
    if suit is None or suit == card.suit:
        return tr_for(
            name,
            "You hold {cards}, so you must beat {best}, the card that is winning.",
            "{name} holds {cards}, so {name} must beat {best}, the card that is winning.",
            cards=listed(label(each) for each in trick.allowed(holding) if not each.is_joker),
            best=label(trick.winning_card),
        )
    held = listed(label(each) for each in holding if each.suit == suit)
    if suit == led:
        return tr_for(
            name,
            "You hold {cards}, so you must follow {spades}.",
            "{name} holds {cards}, so {name} must follow {spades}.",
            cards=held,
            suit=suit,
        )
    return tr_for(
        name,
        "You have no {spades} but hold {cards}, so you must [trump].",
        "{name} has no {spades} but holds {cards}, so {name} must [trump].",
        cards=held,
        suit=led,
    )
