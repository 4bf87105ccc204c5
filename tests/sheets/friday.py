"""The game on the sample sheets, and ways to write it down again."""

import io
from pathlib import Path

import openpyxl

SAMPLES = Path(__file__).parent / "samples"
PLAYERS = ("South", "West", "North", "East")
TOTALS = {
    "exact": (42, 43, 21, 20),
    "basic": (44, 43, 23, 21),
    "romanian": (21, 22, 8, 7),
    "wizard": (90, 100, 20, 10),
}
EXACT = dict(zip(PLAYERS, TOTALS["exact"], strict=True))


def text(name):
    return (SAMPLES / f"{name}.csv").read_text(encoding="utf-8-sig")


def cells(name):
    return [line.split(";" if name == "spreadsheet" else ",") for line in text(name).splitlines()]


def joined(rows, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in rows) + "\n"


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append([int(c) if isinstance(c, str) and c.isdigit() else c for c in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def said(findings):
    return " ".join(map(str, findings))
