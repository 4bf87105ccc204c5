"""Seeded random play, for tests that need many hands."""

import random
from contextlib import suppress

import ohhell_explorer as oh
from ohhell_explorer.engine.options import HAND_TRUMPS, OPTIONS, TRUMPS, Options
from ohhell_explorer.engine.scoring import SCHEMES

NAMES = ["You", "West", "North", "East", "Ada", "Ben", "Cleo"]
TEN = [*NAMES, "Dev", "Eve", "Finn"]
ANY_TABLE = oh.Rules(min_players=2, max_players=10, most_cards="all")
HAND_FIVE = {"You": "AH KS 4C", "West": "QH 9D 2S", "North": "7H TC JD", "East": "5H AS 3D"}


def hand_five_dealt(rules=None):
    return oh.Hand.from_cards(HAND_FIVE, dealer="East", turn_up="8S", rules=rules, number=5)


def random_rules(seed, most_players=10):
    """Rules with every option drawn at random, and a number of players that they can seat."""
    chance = random.Random(seed)

    def drawn(name, row):
        own = {
            "high_jokers": [0, 1, 4],
            "low_jokers": [0, 1, 4],
            "schedule": [*row.choices, chance.choices(range(1, 6), k=3)],
            "trump": [chance.choice([*TRUMPS]), chance.choices(HAND_TRUMPS, k=3)],
            "most_cards": [1, 2, 3, 5, 8, *row.choices],
            "hook_from": [1, 1, 3],
            "scoring": [*SCHEMES],
            "lives": [None, 3],
            "target": [None, 25],
        }
        return chance.choice(own.get(name) or [*row.choices] or [False, True])

    players = chance.randint(2, most_players)
    while True:
        values = {name: drawn(name, row) for name, row in OPTIONS.items()}
        values |= {"min_players": chance.choice([2, players]), "max_players": players}
        asked = Options(**values)
        idle = {name: row.idle for name, row in OPTIONS.items() if row.barred(asked)}
        with suppress(oh.OhHellError):
            if (rules := oh.Rules(**values | idle)).can_seat(players):
                return rules, players


def played_out(state, seed=0, moves=None):
    """A hand or game after so many random moves, or at its end."""
    chance, made = random.Random(seed), 0
    while not state.is_over and made != moves:
        hand = getattr(state, "hand", state)
        state, made = state.move(chance.choice(hand.legal_moves)), made + 1
    return state
