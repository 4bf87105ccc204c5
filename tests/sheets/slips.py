"""A random game, kept in a random way, and the same with one slip in it."""

import random
from itertools import accumulate

import ohhell_explorer as oh
from ohhell_explorer.engine.scoring import SCHEMES
from tests.sheets.friday import joined
from tests.sheets.tables import NAMES, SIZES, game

FORMULAS = [*SCHEMES.values(), oh.Scoring(bonus=5, per_bid=3, per_miss=2), oh.Scoring(per_miss=1)]
FORMULAS.remove(SCHEMES["lives"])
LAST = len(SIZES)


def with_and_without_a_slip(seed):
    """The clean sheet's text, the other's, and the slip's hand (None for the last row) and name."""
    chance, lines = random.Random(f"slip {seed}"), game(seed)
    scoring = chance.choice(FORMULAS)
    columns = chance.choice([["score"], ["total"], ["score", "total"]])
    has_last_row, fined = chance.random() < 0.6, chance.choice([None, chance.choice(lines)])
    cell = chance.choice(columns * 3 + ["last"] * has_last_row)
    hand, name = LAST if cell == "last" else chance.randint(1, LAST), chance.choice(NAMES)
    error, is_carried = chance.choice([-20, -9, -1, 1, 3, 9, 20, 100]), chance.random() < 0.5

    def columns_of(player, error):
        own = [line for line in lines if line[2] == player]
        scores = [scoring.score(bid, tricks, cards) for _, cards, _, bid, tricks in own]
        fines = [-10 * (line is fined) for line in own]
        slips = [error * (line[0] == hand) for line in own]
        added = [a + b + c * is_carried for a, b, c in zip(scores, fines, slips, strict=True)]
        totals = list(accumulate(added))
        final = totals[-1] + error * (cell == "last" and not is_carried)
        if cell == "last":
            totals[-1] -= error * is_carried
        elif cell == "score":
            scores[hand - 1] += error
        elif not is_carried:
            totals[hand - 1] += error
        cells = {"bid": [line[3] for line in own], "won": [line[4] for line in own]}
        cells |= {"penalty": [fine or "" for fine in fines]} if fined else {}
        cells |= {kind: {"score": scores, "total": totals}[kind] for kind in columns}
        return [
            [f"{player} {kind}", *cells[kind], final if kind == columns[-1] else ""]
            for kind in cells
        ]

    def text(error):
        table = [["Hand", *range(1, LAST + 1), "Total"], ["Cards", *SIZES, ""]]
        table += [each for player in NAMES for each in columns_of(player, error * (player == name))]
        return joined(list(zip(*table, strict=True))[: LAST + 1 + has_last_row])

    return text(0), text(error), None if cell == "last" else hand, name
