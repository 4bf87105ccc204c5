"""Seeded random play, for tests that need many hands."""

import random

import ohhell_explorer as oh

NAMES = ["You", "West", "North", "East", "Ada", "Ben", "Cleo"]
HAND_FIVE = {"You": "AH KS 4C", "West": "QH 9D 2S", "North": "7H TC JD", "East": "5H AS 3D"}


def hand_five_dealt(rules=None):
    return oh.Hand.from_cards(HAND_FIVE, dealer="East", turn_up="8S", rules=rules, number=5)


def played_out(state, seed=0, moves=None):
    """A hand or game after so many random moves, or at its end."""
    chance, made = random.Random(seed), 0
    while not state.is_over and made != moves:
        hand = getattr(state, "hand", state)
        state, made = state.move(chance.choice(hand.legal_moves)), made + 1
    return state
