"""A pupil is a person: coming back on another device, sharing one, removing and merging."""

import json

import pytest

from tests.room.lesson import play_out, turn_to


def names(lesson):
    return list(lesson.room.roster.names.values())


def ask_to_come_back(lesson, browser, nickname):
    return lesson.phone(browser).press("I was here before").do("find_me", {"nickname": nickname})


@pytest.fixture
def next_day(lesson):
    """Ada, Ben and Cy have voted, and their browsers have gone. The door is closed."""
    teacher = turn_to(lesson.slides(), "trick?")
    for phone in lesson.phones("Ada", "Ben", "Cy"):
        phone.press("West")
    teacher.do("allow_joining", False)
    lesson.restart()
    return lesson.slides(teacher.storage)


def test_a_whole_class_comes_back_from_a_new_address_through_a_closed_door(lesson, next_day):
    phones = [ask_to_come_back(lesson, f"new-{name}", name) for name in ("ada", "Ben ", "Cy")]
    assert all("Nearly there" in phone.text() for phone in phones)
    assert "Asking to come back: 3" in next_day.text()
    next_day.press("See who", "Let in all 3")
    assert [phone.text(".nickname") for phone in phones] == names(lesson) == ["Ada", "Ben", "Cy"]
    assert all("Your answer: West" in phone.text() for phone in phones)
    lesson.restart()
    assert [lesson.phone(id_).text(".nickname") for id_ in ("new-Cy", "id-Cy")] == ["Cy", "Cy"]


def test_two_devices_that_ask_for_one_name_are_told_apart_by_a_number(lesson, next_day):
    other, own = (ask_to_come_back(lesson, browser, "Ben") for browser in ("other", "own"))
    number = own.text(".joining h3").split()[-1]
    assert number in next_day.press("See who").text('.claims [data-key="own"]')
    assert number not in other.text() + next_day.text('.claims [data-key="other"]')
    next_day.press(f"Let in Ben, number {number}")
    assert [phone.text(".nickname") for phone in (other, own)] == ["", "Ben"]


def test_a_doubtful_claim_is_not_let_in_with_the_rest(lesson, next_day):
    lesson.phone("id-Ada")
    next_day.do("allow_joining", True)
    for phone in lesson.phones("Dev", "Eve"):
        phone.close()
    asked = ["Ada", "Ben", "Ben", "Cy", "Dev"]
    phones = [ask_to_come_back(lesson, f"new-{n}", name) for n, name in enumerate(asked)]
    row = next_day.press("See who").text('.claims [data-key="new-0"]')
    assert row.startswith("Ada") and "In doubt: already connected" in row
    (seen,) = next_day.find(".primary[data-do*=let_in]")
    unseen = ask_to_come_back(lesson, "late", "Eve")
    next_day.do(*json.loads(seen["data-do"]))
    assert [phone.text(".nickname") for phone in (*phones, unseen)] == ["", "", "", "Cy", "Dev", ""]
    next_day.press("Turn away Ada")
    assert "You were not let in" in phones[0].text(".notice")


def test_a_claim_outlasts_a_restart_and_only_the_teacher_can_grant_it(lesson, next_day):
    ask_to_come_back(lesson, "new", "Ada")
    lesson.restart()
    phone = lesson.phone("new").do("let_in", {"new": "id-Ada"}).do("come_back", "id-Ada")
    assert "Nearly there" in phone.text()
    phone.press("Cancel")
    assert not lesson.room.roster.claims
    assert "Nobody in this class" in ask_to_come_back(lesson, "new", "Zed").text(".problem")


def test_typing_the_name_of_someone_who_is_away_asks_first(lesson):
    teacher = lesson.slides()
    for phone in lesson.phone("a", "Sam"), lesson.phone("b", "Sam"):
        phone.close()
    back, new = lesson.phone("c", "sam"), lesson.phone("d", "Sam")
    assert names(lesson) == ["Sam", "Sam 2"]
    back.press("Yes, as Sam 2")
    teacher.press("See who", "Let in Sam 2")
    new.press("No, I’m new here")
    assert [back.text(".nickname"), new.text(".nickname")] == ["Sam 2", "Sam 3"]


def test_a_shared_tablet_changes_hands_and_back_without_the_teacher(lesson):
    teacher, tablet = turn_to(lesson.slides(), "trick?"), lesson.phone("tablet", "Sam")
    other_tab = lesson.phone("tablet")
    tablet.press("West", "Not Sam?").do("join", {"nickname": "Ben"}).press("North")
    assert other_tab.text(".nickname") == "Ben"
    assert lesson.room.roster.here == [tablet.page.pupil]
    teacher.do("allow_joining", False)
    lesson.restart()
    tablet = lesson.phone("tablet")
    assert "Your answer: North" in tablet.text()
    assert "Your answer: West" in tablet.press("Not Ben?", "I’m Sam").text()


def test_a_removal_is_undone_with_the_answers_and_the_seat(lesson):
    teacher, (ada, ben) = turn_to(lesson.slides(), "trick?"), lesson.phones("Ada", "Ben")
    ben.press("West")
    marks = lesson.room.marks()
    teacher.do("class_panel", True).press("Remove Ben", "Undo")
    assert "Your answer: West" in ben.text()
    teacher.do("deal", False).press("Remove Ben")
    assert "Ben" not in ada.html
    lesson.restart()
    assert names(lesson) == ["Ada"]
    ben = lesson.phone("id-Ben")
    lesson.slides().do("class_panel", True).press("Bring back Ben")
    assert lesson.room.marks() == marks
    assert ben.text(".room-bar span") == "Table 1"
    assert not lesson.room.tables["table-1"].stand_ins


def test_one_who_is_brought_back_does_not_share_a_nickname(lesson):
    teacher, _ = lesson.slides(), lesson.phones("Sam")
    teacher.do("remove", "id-Sam")
    again = lesson.phone("id-Sam", "Sam")
    teacher.do("restore", "id-Sam")
    assert sorted(names(lesson)) == ["Sam", "Sam 2"]
    assert again.text(".nickname") == "Sam"


def test_deleting_asks_and_leaves_nothing_of_the_pupil(lesson):
    teacher, phones = turn_to(lesson.slides(), "challenge"), lesson.phones("Ada", "Zebedee")
    play_out(phones)
    teacher.do("deal", False)
    play_out(phones)
    teacher.do("deal", False).do("class_panel", True)
    assert "already" in teacher.do("delete", "id-Zebedee", True).text(".problem")
    teacher.press("Remove Zebedee", "Delete Zebedee")
    assert lesson.room.roster.removed
    teacher.press("Delete for good")
    assert not any(
        b"Zebedee" in file.read_bytes().replace(b"id-Z", b"")
        for file in lesson.path.parent.iterdir()
    )
    games = lesson.games()
    assert ["Ada" in game.players for game in games] == [True] * 3
    again = lesson.phone("id-Zebedee", "Zed")
    assert not any(mark.attempts for mark in lesson.room.marks()["Zed"])
    assert not again.find("[data-do*=own_games]")


def test_a_merge_keeps_the_seat_that_is_in_use_and_can_be_undone(lesson):
    teacher, (ada, old) = lesson.slides(), lesson.phones("Ada", "Sam")
    teacher.do("deal", False)
    new = lesson.phone("new", "Sam")
    old.close()
    cards = new.find(".near [data-card]")
    lesson.run(lesson.room.merge, "id-Sam", "new")
    assert names(lesson) == ["Ada", "Sam"]
    assert (new.text(".nickname"), new.find(".near [data-card]")) == ("Sam", cards)
    play_out([ada, new])
    assert lesson.room.tables["table-1"].played.is_over, "Nobody waits for the other seat"
    (game,) = lesson.games()
    assert game.players.count("Sam") == 1
    lesson.run(lesson.room.unmerge, "new")
    assert new.text(".nickname") == "Sam 2"


def test_a_merge_keeps_the_try_at_the_challenge_that_got_further(lesson):
    teacher, _ = turn_to(lesson.slides(), "challenge"), lesson.phone("old", "Sam")
    play_out([lesson.phone("new", "Sam")])
    lesson.run(lesson.room.merge, "old", "new")
    assert "of 1 made their bid" in teacher.text("h2")


def test_the_player_called_you_is_not_mixed_up_with_the_pupil(lesson):
    teacher, (ada,) = lesson.slides(), lesson.phones("Ada")
    slides = (one for one in teacher.page.model.slides if one.asks and one.hand.tricks)
    slide = next(one for one in slides if one.hand.tricks[-1].winner != "You")
    turn_to(teacher, slide.key)
    card = slide.hand.tricks[-1].plays["You"].label
    assert f"Your answer: {card}." in ada.press("You").text()
    teacher.press("Next", "Next")
    assert f"You chose {card}." in ada.text()
