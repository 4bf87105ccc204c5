"""Questions and marks that format 1 of the room's file stored in English."""

import json
from dataclasses import replace

import pytest

import ohhell_explorer as oh
from ohhell_explorer.pages.course.tracked import tasks_in
from ohhell_explorer.room.questions.seat_polls import AllowedPoll, MovePoll
from ohhell_explorer.room.questions.slide_polls import HookPoll, ScorePoll, TrickPoll
from ohhell_explorer.room.questions.stored import StoredQuestion
from ohhell_explorer.room.storage.marks_v1 import exported, upgraded
from ohhell_explorer.teaching.marks import by_idea
from tests.released.test_room_file import EXPORT, HERE, old_file, opened  # noqa: F401
from tests.room.lesson import turn_to

QUESTIONS = json.loads((HERE / "room-questions-v1.json").read_text(encoding="utf-8"))
POLLS = {"trick": TrickPoll, "hook": HookPoll, "allowed": AllowedPoll}


@pytest.mark.parametrize("old", QUESTIONS, ids=lambda old: f"{old['kind']}-{old['key']}")
def test_each_kind_of_question_is_known_again_and_has_the_same_facts(old):
    hand, kind = oh.loads(old["hand"]), old["kind"]
    poll = ScorePoll(hand, old["name"]) if kind == "score" else POLLS.get(kind, MovePoll)(hand)
    assert poll.old_key == old["key"]

    ((*_, saved),) = upgraded([("question", "", old["key"], old["stored"])])
    question = StoredQuestion.from_record(saved)
    assert question.kind == kind
    assert question.title == old["stored"]["title"]
    verdicts = {c: [question.words_for(c), *verdict] for c, verdict in question.verdicts.items()}
    assert verdicts == old["stored"]["verdicts"]
    if poll.can_judge:
        assert replace(question, slide=None) == replace(poll.stored(), slide=None)


def work(pupils):
    """What an export says of the answers and exercises that each pupil began."""
    fields = "idea", "title", "wrong", "solved", "answer"
    return {
        pupil["nickname"]: sorted(
            [mark.get(field, "") for field in fields]
            for mark in pupil["answers"] + pupil["exercises"]
            if mark["wrong"] or mark["solved"]
        )
        for pupil in pupils
    }


def test_every_answer_and_exercise_is_there_and_no_day_is_made_up(opened):  # noqa: F811
    assert work(opened.room.marking.exported()) == work(EXPORT["pupils"])
    assert [day.text for day in opened.marks().find(".days tbody th")] == ["Day not known"]


def test_an_old_answer_outlasts_a_rewording(opened, monkeypatch):  # noqa: F811
    monkeypatch.setattr(TrickPoll, "prompt", "Whose trick is it?")
    before = opened.room.marks()
    teacher = opened.slides().do("teach", "preset", "oh-hell").do("set_phones", "slides")
    turn_to(teacher, "trumped?")
    (poll,) = opened.room.slideshow.polls
    assert opened.room.answers.tally(poll) == {"TS": 2, "JC": 1}
    assert opened.room.answers.is_closed(poll)
    assert opened.room.marks() == before


def test_scoring_slides_become_one_question_each_and_the_challenge_counts(opened):  # noqa: F811
    marks = opened.room.marks()
    assert [mark.wrong for mark in marks["Ben"] if mark.idea == "scoring"] == [1, 1]
    challenges = [m for own in marks.values() for m in own if m.task.startswith("challenge/")]
    assert len(challenges) == 5 and any(mark.attempts for mark in challenges)
    assert not any(mark.wrong for mark in challenges), "The coach's verdict was not kept"


def test_the_order_of_old_entries_says_which_work_was_later(lesson):
    asked = next(old["stored"] for old in QUESTIONS if old["kind"] == "hook")
    wrong = next(choice for choice, (_, right, _) in asked["verdicts"].items() if not right)
    solved = [
        {"idea": task.idea, "task": f"bidding/{task.name}", "wrong": 0, "solved": True}
        for task in tasks_in("bidding")
    ]
    votes = [("answer", pupil, key, wrong) for pupil in ("id-Ada", "id-Ben") for key in "ab"]
    entries = [("question", "", key, asked) for key in "ab"]
    entries += [
        ("marks", "id-Ben", "bidding", solved),
        *votes,
        ("marks", "id-Ada", "bidding", solved),
    ]
    lesson.phones("Ada", "Ben")
    for kind, pupil, key, value in upgraded(entries):
        lesson.run(lesson.room.store.write, kind, key, value, pupil)
    lesson.restart()
    states = {name: by_idea(marks)["hook"].state for name, marks in lesson.room.marks().items()}
    assert states == {"Ada": "done", "Ben": "stuck"}


def test_an_old_export_gives_the_same_work(lesson):
    pupils = {f"id-{pupil['nickname']}": pupil for pupil in EXPORT["pupils"]}
    lesson.phones(*(pupil["nickname"] for pupil in pupils.values()))
    for kind, pupil, key, value in exported(pupils):
        lesson.run(lesson.room.store.write, kind, key, value, pupil)
    lesson.restart()
    assert work(lesson.room.marking.exported()) == work(EXPORT["pupils"])


def test_a_damaged_entry_is_passed_on_as_it_is():
    entries = [
        ("question", "", "k", {"title": "?"}),
        ("marks", "p", "k", 3),
        ("sitting", "", "challenge-", 1),
    ]
    assert upgraded(entries) == entries
