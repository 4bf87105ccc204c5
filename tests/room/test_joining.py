"""Joining, names, and what a phone may not do."""

import csv
import io

import pytest

from ohhell_explorer.room import roster
from tests.room.lesson import turn_to


def names(lesson):
    return list(lesson.room.roster.names.values())


def test_a_nickname_is_all_that_is_asked_and_the_teacher_sees_it(lesson):
    teacher, phone = lesson.slides(), lesson.phone("a")
    assert [field["name"] for field in phone.find("input")] == ["nickname"]
    assert "You’re in" in phone.do("join", {"nickname": "  Ada \n L "}).text()
    assert teacher.text(".name-chips") == "Ada L"
    assert "1 here" in teacher.text()
    assert lesson.phone("a").text(".nickname") == "Ada L", "A second tab is the same pupil"


def test_names_that_look_alike_are_told_apart(lesson):
    for number, name in enumerate(["Sam", "sam", "S\u200bam", "Sam 2", "Ｓａｍ", "\u202eSam"]):
        lesson.phone(str(number), name)
    assert names(lesson) == ["Sam", "sam 2", "Sam 3", "Sam 2 2", "Ｓａｍ 4", "Sam 5"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (" \u200b", "Type a nickname"),
        ("x" * 17, "16 characters"),
        ("you", "confusing"),
        ("BOT 2", "confusing"),
        (["Ada"], "nickname"),
    ],
)
def test_a_nickname_is_refused_with_the_cause(lesson, typed, why):
    assert why in lesson.phone("a", typed).text(".problem")
    assert not names(lesson)


def test_a_full_class_says_so(lesson, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PUPILS", 1)
    assert "The class is full" in lesson.phones("Ada", "Ben")[1].text(".problem")


def test_a_nickname_stays_text_on_every_screen_and_in_the_csv(lesson):
    teacher = lesson.slides()
    phones = lesson.phones("<i>x</i>", "=1+1", '"a",b')
    teacher.do("class_panel", True).do("deal", False)
    marks = lesson.marks().do("download_marks")
    for screen in (teacher, marks, *phones):
        assert not screen.find("i")
    assert "<i>x</i>" in teacher.text(".people")
    rows = csv.reader(io.StringIO(marks.download))
    assert sorted(row[0] for row in list(rows)[1:]) == ['"a",b', "'=1+1", "<i>x</i>"]


def test_a_closed_door_keeps_out_only_newcomers(lesson):
    teacher, (ada,) = lesson.slides(), lesson.phones("Ada")
    teacher.do("allow_joining", False)
    late = lesson.phone("late", "Ben")
    assert "The door is closed" in late.text("h2")
    assert names(lesson) == ["Ada"]
    ada.close()
    assert "You’re in" in lesson.phone("id-Ada").text()
    teacher.do("allow_joining", True)
    assert late.find("[name=nickname]")


def test_the_teacher_renames_and_removes(lesson):
    teacher, (ada, ben) = lesson.slides(), lesson.phones("Ada", "Ben")
    turn_to(teacher, "trick?")
    ben.press("West")
    teacher.do("rename", "id-Ada", {"nickname": "ben"})
    assert ada.text(".nickname") == "ben 2"
    teacher.do("remove", "id-Ben")
    assert ben.find("[name=nickname]")
    assert "0 of 1 answered" in teacher.text()
    lesson.restart()
    assert lesson.room.marks() == {"ben 2": []}


def test_a_phone_has_none_of_the_teachers_actions_and_no_say_in_storage(lesson):
    teacher, (ada, _) = lesson.slides(), lesson.phones("Ada", "Ben")
    before = lesson.room.settings, teacher.html
    for action in (["next"], ["remove", "id-Ben"], ["pause", True], ["paste", {}], ["refresh"]):
        ada.do(*action, stored={"title": '{"polite": true}'})
    ada.do("send_plotly").do("join", {"nickname": "Eve"})
    assert (lesson.room.settings, teacher.html) == before
    assert {message["kind"] for message, _ in ada.sent} == {"done"}
    assert not ada.storage


def test_the_schools_title_reaches_the_phones(lesson):
    teacher, (ada,) = lesson.slides(), lesson.phones("Ada")
    teacher.do("set_title", True)
    assert "Oh Pshaw" in ada.text()
    assert "Hell" not in ada.text()
