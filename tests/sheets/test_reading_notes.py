"""How a file was read is stored as facts, and worded in the language of whoever opens it."""

import json
import pickle

import pytest

import ohhell_explorer as oh
from ohhell_explorer.i18n import language
from ohhell_explorer.sheets.sheet import Sheet
from tests.sheets.friday import joined, said, text
from tests.sheets.reading.test_layouts import REFUSED, SAME_GAME
from tests.sheets.tables import read


@pytest.mark.parametrize("way", SAME_GAME)
def test_a_record_is_the_same_in_every_language(way, generated_language):
    cells = joined(SAME_GAME[way]) + "West loses 15\n" * (way == "comments")
    with language(generated_language):
        record = json.loads(json.dumps(read(cells).to_record()))
    sheet = read(cells)
    assert record == sheet.to_record()
    assert Sheet.from_record(record).notes == sheet.notes
    assert pickle.loads(pickle.dumps(sheet)).to_record() == record


def test_a_seasons_causes_follow_the_language(generated_language):
    cause = "No bids and tricks were found"
    with language(generated_language):
        season = oh.read_season([REFUSED[cause].encode()])
        assert cause not in said(season.problems)
    assert cause in said(season.problems)


def test_notes_that_were_stored_in_english_still_open():
    record = read(text("long")).to_record() | {"notes": ["Read as it was."]}
    assert "Read as it was." in said(Sheet.from_record(Sheet.from_record(record).to_record()).notes)


@pytest.mark.parametrize("note", [5, [], ["no-such"], ["pairs", 1], ["roles", ["A", "B"]], [[]]])
def test_a_damaged_note_is_refused(note):
    with pytest.raises(oh.OhHellError, match="damaged"):
        Sheet.from_record(read(text("long")).to_record() | {"notes": [note]})
