"""What version 1 stored, shared and exported still opens whole.

The samples were made by using that release's pages, so their `stored` and `code` never change.
`shows` and `finds` are what it then drew, as phrases and selectors. They may follow a rewording.
"""

import json
from pathlib import Path

import pytest

import ohhell_explorer as oh
from ohhell_explorer import widgets
from ohhell_explorer.engine.records.envelope import upgraded
from tests.pages.driver import Tab

HERE = Path(__file__).parent
SAMPLES = [
    sample
    for name in ("lessons.json", "pages.json")
    for sample in json.loads((HERE / name).read_text(encoding="utf-8"))
]
UNREADABLE = "could not be read"


def widget(sample):
    given = sample.get("arguments", [])
    arguments = [oh.loads(json.dumps(one)) if isinstance(one, dict) else one for one in given]
    return getattr(widgets, sample["page"])(*arguments, **sample.get("options", {}))


def missing(tab, view):
    text = tab.text()
    phrases = [phrase for phrase in view["shows"] if phrase not in text]
    return phrases + [selector for selector in view.get("finds", []) if not tab.find(selector)]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_a_saved_place_or_code_opens_as_it_did(sample):
    storage = {key: json.dumps(record) for key, record in sample.get("stored", {}).items()}
    tab = Tab(widget(sample), storage, code=sample.get("code", ""))
    assert UNREADABLE not in tab.text()
    for view in sample["views"]:
        tab.press(*view.get("press", []))
        assert tab.text(".problem") == ""
        assert missing(tab, view) == []
    assert missing(Tab(widget(sample)), sample["views"][0]), "A fresh page would pass too."


def test_a_page_would_say_that_a_sample_is_unreadable():
    assert UNREADABLE in Tab(widgets.Play(), {"play": "{"}).text()


@pytest.mark.parametrize("name", ["score-sheet.csv", "score-sheet.xlsx"])
def test_an_exported_sheet_opens(name):
    sheet = oh.read_sheet(HERE / name)
    assert not sheet.problems
    assert sheet.rules == oh.Rules(schedule=[5, 1])
    assert sheet.to_frame()[["hand", "cards", "player", "bid", "tricks"]].values.tolist() == [
        [1, 5, "Ann", 2, 2],
        [1, 5, "Zoë", 2, 3],
        [1, 5, "Cy", 0, 0],
        [2, 1, "Ann", 0, 0],
        [2, 1, "Zoë", 0, 1],
        [2, 1, "Cy", 0, 0],
    ]
    assert "Ann wins under exact, 22 to 20." in Tab(widgets.ScoreSheet(sheet)).text()


@pytest.mark.parametrize(
    ("words", "answer"), [("−3", "-3"), ("10♣", "TC"), ("You, West and East", "seats-013"), (2, 2)]
)
def test_words_that_no_sample_happens_to_hold_become_ids_too(words, answer):
    record = {"format": "ohhell", "version": 1, "kind": "lesson-scoring", "answers": [words]}
    assert upgraded(record)["answers"] == [answer]
