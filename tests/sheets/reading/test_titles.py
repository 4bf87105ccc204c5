"""Numbers above the headings, and under a heading such as "Time", are not passed over."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.sheets.sheet import Sheet
from tests.sheets.friday import EXACT, cells, joined, said, text
from tests.sheets.tables import game, read, written

LONG, WIDE = text("long"), text("wide")
SIDEWAYS = joined(zip(*cells("wide"), strict=True))


@pytest.mark.parametrize("body", [LONG, WIDE, SIDEWAYS], ids=["long", "wide", "on its side"])
@pytest.mark.parametrize("title", ["West starts on -15", "Penalty: West 15", "West owes 15"])
def test_a_title_that_might_change_the_winner_is_asked_about(title, body):
    data = f"{title}\n{body}".encode()
    sheet = oh.read_sheet(data)
    assert f"The title “{title}” in" in said(sheet.problems)
    assert Sheet.from_record(sheet.to_record()).problems
    for source in (data, sheet.to_csv()):
        assert oh.read_sheet(source, columns={title: "ignore"}).totals() == EXACT
        assert oh.read_sheet(source, columns={title: "penalty"}).totals() == EXACT | {"West": 28}
        assert oh.read_season(source, columns={title: "penalty"}).sheets[0].winners() == ("South",)
    with pytest.raises(oh.OhHellError, match="a bonus, a penalty or nothing"):
        oh.read_sheet(data, columns={title: "score"})


def test_a_number_over_a_players_columns_is_theirs():
    data = f"Handicap,,5\n{WIDE}".encode()
    assert oh.read_sheet(data).problems
    assert oh.read_sheet(data, columns={"Handicap 5": "bonus"}).totals() == EXACT | {"South": 47}


@pytest.mark.parametrize(
    "title", ["East starts on 5", "10 points for an exact bid", "Penalty for a revoke: 10"]
)
def test_one_that_cannot_is_named(title):
    sheet = read(f"{title}\n{LONG}")
    assert sheet.totals() == EXACT and f"the numbers in “{title}”" in said(sheet.notes)


@pytest.mark.parametrize(
    "title",
    [
        "Game 12",
        "Week 3 at West’s",
        "West’s house, 5 March",
        "West’s house March 5",
        "Bei West am 5. Oktober 2025",
        "3/4/2025 19:30",
        "West’s 40th at 7 pm",
        "Oh Hell #4 for 4 players",
        "Winner: West 43",
        "Totals,,42,,43,,21,,20",
    ],
)
def test_a_date_a_games_number_or_the_result_needs_no_word(title):
    assert read(f"{title}\n{WIDE}").notes == read(WIDE).notes


def test_a_number_over_a_column_of_sums_is_no_players():
    rows = [[*row, sum(map(int, row[2::2])), row[1]] for row in cells("wide")[1:]]
    data = joined([[*[""] * 10, 5], [*cells("wide")[0], "Total bid", "Total won"], *rows]).encode()
    assert oh.read_sheet(data, columns={"5": "bonus"}).totals() == EXACT


def test_the_number_in_a_players_name_is_not_points():
    assert read(f"West 2 deals first\n{WIDE.replace('West', 'West 2')}").strays == ()


def test_headings_that_come_again_at_once_do_not_make_the_first_row_a_title():
    top = ["Kuka", *(f"R{hand} {word}" for hand in range(1, 14) for word in ("Tarjous", "Tikit"))]
    lines = game(1)
    first, *rest = ([lines[s][2], *(n for each in lines[s::4] for n in each[3:])] for s in range(4))
    assert read(joined([top, first, top, *rest])).totals() == read(written(lines)).totals()


@pytest.mark.parametrize("heading", ["Time", "Place", "Table", "Rank"])
@pytest.mark.parametrize(
    "points",
    [
        lambda i: 5 * (i * i % 7),
        lambda i: 15 if i % 4 == 1 else "",
        lambda i: {9: 40, 10: 15, 11: 90}.get(i, ""),
    ],
    ids=["everyone", "one player in every hand", "most players once"],
)
def test_a_time_or_a_place_that_could_be_points_is_asked_about(heading, points):
    sheet = read(written(game(1), **{heading: list(map(points, range(52)))}))
    assert f"“{heading}” has numbers" in said(sheet.problems)


@pytest.mark.parametrize(
    ("heading", "values"),
    [("Time", [5 + i // 4 * 7 % 9 for i in range(52)]), ("Place", [*[""] * 48, 2, 1, 4, 3])],
)
def test_one_that_looks_the_part_is_not(heading, values):
    assert read(written(game(1), **{heading: values})).strays == ()


@pytest.mark.parametrize("layout", ["long", "wide", "spreadsheet"])
@pytest.mark.parametrize("name", ["South (+50)", "South +50", "South (5)", "South 50"])
def test_a_number_beside_a_name_gives_both_results_until_it_is_counted(name, layout):
    sheet = read(text(layout).replace("South", name))
    assert sheet.winners() == ("West",) and f"Not counted: “{name}”" in said(sheet.notes)
    assert f"if the “{name}” in row" in str(sheet.verdict())
    assert oh.read_sheet(sheet.to_csv()).strays == sheet.strays
    counted = sheet.correct(1, adjustments={name: 50})
    assert counted.winners() == (name,) and not counted.strays
    assert not oh.read_sheet(counted.to_csv()).strays
