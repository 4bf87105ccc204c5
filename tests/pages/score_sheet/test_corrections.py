"""Correcting a sheet on the page, and changes of plan at the table."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.teaching.rules.saved import id_of
from ohhell_explorer.widgets import ScoreSheet
from tests.pages.driver import Tab
from tests.pages.score_sheet.test_nothing_lost import mid_hand, whist
from tests.pages.score_sheet.test_score_sheet import SCORE, boxes, opened, reloaded, table, totals
from tests.sheets.friday import text
from tests.sheets.tables import written
from tests.sheets.test_corrections import (
    ADA_5,
    LINES,
    POINTS,
    RESULT,
    TOTALS,
    bumped,
    with_last_row,
)

SHOWN = [str(total).replace("-", "−") for total in RESULT.values()]


def kept(sheet):
    return Tab(ScoreSheet()).do("upload", "sheet", buffers=[sheet.to_csv()])


@pytest.mark.parametrize(("column", "numbers"), [("score", POINTS), ("total", TOTALS)])
def test_a_note_leads_to_the_cell_that_it_names(column, numbers):
    tab = opened(with_last_row(written(LINES, **{column: bumped(numbers)})))
    assert f"wrote {numbers[ADA_5] + 10}" in tab.text(".sheet-grid .entry.wrong")
    [field] = tab.press("Correct it").find(".pad-said input")
    assert (field["value"], f"set_{column}" in field["data-change"]) == (
        str(numbers[ADA_5] + 10),
        True,
    )
    tab = reloaded(tab.do(f"set_{column}", 0, str(numbers[ADA_5]))).press("Save")
    assert (totals(tab), tab.widget.sheet.differences) == (SHOWN, [])


def test_the_last_row_is_corrected():
    tab = opened(with_last_row(written(LINES, Score=POINTS), RESULT | {"Ada": 500}))
    assert "Ada’s final total" in tab.text("details[open]")
    assert "not “lots”" in tab.do("set_final", 0, "lots").text(".problem")
    assert totals(tab.do("set_final", 0, str(RESULT["Ada"]))) == SHOWN


@pytest.mark.parametrize("numbers", [TOTALS, bumped(TOTALS)])
def test_a_hand_among_running_totals_is_removed_and_put_back(numbers):
    tab = opened(with_last_row(written(LINES, Total=numbers)))
    tab.press("Correct hand 5", "Remove this hand")
    assert tab.widget.sheet.totals()["Ada"] == RESULT["Ada"] - POINTS[ADA_5]
    tab.press("Correct hand 1").do("set_extra", 0, "-4").press("Save")
    sheet = reloaded(tab).press("Put it back").widget.sheet
    assert (sheet.totals(), sheet.differences) == (RESULT | {"Ada": RESULT["Ada"] - 4}, [])


def test_ending_the_game_keeps_a_penalty_on_the_open_hand():
    tab = mid_hand().do("set_extra", 0, "-10").press("End the game here")
    assert "of hand 2 still count, in hand 1" in tab.text()
    assert totals(tab) == ["2", "0", "10"]
    assert totals(reloaded(tab).press("Carry on", *"00", SCORE)) == ["12", "0", "20"]


@pytest.mark.parametrize("elsewhere", ["Correct hand 2", "Correct hand 1", "Put it back"])
def test_an_unsaved_correction_is_not_dropped_by_a_tap_elsewhere(elsewhere):
    tab = opened(text("long")).press("Correct hand 5", "Remove this hand")
    written = boxes(tab.press("Correct hand 1", "South’s bid: 2", "1"))
    assert boxes(tab.press(elsewhere)) == written
    assert ("hand 1 are not saved" in tab.text()) == (elsewhere != "Correct hand 1")
    assert tab.press("Cancel", "Correct hand 2").text(".pad-felt h2") == "Correct hand 2"


@pytest.mark.parametrize("change", [("scoring", "exact"), ("preset", "oh-hell")])
def test_rescoring_a_finished_game_does_not_restart_it(change):
    tab = reloaded(kept(whist((1, 0, 0), (2, 0, 1))).do("set_rule", *change))
    assert (tab.find(".score-pad"), len(tab.widget.sheet.rows)) == ([], 2)
    assert tab.text(".sheet-verdict h2").startswith("Bob wins under exact")


def test_more_lives_do_bring_a_finished_game_back():
    assert kept(whist((3, 0, 0))).do("set_rule", "lives", 5).find(".score-pad")


@pytest.mark.parametrize("played", [0, 1])
def test_a_newcomer_is_dealt_no_more_than_goes_round(played):
    tab = kept(whist(*[(0, 0, 0)] * played, lives=14)).do("join", {"name": "Di"})
    assert "gives 4 players only 5 cards each" in tab.text()
    sheet = reloaded(tab).widget.sheet
    for _ in range(14):
        hand = sheet.pending
        assert hand.cards <= 5
        tricks = {"Ann": hand.cards, "Bob": 0, "Cy": 0, "Di": 0}
        sheet = sheet.correct(hand.number, bids=tricks, tricks=tricks)


def test_a_double_tap_on_join_seats_one_player():
    tab = table().do("join", {"name": "Di"})
    for again in ("Di", ""):
        assert not tab.do("join", {"name": again}).find(".problem")
    assert len(tab.widget.sheet.players) == 4


def test_a_misdealt_hand_is_removed_in_mid_game_and_the_schedule_goes_on():
    tab = table("5 4 3 2").press(*"220", *"230", SCORE, *"000", *"400", SCORE, *"11")
    written = boxes(tab)
    tab = reloaded(tab.press("Correct hand 1", "Remove this hand"))
    assert (boxes(tab), totals(tab)) == (written, ["10", "0", "10"])
    tab.press("0", *"111", SCORE)
    assert tab.text(".pad-felt header h2, .pad-felt header b") == "Hand 4 of 4 2 cards each"
    assert [row.cards for row in tab.press("Put it back").widget.sheet.rows] == [5, 4, 3, 2]


def test_a_sheet_with_its_own_formula_is_compared_with_a_saved_scheme():
    saved = oh.Scoring(bonus=7, per_miss=3)
    tab = opened(written(LINES, Score=POINTS)).do("name_own", id_of(saved), {"name": "Gran’s"})
    assert "Gran’s" in tab.text("select[aria-label='Compare with']")
    tab.do("compare", id_of(saved))
    assert "Gran’s" in tab.text(".sheet-verdict")
    assert "Gran’s" in tab.text("table.grid thead")


def test_a_hand_that_is_put_back_leaves_every_cell_as_it_was():
    # The slip in the last row is worth as much as the hand, so removing it moves no sum.
    cells = "1,1,0,0,10,0,1,0\n2,2,0,0,10,2,2,12\n3,3,0,0,10,3,3,13\nTotal,,,,20,,,25"
    headings = "Hand,Cards,Al bid,Al won,Al score,Bo bid,Bo won,Bo score"
    sheet = oh.read_sheet(f"{headings}\n{cells}".encode())
    tab = Tab(ScoreSheet()).do("upload", "game.csv", buffers=[sheet.to_csv()])
    tab.do("correct", 2).press("Remove this hand")
    assert Tab(ScoreSheet(), tab.storage).press("Put it back").widget.sheet == sheet
