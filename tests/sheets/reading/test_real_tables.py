"""Penalties, players who come and go, sheets without tricks, and large tables."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.sheets.sheet import Sheet
from tests.sheets.friday import EXACT, cells, joined, said, text
from tests.sheets.reading.test_layouts import SAME_GAME
from tests.sheets.tables import game, read, running, scored, sums, written

LINES = game(1)
POINTS = scored(LINES, SCHEMES["exact"].score)
FINE = [-20 * (place == 9) for place in range(len(LINES))]
FINED = [a + b for a, b in zip(POINTS, FINE, strict=True)]
WIDE, SPREADSHEET = cells("wide"), cells("spreadsheet")


def assert_kept(sheet):
    again = oh.read_sheet(sheet.to_csv())
    assert (again, again.totals()) == (sheet, sheet.totals())
    assert Sheet.from_record(sheet.to_record()) == sheet


@pytest.mark.parametrize(
    "columns",
    [
        {"Adjustment": FINE},
        {"Penalty": [-n or "" for n in FINE]},
        {"Penalty": FINE, "Score": FINED},
        {"Bonus/penalty": FINE, "Score": POINTS},
        {"Penalty points": FINE, "Total": running(LINES, FINED)},
        {"Penalty": FINE, "Total": running(LINES, POINTS)},
        {"Score": POINTS, "Penalty": FINE, "Total": running(LINES, FINED)},
    ],
    ids=range(7),
)
def test_a_penalty_in_a_column_counts_once(columns):
    sheet = read(written(LINES, **columns))
    assert (sheet.totals(), sheet.differences) == (sums(LINES, FINED), [])
    assert (
        sheet.totals("basic")["Ben"]
        == sums(LINES, scored(LINES, SCHEMES["basic"].score))["Ben"] - 20
    )
    assert "Ben’s penalties and bonuses count as written: −20 in hand 3." in said(sheet.notes)
    assert_kept(sheet)


def west(label, cell, others=("", "", "")):
    return [label, "", "", others[0], "", "", cell, "", "", others[1], "", "", others[2]]


@pytest.mark.parametrize(
    "rows",
    [
        [*WIDE, ["Penalty", "", "", "", "", 5]],
        [*WIDE[:3], ["Bonus", "", "", "", -5], *WIDE[3:]],
        [*WIDE[:3], [2, "Penalty for a revoke", "", "", -5], *WIDE[3:]],
        [*cells("long"), ["Penalty", "", "West", "", 5]],
        [*cells("long"), [2, "", "West", "penalty", 5]],
        [*SPREADSHEET, west("Penalty", -5)],
        [
            [*row, *more]
            for row, more in zip(
                SAME_GAME["a row for each player"],
                [("Penalty", "Total"), ("", 42), (5, 38), ("", 21), ("", 20)],
                strict=True,
            )
        ],
        [*SPREADSHEET[:-1], west("Penalty", 5), west("Total", 38, (42, 21, 20))],
        [*SPREADSHEET[:-1], west("Penalty", 38, (42, 21, 20))],
    ],
    ids=range(9),
)
def test_a_penalty_in_a_row_counts_once(rows):
    sheet = read(joined(rows))
    assert (sheet.totals(), sheet.differences) == (EXACT | {"West": 38}, [])


def test_a_bonus_for_each_made_bid_is_the_scoring_and_not_added_to_it():
    bonus = [10 * (line[3] == line[4]) for line in LINES]
    sheet = read(written(LINES, Bonus=bonus, Score=scored(LINES, SCHEMES["basic"].score)))
    assert (sheet.scheme(), sheet.totals("exact")) == (SCHEMES["basic"], sums(LINES, POINTS))


def test_an_extra_hand_is_not_taken_for_a_bonus():
    with pytest.raises(oh.OhHellError, match="“Extra”, which is not a number"):
        read(joined([*WIDE, ["Extra", "", *WIDE[1][2:]]]))


def test_python_writes_a_penalty_and_sits_a_player_out():
    sheet = read(text("long")).correct(2, bids={"East": "away"}, adjustments={"West": -5})
    assert sheet.totals() == EXACT | {"West": 38, "East": 10}
    frame = sheet.to_frame()
    assert (len(frame), frame["adjustment"].sum()) == (19, -5)


@pytest.mark.parametrize("away", [(2, 3), (3,), (3, 4, 5), (2, 5)])
@pytest.mark.parametrize("way", ["blank", "word", "no row", "no row or number"])
def test_a_player_joins_late_sits_out_or_leaves(away, way):
    rows = [cells("long")[0]]
    for row in cells("long")[1:]:
        if row[2] != "East" or int(row[0]) not in away:
            rows.append(row)
        elif not way.startswith("no row"):
            rows.append([*row[:3], "sat out" if way == "word" else "", ""])
    sheet = read(joined([row[way == "no row or number" :] for row in rows]))
    if away == (2, 5) and way.startswith("no row"):  # just like a file that was cut off
        assert {problem.player for problem in sheet.problems} == {"East"}
        sheet = sheet.correct(5, bids={"East": "away"})
    assert sheet.totals() == EXACT | {"East": 20 - 10 * len({2, 5} & set(away))}
    assert "East did not play hand" in said(sheet.notes)
    assert_kept(sheet)


def test_one_player_takes_anothers_place():
    sheet = read(text("long").replace("4,2,East", "4,2,Flo").replace("5,3,East", "5,3,Flo"))
    assert sheet.totals() == EXACT | {"East": 10, "Flo": 10}


def test_someone_who_played_no_hand_does_not_win():
    rows = [[*WIDE[0], "Flo bid", "Flo won"], *WIDE[1:]]
    assert read(joined(rows)).verdict("lives").result == "South and West tie under lives, on −1"


def test_blanks_are_not_absences_where_they_may_be_zeros():
    assert read(text("wide").replace(",0", ",")).problems
    assert read(text("wide").replace(",0", ",-")).totals() == read(text("wide")).totals()


def without_tricks(**columns):
    rows = [row.split(",") for row in written(LINES, **columns).splitlines()]
    return read(joined([[*row[:4], *row[5:]] for row in rows]))


MADE = [line[3] == line[4] for line in LINES]


@pytest.mark.parametrize(
    "columns",
    [
        {"Score": POINTS},
        {"Score": running(LINES, POINTS)},
        {"Total": running(LINES, POINTS)},
        {"Points": [n or "" for n in POINTS]},
        {"Made?": ["yes" if made else "no" for made in MADE]},
        {"Result": ["made" if made else "missed" for made in MADE]},
        {"Made bid": ["✓" if made else "" for made in MADE]},
        {"Hit": list(map(int, MADE))},
    ],
    ids=range(8),
)
def test_a_sheet_without_tricks_gives_what_can_be_known(columns):
    sheet = without_tricks(**columns)
    assert sheet.totals() == sums(LINES, POINTS)
    zeros = SCHEMES["reduced-zero"]
    assert sheet.totals(zeros) == sums(LINES, scored(LINES, zeros.score))
    assert sheet.winners()[0] in str(sheet.verdict())
    for refused in (sheet.totals, lambda name: sheet.with_rules(oh.Rules(scoring=name))):
        with pytest.raises(oh.OhHellError, match=r"romanian scoring needs .*’s tricks"):
            refused("romanian")
    assert_kept(sheet)


@pytest.mark.parametrize("name", SCHEMES)
def test_bids_and_scores_show_who_made_their_bid_under_any_scheme(name):
    points = scored(LINES, SCHEMES[name].score)
    sheet = without_tricks(Score=points)
    assert (sheet.totals(), sheet.differences) == (sums(LINES, points), [])
    assert sheet.totals("exact") == sums(LINES, POINTS)


def test_bids_and_scores_with_no_formula_are_totalled_and_not_rescored():
    points = scored(LINES, lambda bid, tricks, cards: 3 * cards + bid if bid == tricks else 0)
    sheet = without_tricks(Score=points)
    assert sheet.totals() == sums(LINES, points)
    assert not any(map(sheet.can_score, SCHEMES.values()))
    assert str(sheet.verdict()) == f"{sheet.verdict().result}."


def test_sixteen_players_and_twenty_six_cards():
    rows = [[1, 26, f"P{seat}", 11 if seat else 0, 1 if seat else 11] for seat in range(15)]
    sheet = read(joined([cells("long")[0], *rows, [1, 26, "Zed", 1, 1]]))
    assert (sheet.winners(), sheet.totals("wizard")["P0"]) == (("Zed",), -110)
    assert_kept(sheet)
