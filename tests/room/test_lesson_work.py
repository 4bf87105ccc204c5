"""Phones set free on lessons and puzzles."""

import ohhell_explorer as oh
from ohhell_explorer.pages.course.lessons import lesson_content
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.widgets import Lesson
from tests.pages.driver import Tab


def set_free(lesson, *names):
    teacher = lesson.slides().press("Class · 0", "Work on their own")
    return teacher, *lesson.phones(*names)


def test_a_lesson_in_the_room_is_the_same_page_and_keeps_its_place(lesson):
    _, ada = set_free(lesson, "Ada")
    assert [title.get_text() for title in ada.find(".set-work b")] == [
        "Tricks",
        "Trumps",
        "Bidding",
    ]
    ada.do("open_work", "trumps").do("go_to", 2)
    assert ada.text(".stage") == Tab(Lesson("trumps")).do("go_to", 2).text(".stage")
    lesson.restart()
    assert lesson.phone("id-Ada").text(".stage") == ada.text(".stage")


def test_every_lesson_that_can_be_set_opens(lesson):
    teacher, ada = set_free(lesson, "Ada")
    for name in TRACKED:
        teacher.do("set_lesson", name, True)
        assert ada.do("open_work", name).find(".felt")
        assert not ada.find(".paste, .problem")


def test_a_link_in_a_lesson_leads_only_to_what_is_set(lesson):
    _, ada = set_free(lesson, "Ada")
    assert "Lesson 2" in ada.do("follow", "/room/02-trumps.ipynb").text(".trail")
    assert ada.do("follow", "/room/04-scoring.ipynb").find(".set-work")
    assert "work: must be" in ada.do("open_work", "scoring").text(".problem")


def test_the_teacher_sees_who_is_stuck_on_their_own_puzzle(lesson):
    teacher, ada, ben = set_free(lesson, "Ada", "Ben")
    hand = oh.Hand.from_cards(
        {"You": "AD QD 3C", "West": "KD 9D 8S", "North": "KS 7H 6D", "East": "QS AH JD"},
        dealer="You",
    )
    puzzle = oh.Puzzle(hand.move(1, 0, 0, 3, "9D", "6D", "JD"))
    assert teacher.do("add_puzzles", {"puzzles": "nonsense"}).find(".problem")
    teacher.do("add_puzzles", {"puzzles": f"http://anywhere/#{oh.share(puzzle)}"})
    for name in ("tricks", "trumps", "bidding"):
        teacher.do("set_lesson", name, False)
    marks = lesson.marks()
    ada.do("play", "3C").do("play", "3C")
    assert "1 on following suit" in marks.text(".class-finding")
    assert [row["data-key"] for row in marks.find("tbody:has(.stuck-at)")] == ["Ada"]
    assert not any("stuck" in frame["html"].lower() for frame in ada.frames + ben.frames)


def test_a_solved_exercise_is_counted_on_the_phone_and_in_the_marks(lesson):
    _, ada = set_free(lesson, "Ada")
    steps = lesson_content("trumps").steps
    index = next(i for i, step in enumerate(steps) if step.exercise.choices)
    ada.do("open_work", "trumps").do("go_to", index).do("answer", steps[index].exercise.best)
    assert "1 of" in ada.press("‹ All the work").find(".set-work small")[1].get_text()
    assert sum(mark.solved for mark in lesson.room.marks()["Ada"]) == 1


def test_a_tap_on_a_lesson_that_has_been_closed_does_nothing(lesson):
    teacher, ada = set_free(lesson, "Ada")
    stale = ada.do("open_work", "bidding").turn
    teacher.do("deal", False)
    before = lesson.room.tables
    ada.do("bid", 1, turn=stale).do("go_to", 3, turn=stale)
    assert lesson.room.tables == before
