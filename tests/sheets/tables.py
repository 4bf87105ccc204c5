"""Made-up games, written down with a table's own scores."""

import io
import random

import ohhell_explorer as oh
from tests.sheets.friday import joined

NAMES = ("Ada", "Ben", "Cleo", "Dev")
SIZES = (7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7)


def game(seed):
    """For each player in each hand: hand, cards, name, bid, tricks. About half are made."""
    chance, lines = random.Random(seed), []
    for hand, cards in enumerate(SIZES, 1):
        takers = chance.choices(NAMES, k=cards)
        for name in NAMES:
            bid = takers.count(name) + chance.choices([0, 1, -1, 2, -2], [8, 4, 4, 1, 1])[0]
            lines.append([hand, cards, name, min(max(bid, 0), cards), takers.count(name)])
    return lines


def scored(lines, score):
    return [score(bid, tricks, cards) for _, cards, _, bid, tricks in lines]


def sums(lines, points):
    return {
        name: sum(n for line, n in zip(lines, points, strict=False) if line[2] == name)
        for name in NAMES
    }


def leaders(totals):
    return tuple(name for name in totals if totals[name] == max(totals.values()))


def running(lines, points):
    return [sums(lines, points[:n])[line[2]] for n, line in enumerate(lines, 1)]


def written(lines, **columns):
    rows = [[*line, *more] for line, *more in zip(lines, *columns.values(), strict=True)]
    return joined([["Hand", "Cards", "Player", "Bid", "Tricks", *columns], *rows])


def read(text, rules=None):
    return oh.read_sheet(io.StringIO(text), rules)
