"""Exports and stored records read back the same."""

import csv
import io
import itertools
import json

import openpyxl
import pytest

import ohhell_explorer as oh
from ohhell_explorer.sheets.sheet import Sheet
from tests.sheets.friday import SAMPLES


def kept(names, rules):
    sheet = Sheet.start(names, names[1], rules)
    nothing = dict.fromkeys(names, 0)
    sheet = sheet.correct(1, bids=nothing, tricks=nothing | {names[0]: sheet.pending.cards})
    return sheet.correct(2, bids={names[2]: 1})


AWKWARD = ["=1+1", "<b>", "-Bob", "'=x", "@a", 'Jo "J", Jr; |', "007"]
SHEETS = {
    "read": oh.read_sheet(SAMPLES / "spreadsheet.csv"),
    "faulty": oh.read_sheet(SAMPLES / "slip.csv"),
    "just started": Sheet.start(["Ann", "Bob", "Cy"]),
    "off the schedule": Sheet.start(["Ann", "Bob", "Cy"]).correct(1, cards=26),
    "awkward names": kept(AWKWARD, oh.Rules(scoring=oh.Scoring(bonus=3, penalty=9))),
    "names like headings": kept(["Total", "Bid", "yes", "-"], oh.Rules()),
    "lives": kept(["李明", "Zoë", "محمد"], oh.Rules.preset("whist-22").replace(lives=20)),
}


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("export", [Sheet.to_csv, Sheet.to_xlsx])
def test_an_export_reads_back_the_same(name, export):
    assert oh.read_sheet(export(SHEETS[name])) == SHEETS[name]


@pytest.mark.parametrize("name", SHEETS)
def test_a_record_reads_back_the_same(name):
    sheet = Sheet.from_record(json.loads(json.dumps(SHEETS[name].to_record())))
    assert (sheet, sheet.notes) == (SHEETS[name], SHEETS[name].notes)


def test_no_name_is_exported_as_a_formula():
    sheet = SHEETS["awkward names"]
    tab = openpyxl.load_workbook(io.BytesIO(sheet.to_xlsx())).active
    assert [(cell.value, cell.data_type) for cell in tab["D"][1:8]] == [(n, "s") for n in AWKWARD]
    rows = csv.DictReader(io.StringIO(sheet.to_csv().decode("utf-8-sig")))
    assert {row["Player"][0] for row in rows} == set("'<J0")


def test_a_damaged_rules_code_is_not_passed_over():
    data = SHEETS["lives"].to_csv()
    start = data.index(b"OH1-")
    with pytest.raises(oh.OhHellError, match="Rules column"):
        oh.read_sheet(data[: start + 10] + data[start + 14 :])


DAMAGE = {*itertools.product(SHEETS["read"].to_record(), ["null", "99", "[[{}]]"])}


@pytest.mark.parametrize(("key", "value"), sorted(DAMAGE - {("own", "null")}))
def test_a_damaged_record_is_refused(key, value):
    with pytest.raises(oh.OhHellError):
        Sheet.from_record(SHEETS["read"].to_record() | {key: json.loads(value)})
