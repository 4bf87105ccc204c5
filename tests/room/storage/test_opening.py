"""Opening a page, or connecting again, changes nothing."""

import datetime

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.room.questions import slideshow
from tests.room.lesson import play_out, turn_to

TOGETHER = to_code(to_record(oh.Rules()) | {"seats": 3, "level": "expert", "pace": "normal"})


@pytest.mark.parametrize("activity", ["slides", "lessons", "tables"])
@pytest.mark.parametrize("paused", [False, True])
def test_no_page_changes_the_file_by_being_opened(lesson, activity, paused):
    stale = dict(turn_to(lesson.slides(), "trick?").storage)
    teacher, (ada, _) = lesson.slides(), lesson.phones("Ada", "Ben")
    turn_to(teacher.do("set_title", True).do("teach", "preset", "plump"), "hook?")
    ada.press("0")
    teacher.press("Next").do("deal", False).do("set_phones", activity).do("pause", paused)
    before = lesson.entries()
    for _ in range(2):
        for screen in lesson.laptop(), lesson.slides(dict(stale)), lesson.slides(), lesson.marks():
            screen.do(None).close()
        lesson.phone("id-Ada").close()
        lesson.phone("stranger").close()
        assert lesson.entries() == before
        lesson.restart()


def test_slides_prepared_without_the_room_are_offered_and_not_lost(lesson):
    deal = oh.Hand.deal(["You", "B", "C"], 3, seed=5)
    prepared = lesson.slides(code=oh.share(deal)).storage
    teacher = lesson.slides().press("Teacher’s kit").do("worked_example")
    second = lesson.slides(dict(prepared))
    assert second.page.model.subject == teacher.page.model.subject != deal
    assert deal in second.page.model.earlier
    second.press("Show those")
    assert teacher.page.model.subject == deal
    assert not second.find(".elsewhere")


def test_the_challenges_odds_stay_hidden_through_a_restart(lesson):
    teacher, (ada, _) = turn_to(lesson.slides(), "challenge"), lesson.phones("Ada", "Ben")
    play_out([ada])
    lesson.restart()
    teacher, _ = lesson.slides(teacher.storage), lesson.phone("id-Ada")
    cy = lesson.phone("c", "Cy")
    play_out([cy])
    assert "2 of 3 finished" in teacher.text()
    assert not any("challenge-chart" in frame["html"] for frame in teacher.frames)
    play_out([lesson.phone("id-Ben")])
    assert teacher.find(".challenge-chart")
    assert not teacher.press("Back").page.room.challenge


def test_another_challenge_does_not_start_with_its_odds_up(lesson):
    teacher, _ = turn_to(lesson.slides().do("set_seed", "7"), "challenge"), lesson.phones("Ada")
    assert teacher.press("Next").find(".challenge-chart")
    assert not teacher.do("set_seed", "8").find(".challenge-chart")


def can_vote(phone):
    return bool(phone.find(".answer-buttons [data-do]"))


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize("voted", [False, True])
def test_whoever_has_seen_an_answer_has_no_vote_that_day(lesson, monkeypatch, asked, voted):
    teacher, (ada, ben) = lesson.slides(), lesson.phones("Ada", "Ben")
    turn_to(teacher, "trick").press("Ask them") if asked else turn_to(teacher, "trumped?")
    (poll,) = lesson.room.slideshow.polls
    if voted:
        ada.do("vote", next(iter(poll.choices)))
    teacher.press(*["Next"] * (1 + voted))
    late = lesson.phone("late", "Cy")
    teacher.press("Back")
    for screen in teacher, ben, late:
        assert "The answer has been shown" in screen.text()
    ben.do("vote", next(iter(poll.choices)))
    assert len(lesson.room.answers.by_pupil(poll)) == voted
    lesson.restart()
    assert not can_vote(lesson.phone("id-Ben"))
    assert can_vote(lesson.phone("absent", "Dev"))

    class Tomorrow(datetime.date):
        @staticmethod
        def today():
            return datetime.date.today() + datetime.timedelta(1)

    monkeypatch.setattr(slideshow, "date", Tomorrow)
    assert can_vote(lesson.phone("id-Ben"))


@pytest.mark.parametrize("question", ["trumped?", "score?"])
def test_a_teacher_who_looked_ahead_can_open_the_vote_again(lesson, question):
    teacher, (ada,) = lesson.slides(), lesson.phones("Ada")
    assert "Open it again" not in turn_to(teacher, question).text()
    assert "Open it again" not in teacher.press("Next").text()
    teacher.press("Back")
    assert not can_vote(ada.do("reopen"))
    assert "0 of 1 answered" in teacher.press("Open it again").text()
    assert can_vote(ada) and "Open it again" not in teacher.text()
    lesson.restart()
    assert can_vote(ada := lesson.phone("id-Ada"))
    lesson.slides().press("Next", "Back")
    assert not can_vote(ada)


def test_play_together_starts_a_whole_game_with_plays_bots(lesson):
    laptop = lesson.laptop(TOGETHER)
    assert "nobody to seat" in laptop.press("Deal").text(".problem")
    lesson.phones("Ada")
    assert "Nobody has joined" not in laptop.text()
    laptop.press("Deal")
    (table,) = lesson.room.tables.values()
    assert (table.level, len(table.occupants), table.played.rules) == ("expert", 3, oh.Rules())


def test_play_together_leaves_a_lesson_alone_until_the_deal(lesson):
    _, (ada,) = turn_to(lesson.slides(), "trick?"), lesson.phones("Ada")
    laptop = lesson.laptop(TOGETHER)
    assert can_vote(ada)
    laptop.press("Bring them to the table")
    assert "will be dealt" in ada.text()


def test_the_first_slides_leave_a_familys_rules_alone(lesson):
    lesson.laptop(oh.share(oh.Rules(hook=False)))
    lesson.slides()
    assert not lesson.room.settings.seating.setup.rules.hook


def test_own_rules_are_kept_when_the_rooms_take_their_place(lesson):
    ours, grans = oh.Rules(most_cards=4), oh.Rules(most_cards=5)
    prepared = dict(lesson.slides(code=oh.share(ours)).storage)
    lesson.slides().do("teach", "preset", "plump")
    assert lesson.slides(prepared).page.own_rules.saved.name_of(ours)
    laptop = lesson.laptop(oh.share(grans)).do("follow", oh.share(ours))
    laptop.do("set_tables", "preset", "plump")
    assert {item for _, item in laptop.page.own_rules.saved.kept} == {ours, grans}


def test_a_question_to_the_teacher_outlasts_a_pupils_arrival(lesson, monkeypatch):
    teacher = lesson.slides(code=oh.share(oh.Hand.deal(["You", "B", "C"], 3, seed=5)))
    monkeypatch.setattr("ohhell_explorer.pages.classroom.actions.MAX_EARLIER", 0)
    teacher.do("worked_example")
    lesson.phones("Ada")
    assert "There is no room for another" in teacher.text()
