"""Changing one thing about a deal and keeping the rest. Each returns a hand with no moves."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import takewhile

from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.fitting_deal import filled_in
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import tr
from ohhell_explorer.teaching.play.seating import resized


def dealt_cards(hand: Hand) -> dict[str, tuple[Card, ...]]:
    return dict(zip(hand.players, hand.dealt, strict=True))


def spare_cards(hand: Hand) -> tuple[Card, ...]:
    used = {hand.turn_up, *(card for holding in hand.dealt for card in holding)}
    return tuple(card for card in hand.deck if card not in used)


def cards_gained(old: Iterable[Card], new: Iterable[Card]) -> list[Card]:
    """One joker in place of another like it is no gain."""
    was, now = (Counter(card.face for card in cards) for cards in (old, new))
    return list((now - was).elements())


def is_dealt_alike(deal: Hand, other: Hand) -> bool:
    """Whether the other's holdings look the same as the deal's, and could stand in for them."""
    faces = [[sorted(card.face for card in cards) for cards in h.dealt] for h in (deal, other)]
    return faces[0] == faces[1] and set(sum(other.dealt, ())) <= {*deal.deck} - {deal.turn_up}


def swapped(hand: Hand, one: Card, other: Card) -> Hand:
    """Two cards change places. Either may be held, turned up or out of play."""
    trade = {one: other, other: one}
    held = {name: [trade.get(c, c) for c in cards] for name, cards in dealt_cards(hand).items()}
    turn_up = hand.turn_up and trade.get(hand.turn_up, hand.turn_up)
    return Hand.from_cards(held, hand.dealer, turn_up, hand.rules, hand.number)


def with_trump(hand: Hand, trump: str) -> Hand:
    """A card of the suit is turned up if one is spare. Otherwise the rules fix the trump."""
    one_of(trump, "trump", (*Suit, "none"))
    if trump == (hand.trump or "none"):
        return hand.at(0)
    spare = [card for card in spare_cards(hand) if card.suit == trump]
    if (turned := hand.turn_up) and spare:
        return swapped(hand, turned, min(spare, key=lambda card: abs(card.rank - turned.rank)))
    return refitted(hand, rules=hand.rules.replace(trump=trump))


def with_table(hand: Hand, option: str, value: object) -> Hand:
    """`option` is "players", "cards", "number", "dealer" or "trump"."""
    one_of(option, "option", ("players", "cards", "number", "dealer", "trump"))
    if option == "trump":
        return with_trump(hand, str(value))
    if option == "dealer":
        return refitted(hand, dealer=hand.check_player(value))
    count = whole_number(value, option, 1, 999)
    if option == "players":
        hand.rules.check_table(count, hand.cards)
        return refitted(hand, players=count)
    return refitted(hand, cards=count) if option == "cards" else refitted(hand, number=count)


def with_rules(hand: Hand, rules: Rules) -> Hand:
    """The table and the hand shrink or grow only as far as these rules make them."""
    players = min(rules.table_sizes, key=lambda size: abs(size - len(hand.players)))
    cards = min(hand.cards, rules.go_round(players))
    return refitted(hand, rules=rules, players=players, cards=cards)


def refitted(
    hand: Hand,
    *,
    rules: Rules | None = None,
    players: int | None = None,
    cards: int | None = None,
    dealer: str | None = None,
    number: int | None = None,
) -> Hand:
    """Every card that still has a place keeps it, and any gaps are dealt."""
    rules, cards, number = rules or hand.rules, cards or hand.cards, number or hand.number
    names = resized(hand.players, players or len(hand.players))
    deck, before = rules.deck_for(len(names), cards, number), dealt_cards(hand)
    kept = _places_in(deck, hand)
    fixed = {name: [kept[c] for c in before.get(name, ()) if c in kept][:cards] for name in names}
    can_turn = rules.turns_up(number) and len(names) * cards < len(deck)
    turn_up = kept.get(hand.turn_up) if can_turn and hand.turn_up else None
    dealer = dealer or (hand.dealer if hand.dealer in names else names[-1])
    new = Hand.deal(names, cards, dealer, 0, rules, number, fixed=fixed, turn_up=turn_up)
    # New cards go last, so that they are the first to leave if the hand shrinks again.
    held = {name: dict.fromkeys([*fixed[name], *new.holdings[name]]) for name in names}
    left_unturned = hand.rules.turns_up(hand.number) and not hand.turn_up and spare_cards(hand)
    return Hand.from_cards(held, dealer, None if left_unturned else new.turn_up, rules, number)


def _places_in(deck: Collection[Card], hand: Hand) -> dict[Card, Card]:
    """The deal's cards in another deck. A joker that has left it takes a spare one's place."""
    cards = [*sum(hand.dealt, ()), *filter(None, [hand.turn_up])]
    places = {card: card for card in cards if card in deck}
    for card in cards:
        alike = (c for c in deck if c.face == card.face and c not in places.values())
        if card not in places and (spare := next(alike, None)):
            places[card] = spare
    return places


def redealt(hand: Hand, seed: int, fixed: Collection[Card] = ()) -> Hand:
    """The `fixed` cards stay where they are, and the rest are shuffled.

    As far as the play is made of fixed cards, the new deal fits it.
    """
    held = {name: [c for c in cards if c in fixed] for name, cards in dealt_cards(hand).items()}
    turn_up = hand.turn_up if hand.turn_up in fixed else None
    played = len([*takewhile(lambda card: card.held in fixed, hand.played)])
    if played > 1 and turn_up == hand.turn_up:
        return filled_in(hand.at(len(hand.players) + played), seed, held).at(0)
    table = hand.players, hand.cards, hand.dealer, seed, hand.rules, hand.number
    return Hand.deal(*table, fixed=held, turn_up=turn_up)


def read_seed(text: str) -> int | None:
    """None for a blank."""
    if not text.strip():
        return None
    if not re.fullmatch(r"-?[0-9]{1,19}", text.strip()):
        raise OhHellError(
            tr("A seed is a whole number of up to 19 digits, not {value}.", value=quoted(text))
        )
    return int(text)
