"""Any game in any layout reads true, and no damage to a file gets past `OhHellError`."""

import csv
import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ohhell_explorer as oh
from ohhell_explorer.engine.scoring import SCHEMES
from tests.sheets.friday import SAMPLES, cells, workbook

NAMES = [
    "Ann",
    "Mary Jo",
    "O'Neil",
    "Jean-Luc",
    "Zoë",
    "李明",
    "محمد",
    "Оля",
    "Max",
    "Lee, B",
    "<b>",
]


@st.composite
def games(draw):
    """The players, and for each hand its cards, bids and tricks."""
    players = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=7, unique=True))
    hands = []
    for cards in draw(st.lists(st.integers(1, 7), min_size=1, max_size=6)):
        takers = [draw(st.sampled_from(players)) for _ in range(cards)]
        hands.append((cards, {p: (draw(st.integers(0, cards)), takers.count(p)) for p in players}))
    return players, hands


def laid_out(draw, players, hands):
    case = draw(st.sampled_from([str, str.upper, str.lower]))
    bid = case(draw(st.sampled_from(["Bid", "Call", "Tricks bid", "Contract"])))
    took = case(draw(st.sampled_from(["Tricks", "Won", "Took", "Tricks taken", "Made"])))
    layout = draw(st.sampled_from(["long", "wide", "stacked"]))
    if layout == "long":
        order = draw(st.permutations(range(5)))
        rows = [[n, c, p, *hand[p]] for n, (c, hand) in enumerate(hands, 1) for p in players]
        rows = [[row[i] for i in order] for row in [["Hand", "Cards", "Player", bid, took], *rows]]
        return rows[:1], rows[1:]
    rows = [[n, c, *(x for p in players for x in hand[p])] for n, (c, hand) in enumerate(hands, 1)]
    if layout == "wide":
        form = draw(st.sampled_from(["{0} {1}", "{1}: {0}", "{0} ({1})"]))
        return [
            ["Round", "Cards", *(form.format(p, w) for p in players for w in (bid, took))]
        ], rows
    names = ["", "", *(cell for p in players for cell in (p, ""))]
    return [names, ["Round", "Cards", *[bid, took] * len(players)]], rows


def saved(draw, headings, rows):
    number = draw(st.sampled_from(["{}", "{}.0", " {} ", "{},00"]))
    rows = [[number.format(c) if isinstance(c, int) else c for c in row] for row in rows]
    rows = [*headings, *draw(st.permutations([*rows, [], ["", ""]]))]
    if draw(st.booleans()):
        rows = [["Friday, at Ann's; round 2"], [], *rows, ["Total"]]
    if draw(st.booleans()):
        rows = [["", *row] for row in rows]
    separator = draw(st.sampled_from([",", ";", "\t", "|", "xlsx"]))
    if separator == "xlsx":
        return workbook(Game=rows)
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(games(), st.sampled_from(list(SCHEMES.values())), st.data())
def test_every_layout_gives_the_games_totals(game, scoring, data):
    players, hands = game
    sheet = oh.read_sheet(saved(data.draw, *laid_out(data.draw, players, hands)))
    due = {p: sum(scoring.score(*hand[p], cards) for cards, hand in hands) for p in players}
    assert sheet.totals(scoring) == due
    assert [row.cards for row in sheet.rows] == [cards for cards, _ in hands]
    assert oh.read_sheet(sheet.to_csv()) == sheet


SCRAPS = [
    *b'\0 \xff , ; " \t - / 9 0 999999999999 Total bid won Player Hand South'.split(b" "),
    b"\n",
]


def damaged(data, chance):
    for _ in range(chance.randint(1, 6)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        scrap = chance.choice([b"", chance.choice(SCRAPS), data[other : other + 30]])
        data = data[:at] + scrap + data[at + chance.choice([0, 1, 1, 8]) :]
    return data


@pytest.mark.parametrize("name", ["long", "wide", "spreadsheet", "xlsx"])
@pytest.mark.sampled
def test_a_damaged_file_is_read_or_refused(name):
    chance, outcomes = random.Random(name), set()
    xlsx = name == "xlsx"
    data = workbook(Game=cells("wide")) if xlsx else (SAMPLES / f"{name}.csv").read_bytes()
    for _ in range(60 if xlsx else 350):
        try:
            sheet = oh.read_sheet(damaged(data, chance))
        except oh.OhHellError:
            outcomes.add("refused")
            continue
        outcomes.add("faulty" if sheet.problems else "clean")
        assert all(str(finding).endswith(".") for finding in sheet.problems + sheet.notes)
        if not sheet.problems:
            assert all(sum(row.tricks) == row.size for row in sheet.played)
            assert all(winner in str(sheet.verdict()) for winner in sheet.winners())
    assert outcomes >= ({"refused"} if xlsx else {"refused", "faulty", "clean"})
