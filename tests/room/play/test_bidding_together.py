"""Everyone at a table chooses a bid at once, and none is seen until all are in."""

import contextlib
import itertools
import json
import random

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.position import HIDDEN
from ohhell_explorer.room.exports import export_class, import_class
from ohhell_explorer.room.play import coach, seating
from ohhell_explorer.room.play.table_game import TableGame
from tests.room.lesson import Lesson, play_out, turn_to

TOGETHER = oh.Rules(bidding="together", schedule=[3, 1], min_players=2, high_jokers=4, low_jokers=4)


def seated(lesson, *names, players=None):
    """The teacher, and the phones in the order of their seats. The last seat deals."""
    teacher, phones = lesson.slides(code=oh.share(TOGETHER)), lesson.phones(*names)
    teacher.do("class_panel", True).do("set_phones", "tables").do("set_tables", "short", False)
    teacher.do("set_tables", "players", players or len(names)).press("Seat the class")
    return teacher, sorted(
        phones, key=lambda phone: table(lesson).occupants.index(phone.page.pupil)
    )


def table(lesson):
    return lesson.room.tables["table-1"]


def name(phone):
    return phone.text(".nickname")


@pytest.mark.parametrize("order", [(2, 0, 1), (1, 2, 0)])
def test_people_choose_in_any_order_and_each_bid_goes_to_its_own_seat(lesson, order):
    teacher, phones = seated(lesson, "Ada", "Ben", "Cy")
    turns = [phone.turn for phone in phones]  # all tap before they hear of anyone else's choice
    for done, seat in enumerate(order):
        assert len(teacher.find(".table-card small")) == 3 - done
        assert phones[seat].text(".whose-turn") == "Choose your bid"
        phones[seat].do("bid", seat, turn=turns[seat])
        if done == 1:
            assert f"Your bid is {seat}" in phones[seat].text()
            assert phones[seat].text(".whose-turn") == f"Waiting for {name(phones[order[2]])}"
    assert table(lesson).hand.moves == (0, 1, 2), "The dealer may make them add up to the cards"
    for phone in phones:
        assert all(f"bid {bid}" in phone.text(".felt") for bid in range(3))


def test_another_hidden_bid_changes_nothing_that_anyone_else_is_sent(lesson, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    monkeypatch.setattr("secrets.choice", min)

    def heard(bid):
        seeds = itertools.count(1)
        monkeypatch.setattr(seating, "check_seed", lambda _: next(seeds))
        monkeypatch.setattr(seating, "random", random.Random(1))
        with contextlib.closing(Lesson(tmp_path / f"{bid}.sqlite")) as room:
            teacher, (chooser, *others) = seated(room, "Ada", "Ben", "Cy", players=4)
            screens = [teacher, room.marks(), room.laptop(), room.phone("not-joined"), *others]
            chooser.do("bid", bid)
            others[0].do("bid", 1).do("bid", 2).do("too_soon", "AS").do("own_games")
            others[1].do("bid", 9).do("play", "AS")
            screens.append(room.phone(others[0].page.pupil))
            exported = []
            room.run(lambda: exported.append(export_class(room.room)))
            assert bid in table(room).chosen.values() and len(table(room).chosen) == 3
            said = json.dumps([[screen.frames, screen.sent] for screen in screens], default=str)
            return said, exported, chooser.html

    (*first, own), (*second, other) = heard(0), heard(3)
    assert first == second
    assert own != other


def test_a_bot_is_given_no_bid_until_all_are_in(lesson, monkeypatch):
    views, choose = [], coach.choose
    monkeypatch.setattr(coach, "choose", lambda *args: views.append(args[1]) or choose(*args))
    teacher, (first, second, _) = seated(lesson, "Ada", "Ben", "Cy")
    first.do("bid", 2)
    teacher.do("stand_in", "table-1", 2)
    assert [view.moves for view in views] == [(HIDDEN, HIDDEN)]
    assert first.text(".whose-turn") == f"Waiting for {name(second)}"
    assert table(lesson).shared == {2}


def test_a_bid_is_chosen_once_and_survives_a_restart(lesson):
    _, (first, dealer) = seated(lesson, "Ada", "Ben")
    other_tab, turn = lesson.phone(dealer.page.pupil), dealer.turn
    assert dealer.do("bid", 4).find(".problem")
    dealer.do("bid", 2).do("bid", 3, turn=turn)
    assert "cannot be changed" in other_tab.do("bid", 1).text(".problem")
    assert "until everyone has bid" in dealer.do("too_soon", "AS").text(".problem")
    pupils = first.page.pupil, dealer.page.pupil
    lesson.restart()
    first, dealer = map(lesson.phone, pupils)
    assert "Your bid is 2" in dealer.text()
    first.do("bid", 0)
    assert table(lesson).hand.moves == (0, 2)


def test_whoever_leaves_keeps_a_chosen_bid_and_is_waited_for_without_one(lesson):
    teacher, (stays, chose, undecided) = seated(lesson, "Ada", "Ben", "Cy")
    chose.do("bid", 3)
    teacher.do("remove", chose.page.pupil)
    undecided.close()
    stays.do("bid", 1).press(f"{name(undecided)} is away. Let a bot stand in")
    assert table(lesson).hand.moves[:2] == (1, 3)
    play_out([stays])
    assert table(lesson).played.is_over


def test_a_latecomer_chooses_afresh_in_a_bots_seat(lesson):
    _, (ada,) = seated(lesson, "Ada", players=2)
    assert table(lesson).chosen
    ben = lesson.phone("b", "Ben")
    assert not table(lesson).chosen
    ben.do("bid", 3)
    ada.do("bid", 3)
    assert (table(lesson).hand.moves, table(lesson).shared) == ((3, 3), frozenset())


def test_the_next_hand_waits_for_someone_who_is_still_reading_the_scores(lesson):
    _, phones = seated(lesson, "Ada", "Ben")
    while not table(lesson).hands[0].is_over:
        any(phone.play() for phone in phones)
    ahead, reading = (phone.press("Scores") for phone in phones)
    before = reading.html, reading.turn
    ahead.press("Next hand").do("bid", 1)
    assert (reading.html, reading.turn) == before
    assert "This hand is over" in reading.do("bid", 0).text(".problem")
    play_out(phones)
    (game,) = lesson.games()
    assert game.is_over and game.rules == TOGETHER


def test_an_imported_class_chooses_its_hidden_bids_again(lesson):
    _, (first, _) = seated(lesson, "Ada", "Ben")
    first.do("bid", 2)
    dealt, classes = table(lesson).hand.dealt, lesson.classes
    lesson.run(
        lambda: classes.resume(import_class(classes.store, export_class(lesson.room).encode()))
    )
    assert (table(lesson).hand.dealt, table(lesson).chosen) == (dealt, {})


def test_the_challenge_is_played_and_marked(lesson):
    teacher, phones = lesson.slides(code=oh.share(TOGETHER)), lesson.phones("Ada", "Ben")
    turn_to(teacher.do("set_seed", "7"), "challenge")
    assert not lesson.room.challenge.bidding.bids
    play_out(phones)
    assert "of 2 made their bid" in teacher.text()
    assert [[mark.idea for mark in own] for own in lesson.room.marks().values()] == [
        ["bidding"]
    ] * 2


@pytest.mark.parametrize("chosen", [{"A": 4}, {"Z": 1}, {"A": 0, "B": 0}])
def test_stored_bids_that_could_not_have_been_chosen_are_damage(chosen):
    game = TableGame(oh.Hand.deal(["A", "B"], 3, rules=TOGETHER), ("a", "b"), "steady", 1, (0, 0))
    with pytest.raises(oh.OhHellError, match="damaged"):
        TableGame.from_record(game.to_record() | {"chosen": chosen})
