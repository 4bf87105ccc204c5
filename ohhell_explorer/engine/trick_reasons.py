"""Why a card takes a finished trick, and why each of the others does not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ohhell_explorer.i18n import sentences, tr_for

if TYPE_CHECKING:
    from .tricks import Trick


def why_it_wins(trick: Trick) -> str:
    best, led = trick.winning_card, trick.suit_led
    if best.is_joker:
        return _why_a_joker_wins(trick)
    higher = [name for name, card in trick.plays.items() if card.rank > best.rank]
    if not higher or best.suit != led:
        return _winning_rule(trick)
    wrong_suit = tr_for(
        higher[0],
        "Though higher, your {card} is the wrong [suit].",
        "Though higher, {name}’s {card} is the wrong [suit].",
        card=trick.rules.label(trick.plays[higher[0]]),
    )
    return sentences(_winning_rule(trick), wrong_suit)


def _why_a_joker_wins(trick: Trick) -> str:
    name = trick.winner
    if trick.winning_card.is_low_joker:
        return tr_for(
            name,
            "You take the [trick]: every card is a low [joker], so the first one wins.",
            "{name} takes the [trick]: every card is a low [joker], so the first one wins.",
        )
    if sum(card.is_high_joker for card in trick.cards) > 1:
        return tr_for(
            name,
            "You take the [trick]: the first high [joker] wins.",
            "{name} takes the [trick]: the first high [joker] wins.",
        )
    if trick.trump and any(card.suit == trick.trump for card in trick.cards):
        return tr_for(
            name,
            "You take the [trick]: a high [joker] beats every other card, even a [trump].",
            "{name} takes the [trick]: a high [joker] beats every other card, even a [trump].",
        )
    return tr_for(
        name,
        "You take the [trick]: a high [joker] beats every other card.",
        "{name} takes the [trick]: a high [joker] beats every other card.",
    )


def _winning_rule(trick: Trick) -> str:
    name, best, led = trick.winner, trick.winning_card, trick.suit_led
    blanks = {"card": trick.rules.label(best), "suit": led}
    is_alone = sum(card.suit == best.suit for card in trick.cards) == 1
    if led is None:
        return tr_for(
            name,
            "You take the [trick]: {card} is the highest card.",
            "{name} takes the [trick]: {card} is the highest card.",
            **blanks,
        )
    if best.suit != led and is_alone:
        return tr_for(
            name,
            "You take the [trick]: {card} is the only [trump], and any trump beats any {spade}.",
            "{name} takes the [trick]: {card} is the only [trump], and any trump beats any "
            "{spade}.",
            **blanks,
        )
    if best.suit != led:
        return tr_for(
            name,
            "You take the [trick]: {card} is the highest [trump], and any trump beats any {spade}.",
            "{name} takes the [trick]: {card} is the highest [trump], and any trump beats any "
            "{spade}.",
            **blanks,
        )
    if trick.trump is None and is_alone:
        return tr_for(
            name,
            "You take the [trick]: {card} is the only {spade}, the [suit] [led|lead].",
            "{name} takes the [trick]: {card} is the only {spade}, the [suit] [led|lead].",
            **blanks,
        )
    if trick.trump is None:
        return tr_for(
            name,
            "You take the [trick]: {card} is the highest {spade}, the [suit] [led|lead].",
            "{name} takes the [trick]: {card} is the highest {spade}, the [suit] [led|lead].",
            **blanks,
        )
    if trick.trump == led and is_alone:
        return tr_for(
            name,
            "You take the [trick]: {card} is the only {spade}, the [suit] [led|lead], which is "
            "[trump].",
            "{name} takes the [trick]: {card} is the only {spade}, the [suit] [led|lead], which "
            "is [trump].",
            **blanks,
        )
    if trick.trump == led:
        return tr_for(
            name,
            "You take the [trick]: {card} is the highest {spade}, the [suit] [led|lead], which is "
            "[trump].",
            "{name} takes the [trick]: {card} is the highest {spade}, the [suit] [led|lead], "
            "which is [trump].",
            **blanks,
        )
    if is_alone:
        return tr_for(
            name,
            "You take the [trick]: {card} is the only {spade}, the [suit] [led|lead], and nobody "
            "[trumped|trump].",
            "{name} takes the [trick]: {card} is the only {spade}, the [suit] [led|lead], and "
            "nobody [trumped|trump].",
            **blanks,
        )
    return tr_for(
        name,
        "You take the [trick]: {card} is the highest {spade}, the [suit] [led|lead], and nobody "
        "[trumped|trump].",
        "{name} takes the [trick]: {card} is the highest {spade}, the [suit] [led|lead], and "
        "nobody [trumped|trump].",
        **blanks,
    )


def why_it_loses(trick: Trick, name: str) -> str:
    """`name` is any player but the winner."""
    card, best, led = trick.plays[name], trick.winning_card, trick.suit_led
    blanks = {"card": trick.rules.bare_label(card), "best": trick.rules.label(best), "suit": led}
    if card.face == best.face:
        return tr_for(
            name,
            "Your {card} loses to the one that was played first.",
            "{Name}’s {card} loses to the one that was played first.",
            **blanks,
        )
    if best.is_high_joker:
        return tr_for(
            name,
            "Your {card} cannot win: a high [joker] beats every other card.",
            "{Name}’s {card} cannot win: a high [joker] beats every other card.",
            **blanks,
        )
    if card.suit == best.suit or card.is_low_joker:
        return tr_for(
            name,
            "Your {card} is lower than {best}.",
            "{Name}’s {card} is lower than {best}.",
            **blanks,
        )
    if card.suit == led:
        return tr_for(
            name,
            "Your {card} [follows suit|follow suit], but {best} is a [trump], and any trump beats "
            "any {spade}.",
            "{Name}’s {card} [follows suit|follow suit], but {best} is a [trump], and any trump "
            "beats any {spade}.",
            **blanks,
        )
    if trick.trump in (None, led):
        return tr_for(
            name,
            "Your {card} cannot win: it is not a {spade}, the [suit] [led|lead].",
            "{Name}’s {card} cannot win: it is not a {spade}, the [suit] [led|lead].",
            **blanks,
        )
    return tr_for(
        name,
        "Your {card} cannot win: it is neither a {spade}, the [suit] [led|lead], nor a [trump].",
        "{Name}’s {card} cannot win: it is neither a {spade}, the [suit] [led|lead], nor a "
        "[trump].",
        **blanks,
    )
