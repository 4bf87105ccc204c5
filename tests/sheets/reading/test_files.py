"""Sources, separators, encodings, workbooks and limits."""

import datetime
import io
import re
import subprocess
import sys
import zipfile

import pytest

import ohhell_explorer as oh
from ohhell_explorer.sheets import cells as limits
from tests.sheets.friday import EXACT, PLAYERS, SAMPLES, cells, joined, said, text, workbook
from tests.sheets.tables import read


def test_paths_bytes_and_open_files_read_alike():
    path = SAMPLES / "long.csv"
    sources = [path, str(path), path.read_bytes(), io.BytesIO(path.read_bytes())]
    for source in [*sources, io.StringIO(text("long"))]:
        assert oh.read_sheet(source).totals() == EXACT


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("no-such-sheet.csv", "“no-such-sheet.csv” cannot be read"),
        (SAMPLES, "“samples” cannot be read"),
        (None, "a path, bytes or an open file"),
        (text("long"), "StringIO"),
        (b"", "empty"),
        (b'{\n "players": ["Ann", "Bob"]}', "JSON, which is not read.*CSV, TSV or xlsx"),
        (b'[{"player": "Ann", "bid": 1}]', "JSON, which is not read"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls"),
        (bytes(range(256)), "Save it as CSV or xlsx"),
        (workbook(Game=cells("long"))[:900], "damaged or cut off"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else type(value).__name__,
)
def test_what_is_not_a_sheet_is_named(source, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.read_sheet(source)


@pytest.mark.parametrize(
    "written",
    [
        *(joined(cells("wide"), separator) for separator in ("\t", ";", " | ", " , ", "   ")),
        joined(cells("long"), " "),
        "sep=;\r" + joined(cells("long"), ";").replace("\n", "\r"),
        joined([[f"{c},0" if c.isdigit() else c for c in row] for row in cells("long")], ";"),
        joined([[f'"{line}"'] for line in text("long").splitlines()]),
        text("long").replace(",West", ",\xa0West\u200b ").replace("3,1,North", "3,1,NORTH"),
        text("long").replace("2", "２"),
    ],
    ids=range(11),
)
def test_separators_and_spellings(written):
    assert read(written).totals() == EXACT


def test_spaces_cannot_show_an_empty_cell():
    with pytest.raises(oh.OhHellError, match="commas or tabs"):
        read(joined(cells("long"), " ").replace("West 0 0", "West 0", 1))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-16", ("李明", "Zoë", "محمد", "🙂")),
        ("utf-16-be", ("李明", "Zoë", "محمد", "🙂")),
        ("utf-32", ("李明", "Zoë", "محمد", "🙂")),
        ("cp1252", ("José", "Zoë", "Søren", "Müller")),
        ("cp1252", ("Ann", "René", "Bob", "Cy")),
        ("mac_roman", ("José", "Zoë", "Søren", "Müller")),
        ("cp1251", ("Наташа", "Сергей", "Ольга", "Дмитрий")),
        ("cp1250", ("Łukasz", "Małgorzata", "Paweł", "Jędrzej")),
        ("cp1253", ("Γιώργος", "Μαρία", "Νίκος", "Ελένη")),
        ("cp932", ("さくら", "たろう", "田中", "ゆうき")),
    ],
)
def test_encodings(encoding, names):
    written = text("long")
    for old, new in zip(PLAYERS, names, strict=True):
        written = written.replace(old, new)
    # A few names are too little to tell these two by, so the reader is told.
    named = encoding if encoding == "cp932" or (encoding, names[0]) == ("cp1252", "José") else None
    sheet = oh.read_sheet(written.encode(encoding), encoding=named)
    assert written.encode(encoding).decode(sheet.encoding) == written
    assert sheet.totals() == dict(zip(names, EXACT.values(), strict=True))
    assert ("not in UTF-8" in said(sheet.notes)) == (not encoding.startswith("utf"))


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "not an encoding"), ("hex", "not an encoding"), ("utf-8", "not in “utf-8”")],
)
def test_an_encoding_that_does_not_fit_is_refused(encoding, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.read_sheet(text("long").replace("West", "Zoë").encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize("name", ["long", "wide", "spreadsheet"])
def test_workbooks(name):
    assert oh.read_sheet(workbook(Game=cells(name))).totals() == EXACT


def test_a_workbook_with_whole_rows_in_one_column():
    rows = [[line] for line in text("spreadsheet").splitlines()]
    assert oh.read_sheet(workbook(Game=rows)).totals() == EXACT


def test_the_one_tab_with_a_game_is_read_and_named():
    sheet = oh.read_sheet(workbook(Rules=[["No talking"]], Friday=cells("wide"), Spare=[]))
    assert sheet.totals() == EXACT
    assert "only “Friday” was read" in said(sheet.notes)


def test_two_games_in_a_workbook_are_not_chosen_between():
    with pytest.raises(oh.OhHellError, match="“May” and “June”"):
        oh.read_sheet(workbook(May=cells("wide"), June=cells("long")))


@pytest.mark.parametrize("value", ["=1-1", datetime.date(2025, 2, 1), True, 0.5])
def test_a_cell_that_is_not_a_count_does_not_pass_for_one(value):
    rows = cells("long")
    rows[-1][-1] = value
    [problem] = oh.read_sheet(workbook(Game=rows)).problems
    assert (problem.hand, problem.player) == (5, "East")


def repacked(change, rows=None):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Game=rows or cells("long")))) as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return data.getvalue()


def test_a_formula_whose_result_is_empty_text_is_a_blank():
    rows = [*cells("wide"), [6, 4, *['=""'] * 8]]

    def saved(xml):
        return re.sub(rb'(<c r="[A-Z]7")><f>', rb'\1 t="str"><f>', xml)

    assert oh.read_sheet(repacked(saved, rows)).totals() == EXACT
    assert oh.read_sheet(workbook(Game=rows)).problems  # never calculated, so not known


@pytest.mark.parametrize("date", [datetime.date(2025, 2, 1), "01-Feb", "2/1/2025", "Feb-01"])
@pytest.mark.parametrize("first", ["0/0", None])
def test_pairs_that_became_dates_are_named(date, first):
    rows = [["Hand", "Ann", "Bob", "Cy"], [1, date, first or date, date], [2, date, "1/0", "0/1"]]
    with pytest.raises(oh.OhHellError, match="in row 2 is a date: a spreadsheet turns"):
        oh.read_sheet(workbook(Game=rows))


def test_a_workbook_that_understates_its_size_is_read_whole():
    assert oh.read_sheet(repacked(lambda xml: xml.replace(b"A1:E21", b"A1:E5"))).totals() == EXACT


def test_a_workbook_that_unpacks_large_is_refused():
    data = repacked(lambda xml: xml + b" " * limits.MAX_UNPACKED)
    assert len(data) < 50_000
    with pytest.raises(oh.OhHellError, match="too large when unpacked"):
        oh.read_sheet(data)


def test_xml_entities_are_not_expanded():
    doctype = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet'
    with pytest.raises(oh.OhHellError, match="damaged"):
        oh.read_sheet(repacked(lambda xml: xml.replace(b"<worksheet", doctype)))


def long_game(hands, players):
    rows = [[h + 1, 1, f"P{p}", 0, int(p == 0)] for h in range(hands) for p in range(players)]
    return joined([cells("long")[0], *rows]).encode()


def test_the_largest_sheet_is_read():
    sheet = oh.read_sheet(long_game(limits.MAX_HANDS, limits.MAX_PLAYERS))
    assert sheet.totals()["P9"] == 10 * limits.MAX_HANDS


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (b"1," * limits.MAX_BYTES, "2 MB"),
        (b"1,2\n" * (limits.MAX_ROWS + 1), "5,000 rows"),
        (b"1," * (limits.MAX_COLUMNS + 1), "1,000 columns"),
        ((b"1," * 200 + b"\n") * 501, "100,000 cells"),
        (long_game(limits.MAX_HANDS + 1, 3), "200 hands"),
        (long_game(2, limits.MAX_PLAYERS + 1), "16 players"),
    ],
    ids=range(6),
)
def test_past_a_limit_is_refused(data, limit):
    with pytest.raises(oh.OhHellError, match=limit):
        oh.read_sheet(data)


def test_a_plain_sheet_loads_no_heavy_library():
    code = (
        "import sys, ohhell_explorer as oh; oh.read_sheet(sys.argv[1]).totals();"
        "print({'pandas', 'numpy', 'openpyxl'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, SAMPLES / "long.csv"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
