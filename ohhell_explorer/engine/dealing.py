"""Seating players, shuffling, and checking that a deal is possible."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice

from .cards import Card
from .errors import OhHellError, quoted, whole_number
from .rules import Rules
from .words import capital, counted, listed, says, whom, with_one_you

MAX_NAME = 60
MAX_SEED = 2**64 - 1


def check_names(players: Iterable[str]) -> tuple[str, ...]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise OhHellError(f"Give the players as a list of names, not {quoted(players)}.")
    names = tuple(islice(players, 100))
    seen = set()
    for name in names:
        if not isinstance(name, str) or not name.strip():
            raise OhHellError(f"Every player needs a name, and {quoted(name)} is not one.")
        if len(name) > MAX_NAME:
            raise OhHellError(f"The name {quoted(name)} is over {MAX_NAME} characters long.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise OhHellError(f"The name {quoted(name)} has a character that cannot be shown.")
        same = unicodedata.normalize("NFC", name).strip().casefold()
        if same in seen:
            raise OhHellError(f"Two players are named {quoted(name)}. Each needs their own name.")
        seen.add(same)
    return with_one_you(names)


def check_dealer(dealer: str | None, players: tuple[str, ...]) -> str:
    """By default the last player deals, so that the first one bids first."""
    if dealer is None:
        return players[-1]
    if dealer not in players:
        raise OhHellError(f"The dealer must be {listed(players, 'or')}, not {quoted(dealer)}.")
    return players[players.index(dealer)]


def bidding_order(players: tuple[str, ...], dealer: str) -> tuple[str, ...]:
    """From the dealer's left, round to the dealer. The first of them deals the next hand."""
    left = players.index(dealer) + 1
    return players[left:] + players[:left]


def check_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(10**9)
    return whole_number(seed, "The seed", -MAX_SEED, MAX_SEED)


def shuffled(deck: Iterable[Card], seed: int, number: int) -> list[Card]:
    """Saved games rely on this order. It uses SHA-256 because `random.shuffle` may change."""
    return sorted(
        deck, key=lambda card: hashlib.sha256(f"{seed}:{number}:{card}".encode()).digest()
    )


def check_cards(
    holdings: Mapping[str, tuple[Card, ...]],
    turn_up: Card | None,
    deck: tuple[Card, ...],
    rules: Rules,
    number: int = 1,
) -> None:
    """Every card is from the deck in use, and is in one place only."""
    holders: dict[Card, str] = {}
    for name, holding in holdings.items():
        for card in holding:
            _check_in_deck(card, deck)
            if holders.get(card) == name:
                raise OhHellError(f"{says(name, 'hold')} {card.label} twice.")
            if card in holders:
                both = f"{whom(holders[card])} and {whom(name)}"
                raise OhHellError(f"{capital(card.label)} is dealt twice, to {both}.")
            holders[card] = name
    if turn_up is None:
        return
    if not rules.turns_up(number):
        when = f" in hand {number}" if "turned" in rules.trumps else ""
        raise OhHellError(
            f"These rules turn up no card{when}, so {turn_up.label} cannot be the turn-up."
        )
    _check_in_deck(turn_up, deck)
    if turn_up in holders:
        raise OhHellError(f"{says(holders[turn_up], 'hold')} {turn_up.label}, the turn-up.")


def _check_in_deck(card: Card, deck: tuple[Card, ...]) -> None:
    if card != card.held:
        raise OhHellError(f"The Fool is dealt as F. It becomes {card} only when it is played.")
    if card not in deck:
        raise OhHellError(
            f"{capital(card.label)} is not in this deck, which has {len(deck)} cards "
            f"from {min(deck).corner} up to {max(deck).corner}."
        )


def check_even(holdings: Mapping[str, tuple[Card, ...]]) -> int:
    """The number of cards that everyone holds."""
    sizes = {len(holding) for holding in holdings.values()}
    if len(sizes) > 1:
        each = listed(f"{says(n, 'have')} {counted(len(h), 'card')}" for n, h in holdings.items())
        raise OhHellError(f"Everyone must hold the same number of cards, but {each}.")
    return sizes.pop()
