"""Phones with no projector in sight."""

import json

import ohhell_explorer as oh
from tests.room.lesson import play_out, turn_to
from tests.room.secrecy import given_away


def test_a_remote_phone_has_what_the_projector_has_and_no_more(lesson):
    teacher, near = lesson.slides(), lesson.phone("near", "Ada")
    far = lesson.phone("far", "Ben", remote=True)
    assert near.find("a") and not far.find("a"), "There are no other pages to link to"
    for slide in teacher.page.model.slides[1:-1]:
        teacher.press("Next")
        deck = slide.hand.deck
        assert given_away(far.html, deck) <= given_away(teacher.html + near.html, deck)
        if not slide.asks:
            assert slide.text in far.text()
            assert (slide.note or "") in far.text()
            assert teacher.text(".words .ask") == far.text(".more .ask")
            continue
        while choices := far.find(".answer-buttons [data-do]"):
            assert not far.find(".mark, .vote-bars, .votes, .more")
            far.do(*json.loads(choices[-1]["data-do"]))
        teacher.press("Next")
        assert far.text(".vote-bars, .votes") == teacher.text(".vote-bars, .votes") != ""
        assert not far.find(".notice, .wins, .barred, s, .board [data-tip]"), "A held answer"
    assert not any("Look up" in frame["html"] for frame in far.frames)


def test_a_remote_phone_has_the_explanation_and_its_own_reason_once_each(lesson):
    cards = {"You": "AS KS QS", "Bo": "3S 4H 5D", "Col": "6C 7C 8C"}
    hand = oh.Hand.from_cards(cards, turn_up="2S")
    teacher = lesson.slides(code=oh.share(hand))
    right, wrong, silent = (lesson.phone(name, name, remote=True) for name in ("A", "B", "C"))
    teacher.press("Ask them")
    right.press("3")
    wrong.press("0")
    teacher.press("Next", "Next")
    for phone in right, wrong, silent:
        assert phone.text().count(oh.advise(hand.view("You")).reason) == 1
        assert phone.text().count("The coach chooses 3") == 1


def test_the_challenges_odds_reach_only_those_who_have_finished(lesson):
    teacher = turn_to(lesson.slides(), "challenge")
    ada, ben = (lesson.phone(name, name, remote=True) for name in ("Ada", "Ben"))
    play_out([ada])
    assert "1 of 2 have finished" in ada.text()
    assert not ada.find(".challenge-chart")
    teacher.press("Next")
    assert ada.text(".challenge-chart") == teacher.text(".challenge-chart") != ""
    assert not ben.find(".challenge-chart")


def test_a_remote_player_takes_their_games_as_a_file(lesson):
    teacher, ada = lesson.slides(), lesson.phone("a", "Ada", remote=True)
    teacher.do("deal", False)
    play_out([ada])
    assert not ada.press("Add my games to my habits").find("a")
    assert json.loads(ada.press("Save as a file").download)["kind"] == "history"
