"""Sheets with slips, as earlier releases stored them, and the totals that ca91d0f gives them."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import from_code
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.widgets import ScoreSheet
from tests.pages.driver import Tab
from tests.sheets.friday import SAMPLES

RELEASED = json.loads((SAMPLES / "released-with-slips.json").read_text("utf-8"))
SHEETS = RELEASED["sheets"]


def opened(name):
    sample = SHEETS[name]
    exports = [oh.read_sheet(sample["csv"].encode())] if "csv" in sample else []
    return [Sheet.from_record(sample["record"]), *exports]


@pytest.mark.parametrize("name", SHEETS)
def test_the_results_are_the_same_and_stay_so(name):
    for sheet in opened(name):
        assert sheet.totals() == SHEETS[name]["totals"]
        assert sheet.totals("basic") == SHEETS[name]["basic"]
        assert Sheet.from_record(sheet.to_record()) == oh.read_sheet(sheet.to_csv()) == sheet


@pytest.mark.parametrize("name", [name for name in SHEETS if "miscopied" in name])
def test_the_written_cell_comes_back_and_can_be_mended(name):
    column, wrong, right = ("score", 18, 8) if name.endswith("score") else ("total", 32, 22)
    for sheet in opened(name):
        assert getattr(sheet.row(4).entries[0], column) == wrong
        mended = sheet.correct(4, **{f"{column}s": {"Ivy": right}})
        assert (mended.totals(), mended.differences) == (SHEETS[name]["totals"], [])


def test_an_uncounted_number_is_still_doubted():
    assert "“Ivy -30” in row 2 counts, Max wins" in opened("a stray")[0].verdict().doubt


def test_an_open_correction_and_a_removed_hand_keep_their_points():
    page = RELEASED["page"]
    tab = Tab(ScoreSheet(), {"score-sheet": json.dumps(page["record"])})
    assert tab.press("Save").widget.sheet.totals() == page["totals"]
    assert tab.press("Put it back").widget.sheet.totals() == page["whole"]


def test_only_an_export_that_needs_it_has_a_newer_format():
    plain = Sheet.start(["Ann", "Bob", "Cy"])
    sheets = plain, plain.correct(1, adjustments={"Ann": -5}), opened("miscopied score")[0]
    codes = (sheet.to_csv().decode().splitlines()[1].split(",")[8] for sheet in sheets)
    assert [from_code(code)["version"] for code in codes] == [1, 2, 3]
