"""The room's file and a class's export, as version 1 wrote them. Every later version opens them."""

import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

import ohhell_explorer as oh
from tests.room.conftest import lesson  # noqa: F401
from tests.room.lesson import play_out

HERE = Path(__file__).parent
EXPORT = json.loads((HERE / "room-class-v1.json").read_text(encoding="utf-8"))


def write_version_1(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript((HERE / "room-v1.sql").read_text(encoding="utf-8"))
    return path


@pytest.fixture
def old_file(tmp_path):
    write_version_1(tmp_path / "room.sqlite")


@pytest.fixture
def opened(old_file, lesson):  # noqa: F811
    return lesson


def phone_of(opened, nickname):
    (pupil,) = (id_ for id_, name in opened.room.roster.names.items() if name == nickname)
    return opened.phone(pupil)


def tallies(room):
    work = {
        each["nickname"]: each["answers"] + each["exercises"] for each in room.marking.exported()
    }
    return {
        name: (sum(mark["solved"] for mark in marks), sum(mark["wrong"] for mark in marks))
        for name, marks in work.items()
    }


def test_both_classes_are_there_with_every_right_and_wrong_answer(opened):
    assert opened.room.store.name == "7B"
    nothing = {"Dev": (0, 0), "Eve": (0, 0)}
    assert tallies(opened.room) == {"Ada": (20, 0), "Ben": (1, 21), "Cy": (10, 8)} | nothing
    opened.marks().press("Bring it in: Class 1")
    assert {name: len(marks) for name, marks in opened.room.marks().items()} == {"Zoë": 1}


def test_the_unfinished_game_goes_on_under_the_name_of_its_rules(opened):
    phones = [phone_of(opened, pupil["nickname"]) for pupil in EXPORT["pupils"]]
    assert phones[0].text(".caption").startswith("Gran’s · Hand 2 of 3")
    assert [table.played.is_over for table in opened.room.tables.values()] == [True, False]
    play_out(phones)
    assert all(table.played.is_over for table in opened.room.tables.values())


def test_the_work_that_was_set_is_where_each_pupil_left_it(opened):
    opened.slides().do("set_phones", "lessons")
    assert "Lesson 3" in phone_of(opened, "Cy").text(".trail")
    work = phone_of(opened, "Ada").press("‹ All the work")
    assert len(work.find(".set-work b")) == 4
    assert work.find(".set-work small")[1].get_text().startswith("2 of")


def test_it_exports_every_game_that_it_did(opened):
    def games(export):
        return {oh.share(oh.loads(json.dumps(game))) for game in export["games"]}

    now = json.loads(opened.marks().press("Everything as JSON: 7B").download)
    assert len(EXPORT["games"]) == 7
    assert games(now) == games(EXPORT)
