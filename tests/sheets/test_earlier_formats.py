"""Sheets with slips, as earlier releases stored them, and the totals that ca91d0f gives them."""

import copy
import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codec import write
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


@pytest.mark.parametrize(
    ("entries", "formula", "total"),
    [
        # Each total would pass for one that leaves its penalty out.
        ([[1, 1, -10, None, 7], [1, 0, 0, None, 9], [1, 1, 0, None, -1]], None, 5),
        ([[1, "unknown", 15, None, -4], [1, 1, 0, None, 11]], oh.Scoring(), 22),
        ([[1, 1, -10, 21, None], [0, 0, 0, 10, None]], oh.Scoring(), 21),
    ],
)
def test_a_penalty_counts_once_however_the_numbers_look(entries, formula, total):
    record = copy.deepcopy(SHEETS["miscopied score"]["record"])
    others = [[0, "unknown", 0, None, None]] * (len(record["players"]) - 1)
    record["hands"] = [
        {"number": n, "cards": 3, "dealer": None, "entries": [entry, *copy.deepcopy(others)]}
        for n, entry in enumerate(entries, 1)
    ]
    record["own"] |= {"formula": write(formula), "last_row": [None] * len(record["players"])}
    sheet = Sheet.from_record(record)
    for again in (sheet, Sheet.from_record(sheet.to_record()), oh.read_sheet(sheet.to_csv())):
        assert again.totals()["Ivy"] == total
        assert again.correct(2, adjustments={"Ivy": -3}).totals()["Ivy"] == total - 3
