"""A bid or a card in words, using only what the whole table knows."""

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.tricks import Trick
from ohhell_explorer.i18n import ngettext, ngettext_for, sentences, tr, tr_for


def move_in_words(after: Position) -> str:
    """The latest move."""
    if not after.played:
        return _bid_together(after) if after.rules.bids_together else _bid_in_words(after)
    trick = after.current_trick
    trick = trick if trick and trick.cards else after.tricks[-1]
    name, card = list(trick.plays.items())[-1]
    dealer_opens = len(after.played) == 1 and after.rules.first_lead == "dealer"
    return sentences(
        dealer_opens and tr("The dealer leads first."),
        _card_in_words(trick, name, card),
        after.rules.must_beat and _duty_to_beat(after, trick, name, card),
    )


def _duty_to_beat(after: Position, trick: Trick, name: str, card: Card) -> str:
    if card.is_joker or trick.winning_card.is_joker:
        return ""
    if _sets_the_suit(trick):
        return "" if _is_full(trick) else tr("They must also beat the winning card if they can.")
    if card == trick.winning_card or after.cards == 1:
        return ""
    if after.rules.high_jokers:
        return tr_for(
            name,
            "[Jokers|joker] aside, no card that you could play beats {card}.",
            "[Jokers|joker] aside, no card that {name} could play beats {card}.",
            card=trick.winning_card.label,
        )
    return tr_for(
        name,
        "No card that you could play beats {card}.",
        "No card that {name} could play beats {card}.",
        card=trick.winning_card.label,
    )


def _sets_the_suit(trick: Trick) -> bool:
    """Whether the latest card is the first, not counting low jokers."""
    return all(card.is_low_joker for card in trick.cards[:-1])


def _is_full(trick: Trick) -> bool:
    return len(trick.cards) == len(trick.players)


def _what_may_follow(trick: Trick) -> str:
    card = trick.cards[-1]
    if _is_full(trick) or card.is_tarot:
        return ""
    if card.is_low_joker:
        return tr("There is no [suit] to follow yet.")
    if card.is_high_joker:
        return tr("Nothing can beat it, and the others may play any card.")
    if trick.rules.has_jokers:
        return tr(
            "The others must follow with a {spade} if they can, or play a [joker].", suit=card.suit
        )
    return tr("The others must follow with a {spade} if they can.", suit=card.suit)


def _card_in_words(trick: Trick, name: str, card: Card) -> str:
    label, led = trick.rules.label(card), trick.suit_led
    plays = tr_for(name, "You play {card}.", "{name} plays {card}.", card=label)
    if len(trick.cards) == 1:
        plays = tr_for(name, "You [lead] {card}.", "{name} [leads|lead] {card}.", card=label)
    if _sets_the_suit(trick):
        return sentences(plays, _what_may_follow(trick))
    if led is None:
        return plays
    if card.is_joker:
        return sentences(plays, tr("A [joker] may be played at any time."))
    if card.suit == led:
        return tr_for(
            name,
            "You [follow suit] with {card}.",
            "{name} [follows suit|follow suit] with {card}.",
            card=label,
        )
    if card.suit != trick.trump:
        return tr_for(
            name,
            "You have no {spades} and [discard] {card}, which cannot win.",
            "{name} has no {spades} and [discards|discard] {card}, which cannot win.",
            card=label,
            suit=led,
        )
    if card == trick.winning_card and any(c.suit == card.suit for c in trick.cards[:-1]):
        return tr_for(
            name,
            "You have no {spades} and [overtrump] with {card}.",
            "{name} has no {spades} and [overtrumps|overtrump] with {card}.",
            card=label,
            suit=led,
        )
    return tr_for(
        name,
        "You have no {spades} and [trump] with {card}.",
        "{name} has no {spades} and [trumps|trump] with {card}.",
        card=label,
        suit=led,
    )


def _bid_together(after: Position) -> str:
    """No bid is named until all are in, even by a position that knows them."""
    if after.is_bidding:
        return tr_for(
            after.have_bid[-1],
            "You have chosen a [bid]. It stays hidden until everyone has chosen.",
            "{name} has chosen a [bid]. It stays hidden until everyone has chosen.",
        )
    bids = after.bids.items()
    return sentences(
        tr("The [bids|bid] are shown together."),
        *(tr_for(name, "You bid {bid}.", "{name} bids {bid}.", bid=bid) for name, bid in bids),
        _outlook(sum(after.bids.values()), after.cards),
    )


def _bid_in_words(after: Position) -> str:
    promise = _promise(*list(after.bids.items())[-1])
    if len(after.bids) == 1:
        return sentences(tr("[Bidding|bid] starts on the [dealer]’s left."), promise)
    total = sum(after.bids.values())
    if after.is_bidding:
        return sentences(promise, tr("The [bids|bid] so far total {total}.", total=total))
    return sentences(promise, _outlook(total, after.cards))


def _promise(name: str, bid: int) -> str:
    if not bid:
        return tr_for(
            name,
            "You promise to take no [tricks|trick] at all.",
            "{name} promises to take no [tricks|trick] at all.",
        )
    return ngettext_for(
        name,
        (
            "You promise to take exactly {count} [trick].",
            "You promise to take exactly {count} [tricks|trick].",
        ),
        (
            "{name} promises to take exactly {count} [trick].",
            "{name} promises to take exactly {count} [tricks|trick].",
        ),
        bid,
    )


def _outlook(total: int, tricks: int) -> str:
    if total < tricks:
        return ngettext(
            "The [bids|bid] total {total} for {count} [trick], so someone will take too many.",
            "The [bids|bid] total {total} for {count} [tricks|trick], so someone will take too "
            "many.",
            tricks,
            total=total,
        )
    if total > tricks:
        return ngettext(
            "The [bids|bid] total {total} for {count} [trick], so someone will take too few.",
            "The [bids|bid] total {total} for {count} [tricks|trick], so someone will take too "
            "few.",
            tricks,
            total=total,
        )
    return ngettext(
        "The [bids|bid] total {total} for {count} [trick], so everyone could make their bid.",
        "The [bids|bid] total {total} for {count} [tricks|trick], so everyone could make their "
        "bid.",
        tricks,
        total=total,
    )
