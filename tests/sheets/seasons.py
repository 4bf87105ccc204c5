"""Made-up seasons, as files. A game is its players and, for each hand, (cards, bids, tricks)."""

import io
import random
from collections.abc import Iterable, Mapping, Sequence

import openpyxl

FOUR = ("Ann", "Bob", "Cy", "Di")
SIZES = (3, 2, 1, 2, 3)
LONG = ["Hand", "Cards", "Player", "Bid", "Tricks"]
Game = tuple[Sequence[str], list[tuple[int, list[int], list[int]]]]
Rows = Sequence[Sequence[object]]


def game(
    seed: int, players: Sequence[str] = FOUR, sizes: Sequence[int] = SIZES, winner: str = ""
) -> Game:
    """A `winner` makes every bid, and the others none."""
    rng, hands = random.Random(seed), []
    for cards in sizes:
        takers = rng.choices(players, k=cards)
        tricks = [takers.count(name) for name in players]
        bids = [rng.choice([took, rng.randint(0, cards)]) for took in tricks]
        if winner:
            misses = [rng.choice([n for n in range(cards + 1) if n != took]) for took in tricks]
            bids = [
                t if n == winner else m for n, t, m in zip(players, tricks, misses, strict=True)
            ]
        hands.append((cards, bids, tricks))
    return players, hands


def long_rows(played: Game) -> Rows:
    players, hands = played
    return [
        [number, cards, *entry]
        for number, (cards, bids, tricks) in enumerate(hands, 1)
        for entry in zip(players, bids, tricks, strict=True)
    ]


def as_text(rows: Rows) -> bytes:
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def csv(played: Game) -> bytes:
    return as_text([LONG, *long_rows(played)])


def table(games: Iterable[Game], marks: Iterable[object], heading: str = "Date") -> bytes:
    rows = [
        [mark, *row] for each, mark in zip(games, marks, strict=True) for row in long_rows(each)
    ]
    return as_text([[heading, *LONG], *rows])


def workbook(tabs: Mapping[str, Rows]) -> bytes:
    """`tabs` has each one's rows, by name."""
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(file)
    return file.getvalue()


def tabs(games: Iterable[Game]) -> dict[str, Rows]:
    return {f"Week {n}": [LONG, *long_rows(each)] for n, each in enumerate(games, 1)}
