"""Big and small tables, lists of trumps, the dealer’s lead, having to beat, and a target."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.options import MAX_HANDS, OPTIONS
from ohhell_explorer.engine.records.envelope import VERSION
from ohhell_explorer.engine.rules import PRESETS
from tests.playing import ANY_TABLE, TEN, played_out, random_rules


@pytest.mark.parametrize(("players", "cards"), [(2, 26), (8, 6), (9, 5), (10, 5)])
def test_two_to_ten_get_as_many_cards_as_go_round(players, cards):
    game = oh.Game.start(TEN[:players], seed=1, rules=ANY_TABLE)
    assert sum(played_out(game.hand).tricks_won.values()) == game.hand.cards == cards


def test_the_presets_keep_their_limits():
    assert {size for rules in PRESETS.values() for size in rules.table_sizes} == {*range(2, 8)}
    with pytest.raises(oh.OhHellError, match="from 3 to 7, not 8"):
        oh.Game.start(TEN[:8])


def test_hands_are_cut_to_the_deck_only_if_asked():
    rules = oh.Rules(max_players=10, schedule=[7, 2])
    assert not rules.can_seat(10)
    assert rules.replace(fewer_if_short=True).hand_sizes(10) == (5, 2)


def test_kachuful():
    rules = oh.Rules.preset("kachuful")
    assert (rules.hand_sizes(6), rules.hand_sizes(7)) == ((*range(1, 9),), (*range(1, 8),))
    game = played_out(oh.Game.start(TEN[:4], seed=1, rules=rules))
    assert "".join(hand.trump for hand in game.hands) == "SDCHSDCH"
    assert rules.hook and rules.scoring.name == "exact"


def test_a_list_of_trumps_repeats_and_turns_a_card_only_where_it_says():
    rules = oh.Rules(trump=["H", None, "turned"], schedule=[2] * 6)
    hands = played_out(oh.Game.start(TEN[:3], seed=1, rules=rules)).hands
    assert [hand.trump for hand in hands if not hand.turn_up] == ["H", None] * 2
    assert [hand.number for hand in hands if hand.turn_up] == [3, 6]
    assert hands[2].trump == hands[2].turn_up.suit
    with pytest.raises(oh.OhHellError, match="no card in hand 2"):
        oh.Hand.deal(TEN[:3], 2, rules=rules, number=2, turn_up="8S")
    real = oh.View.from_play(TEN[:3], seat="You", holding="AH 2C", turn_up="8S", rules=rules)
    assert real.trump == "S"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"trump": []}, "from 1 to 120 hands"),
        ({"trump": ["S", "rotating"]}, "trump: must be “S”"),
        ({"trump": {"S", "H"}}, "must be a list, or else"),
        ({"max_players": 11}, "from 2 to 10"),
        ({"target": 0}, "from 1 to 9,999"),
        ({"target": 10, "lives": 10}, "the target must be more"),
        ({"deck": "tarot", "trump": "none", "must_beat": True}, "decks with suits"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.Rules(**options)


def test_the_dealer_leads_but_bids_last():
    hand = oh.Hand.deal(TEN[:4], 3, "West", rules=oh.Rules(first_lead="dealer"))
    assert (hand.to_act, hand.move(3, 0, 0, 1).to_act) == ("North", "West")


@pytest.mark.parametrize(
    ("played", "holding", "legal"),
    [
        ("9H 2H", "KH 3H AS", "KH"),
        ("9H AH", "KH 3H AS", "KH 3H"),
        ("9H 5S", "KH 3H AS", "KH 3H"),
        ("9H 2H", "2S AS 3C", "2S AS"),
        ("9H 5S", "2S AS 3C", "AS"),
        ("9H 5S", "2S 3S 3C", "2S 3S 3C"),
    ],
)
def test_of_the_cards_otherwise_allowed_you_must_play_one_that_wins(played, holding, legal):
    lead, second = played.split()
    cards = {"A": f"{lead} 2D 3D", "B": f"{second} 4D 5D", "You": holding}
    hand = oh.Hand.from_cards(cards, turn_up="8S", rules=oh.Rules(must_beat=True))
    assert " ".join(hand.move(0, 0, 0, lead, second).legal_cards) == legal


def test_a_refusal_names_the_first_duty_that_is_broken():
    cards = {"A": "9H 2D 3D", "You": "KH 3H AS", "C": "2H 4D 5D"}
    hand = oh.Hand.from_cards(cards, turn_up="8S", rules=oh.Rules(must_beat=True))
    hand = hand.move(0, 0, 0, "9H")
    assert "You hold K♥, so you must beat 9♥" in hand.why_not(hand.holdings["You"][1])
    assert "must follow hearts" in hand.why_not(hand.holdings["You"][2])


def test_a_game_repeats_its_schedule_until_the_hand_that_reaches_the_target():
    game = played_out(oh.Game.start(TEN[:3], seed=1, rules=oh.Rules(most_cards=2, target=60)))
    assert [hand.cards for hand in game.hands][:6] == [2, 1, 2, 1, 2, 1]
    assert max(game.running_totals[-2]) < 60 <= game.totals[game.winners[0]]
    listed = oh.Rules(schedule=[1, 2, 1], target=9999)
    game = played_out(oh.Game.start(TEN[:3], seed=1, rules=listed))
    assert [hand.cards for hand in game.hands] == [1, 2, 1] * (MAX_HANDS // 3)


@pytest.mark.parametrize(
    "options",
    [
        {"min_players": 2},
        {"max_players": 8},
        {"most_cards": 18},
        {"hook_from": 18},
        {"schedule": [18]},
        {"fewer_if_short": True},
        {"trump": ["S"]},
        {"first_lead": "dealer"},
        {"must_beat": True},
        {"target": 50},
    ],
    ids=str,
)
def test_rules_beyond_format_version_1_round_trip(options):
    rules = oh.Rules(**options)
    assert oh.loads(oh.dumps(rules)) == oh.loads(oh.share(rules)) == rules


@pytest.mark.parametrize("name", PRESETS)
def test_every_option_is_written_at_the_current_version(name):
    record = json.loads(oh.dumps(PRESETS[name]))
    assert record["version"] == VERSION and record["rules"].keys() == OPTIONS.keys()


def test_under_any_options_refusals_match_the_legal_moves_and_records_round_trip():
    for seed in range(40):
        rules, players = random_rules(seed)
        game = played_out(oh.Game.start(TEN[:players], seed=seed, rules=rules), seed, moves=70)
        assert oh.loads(oh.share(game)) == game
        for hand in map(game.hands[0].at, range(players, len(game.hands[0].moves))):
            ways = [way for card in hand.holdings[hand.to_act] for way in card.plays]
            assert tuple(way for way in ways if not hand.why_not(way)) == hand.legal_cards
