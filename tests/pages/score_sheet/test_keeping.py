"""Keeping score at the table."""

import random

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.sheets.sheet import Sheet
from tests.sheets.friday import PLAYERS, SAMPLES

THREE = ("Ann", "Bob", "Cy")


def barred(sheet):
    return sheet.row(1).barred_bid(sheet.players, sheet.rules)


def test_the_barred_bid_follows_an_edit():
    sheet = Sheet.start(THREE, "Cy", oh.Rules(schedule=[5])).correct(1, bids={"Ann": 0})
    assert barred(sheet) is None
    sheet = sheet.correct(1, bids={"Bob": 4})
    assert barred(sheet) == 1
    assert barred(sheet.correct(1, bids={"Bob": 3})) == 2


def test_bids_can_be_noted_before_the_hand_is_played():
    sheet = Sheet.start(THREE).correct(1, bids=dict.fromkeys(THREE, 0))
    assert (sheet.problems, sheet.pending.number) == ((), 1)
    assert sheet.totals() == dict.fromkeys(THREE, 0)
    assert sheet.winners() == ()


def test_correcting_a_past_hand_changes_every_later_total():
    sheet = oh.read_sheet(SAMPLES / "long.csv")
    after = sheet.correct(1, bids={"South": 1}).running_totals("exact")
    falls = [old[0] - new[0] for old, new in zip(sheet.running_totals("exact"), after, strict=True)]
    assert falls == [0, 12, 12, 12, 12, 12]


def test_more_cards_than_the_deck_holds_are_refused_at_set_up():
    with pytest.raises(oh.OhHellError, match="to 8 cards"):
        Sheet.start(["A", "B", "C", "D", "E", "F"], rules=oh.Rules(most_cards=10))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_live_sheet_keeps_step_with_the_engine(preset):
    choose, rules = random.Random(5).choice, PRESETS[preset]
    game, sheet = oh.Game.start(PLAYERS, "West", 1, rules), Sheet.start(PLAYERS, "West", rules)
    while not game.is_over:
        game = game.move(choose(game.hand.legal_moves))
    for hand in game.hands:
        assert (sheet.pending.number, sheet.pending.cards) == (hand.number, hand.cards)
        assert sheet.pending.bidding_order(PLAYERS) == hand.bidding_order
        sheet = sheet.correct(hand.number, bids=hand.bids, tricks=hand.tricks_won)
    assert (sheet.pending, sheet.totals(), sheet.winners()) == (None, game.totals, game.winners)


def test_a_correction_can_end_a_game_of_lives_or_bring_it_back():
    sheet = Sheet.start(THREE, rules=PRESETS["whist-22"].replace(lives=3))
    sheet = sheet.correct(
        1, bids={"Ann": 6, "Bob": 0, "Cy": 0}, tricks={"Ann": 7, "Bob": 0, "Cy": 0}
    )
    ended = sheet.correct(1, bids={"Ann": 1})
    assert (sheet.pending.number, ended.pending) == (2, None)
    assert ended.correct(1, bids={"Ann": 6}) == sheet


def test_new_rules_resize_a_hand_only_until_it_is_bid():
    sheet, shorter = Sheet.start(THREE), oh.Rules(most_cards=4)
    assert sheet.with_rules(shorter).pending.cards == 4
    assert sheet.correct(1, bids={"Ann": 6}).with_rules(shorter).pending.cards == 7


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda sheet: sheet.correct(9, bids={"Ann": 1}), "no hand 9"),
        (lambda sheet: sheet.correct(1, bids={"Di": 1}), "“Di” is not on this sheet"),
        (lambda sheet: sheet.correct(1, tricks={"Ann": "1"}), "whole number"),
        (lambda sheet: sheet.correct(1, tricks=[1, 2, 4]), "by name"),
        (lambda sheet: sheet.correct(1, cards=0), "from 1 to 26"),
        (lambda sheet: sheet.without_hand(1), "only hand"),
        (lambda sheet: sheet.totals("best"), "must be “exact”"),
    ],
)
def test_a_bad_correction_is_refused(change, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        change(Sheet.start(THREE))
