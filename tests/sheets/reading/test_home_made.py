"""Home-made spreadsheets, whose rows and columns are not all the game, nor in its order."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.scoring import SCHEMES
from tests.sheets.friday import joined, said
from tests.sheets.tables import NAMES, game, read, running, scored, sums, written

LINES = game(1)
EXACT = scored(LINES, SCHEMES["exact"].score)
TOTALS = sums(LINES, EXACT)
BIDS, TRICKS = ([line[at] for line in LINES] for at in (3, 4))
RUNNING = running(LINES, EXACT)


def table(first=("Round", "Cards"), hands=13, **columns):
    """The names, the headings under them, and a row for each hand."""
    columns = columns or {"Bid": BIDS, "Won": TRICKS, "Score": EXACT}
    names = [cell for name in NAMES for cell in (name, *[""] * (len(columns) - 1))]
    rows = [
        [*LINES[at][2 - len(first) : 2], *(c[at + i] for i in range(4) for c in columns.values())]
        for at in range(0, 4 * hands, 4)
    ]
    return [[*[""] * len(first), *names], [*first, *[*columns] * 4], *rows]


@pytest.mark.parametrize(
    "columns",
    [
        {"Bid": BIDS, "Won": TRICKS, "Total": RUNNING},
        {"Bid": BIDS, "Won": TRICKS, "Score": EXACT, "Total": RUNNING},
        {"Bid": BIDS, "Score": RUNNING},
    ],
)
def test_running_totals_show_the_order_of_play(columns):
    names, headings, *hands = table(["Cards"], **columns)
    sheet = read(joined([names, headings, *reversed(hands)]))
    assert sheet == read(joined([names, headings, *hands]))
    assert sheet.totals() == TOTALS and "the other way round" in said(sheet.notes)

    counting_down = table(["Round"], 7, **columns)
    assert read(joined(counting_down)).totals() == sums(LINES, EXACT[:28])


def test_totals_that_follow_no_formula_keep_their_order():
    points = [n + i * i % 7 for i, n in enumerate(EXACT)]
    for more in ({}, {"Won": TRICKS}):
        sheet = read(joined(table(Bid=BIDS, **more, Total=running(LINES, points))))
        assert sheet.totals() == sums(LINES, points)


def beside(*cells):
    return read(joined([*row, *more] for row, more in zip(table(), [[], *cells], strict=True)))


def test_a_column_after_everyones_is_not_the_last_players():
    bid_in_all = [[sum(BIDS[at : at + 4])] for at in range(0, 52, 4)]
    assert beside(["Total"], *bid_in_all).totals() == TOTALS

    fined = beside(["Penalty"], [-90], *[[]] * 12)
    assert fined.totals() == TOTALS and "if the “-90” in row 3 goes to" in str(fined.verdict())

    summary = beside(["", "Player", "Total"], *(["", *each] for each in TOTALS.items()), *[[]] * 9)
    assert "“Total” has numbers" in said(summary.problems)


@pytest.mark.parametrize(("label", "row"), [("First", 2), ("Last", -1), ("Final", -1)])
def test_a_hand_with_a_word_for_its_number_is_not_passed_over(label, row):
    rows = table()
    rows[row][0] = label
    with pytest.raises(oh.OhHellError, match=f"is “{label}”, which is not a number"):
        read(joined(rows))


def test_empty_hands_that_a_formula_has_scored_are_not_counted():
    last_row = ["Total", "", *(cell for n in TOTALS.values() for cell in ("", "", n + 20))]
    empty = [[hand, 20 - hand, *["", "", 10] * 4] for hand in (14, 15)]
    sheet = read(joined([*table(), *empty, last_row]))
    assert (sheet.totals(), sheet.verdict().doubt) == (TOTALS, "")
    assert "points in hands 14 and 15 are not counted" in said(sheet.notes)


@pytest.mark.parametrize("hands", [joined(table()), joined(table(["Cards"])), written(LINES)])
def test_the_totals_may_be_listed_under_the_hands(hands):
    sheet = read(hands + joined([["Final scores"], *TOTALS.items()]))
    assert sheet.totals() == TOTALS and "Not counted" not in said(sheet.notes)

    wrong = read(hands + joined([["Final scores"], *(TOTALS | {"Ben": 999}).items()]))
    assert "999" in wrong.verdict().doubt


def test_one_remark_that_happens_to_match_a_total_is_still_named():
    assert "Not counted" in said(read(written(LINES) + f"Ben loses {TOTALS['Ben']}").notes)


def test_names_may_stand_over_pairs_and_points():
    pairs = [f"{bid}/{took}" for bid, took in zip(BIDS, TRICKS, strict=True)]
    sheet = read(joined(table(**{"b/t": pairs, "pts": RUNNING})))
    assert sheet.totals("basic") == read(written(LINES)).totals("basic")
    assert sheet.totals() == TOTALS


@pytest.mark.parametrize("points", [EXACT, RUNNING])
def test_bids_and_points_alone_read_in_any_language(points):
    sheet = read(joined(table(["Omgång", "Kort"], Bud=BIDS, Poäng=points)))
    assert (sheet.totals(), sheet.columns["Kort"]) == (TOTALS, "cards")


def test_a_heading_may_be_only_signs():
    over = [took - bid for bid, took in zip(BIDS, TRICKS, strict=True)]
    _, _, *hands = table(Bid=BIDS, Won=TRICKS, Over=over)
    headings = [f"{name} {word}" for name in NAMES for word in ("bid", "won", "+/-")]
    sheet = read(joined([["Round", "Cards", *headings], *hands]))
    assert (sheet.totals(), sheet.strays) == (TOTALS, ())


@pytest.mark.parametrize("hands", [3, 13])
def test_other_numbers_beside_the_bids_do_not_pass_for_points(hands):
    with pytest.raises(oh.OhHellError, match="Say what is in"):
        read(joined(table(hands=hands, Bid=BIDS, Zork=[i * i % 7 for i in range(52)])))


def dashed(counts):
    return [count or "–" for count in counts]


@pytest.mark.parametrize("first", [("Round", "Cards"), ("Round",), ()])
@pytest.mark.parametrize("tricks", [TRICKS, dashed(TRICKS)], ids=["tricks in figures", "dashed"])
def test_a_dash_is_a_zero_and_a_note_says_so(tricks, first):
    heads, rows = ["Round", "Cards", "Player", "Bid", "Tricks"], []
    for line, bid, took in zip(LINES, dashed(BIDS), tricks, strict=True):
        rows.append([*line[: len(first)], line[2], bid, took])
    sheet = read(joined([[*first, *heads[2:]], *rows]))
    assert sheet.totals() == TOTALS and "dashes in hands 1" in said(sheet.notes)


def test_dashes_for_someone_away_or_for_a_hand_to_come_are_not_zeros():
    top = "Hand,Cards,Ann bid,Ann won,Bob bid,Bob won,Cy bid,Cy won\n"
    sheet = read(top + "1,2,2,2,-,0,-,-\n2,1,0,0,1,1,0,0\n3,2,-,-,-,-,-,-")
    assert sheet.totals() == {"Ann": 22, "Bob": 21, "Cy": 10} and not sheet.pending.bids
    sheet = read(top + "1,2,2,2,-,-,1,-\n2,1,-,-,-,-,-,-")
    assert sheet.totals() == {"Ann": 12, "Bob": 10, "Cy": 0} and not sheet.pending.bids
    assert "bid is missing" in said(read(top + "1,2,2,2,,0,0,0").problems)
