"""The rule book's clauses, one by one."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.cards import Card, read_cards
from ohhell_explorer.engine.hand import renamed
from ohhell_explorer.engine.records.games import from_record, renamed_record, to_record
from ohhell_explorer.engine.trick_reasons import why_it_loses
from tests.playing import NAMES, played_out

preset = oh.Rules.preset


def one_trick(*cards, turn_up=None):
    hand = oh.Hand.from_cards(dict(zip("ABC", cards, strict=True)), turn_up=turn_up)
    return hand.move(0, 0, 0, *cards).tricks[0]


@pytest.mark.parametrize(
    ("cards", "turn_up", "why"),
    [
        ("9H 5H KH", "2S", "is lower than K♥."),
        ("9H 3S 4S", "2S", "is lower than 4♠."),
        ("9H KH 3S", "2S", "follows suit, but 3♠ is a trump, and any trump beats any heart."),
        ("9H AC 5H", "2S", "cannot win: it is neither a heart, the suit led, nor a trump."),
        ("9H AC 5H", "2H", "cannot win: it is not a heart, the suit led."),
        ("9H AC 5H", None, "cannot win: it is not a heart, the suit led."),
    ],
)
def test_why_the_second_card_loses(cards, turn_up, why):
    trick = one_trick(*cards.split(), turn_up=turn_up)
    assert why_it_loses(trick, "B") == f"B’s {trick.cards[1].label} {why}"


def test_renaming_keeps_the_seats_and_the_dealer_even_when_names_change_places():
    names = ["C", "A", "B"]
    game, expected = (
        played_out(oh.Game.start(players, players[0], seed=1), moves=40)
        for players in (["A", "B", "C"], names)
    )
    assert tuple(renamed(hand, names) for hand in game.hands) == expected.hands
    for old, new in (game, expected), (game.hand, expected.hand):
        assert from_record(renamed_record(to_record(old), names)) == new


def test_ranks_are_not_compared_as_text():
    assert one_trick("9S", "TS", "2S").winning_card == "TS"
    assert sorted(read_cards("AS 9S 10S KS 2S")) == ["2S", "9S", "TS", "KS", "AS"]
    assert max(read_cards("9 10 2")) == "10"


def test_a_high_card_of_the_wrong_suit_loses():
    trick = one_trick("JC", "KD", "2C", turn_up="8S")
    assert trick.winning_card == "JC"
    assert "K♦ is the wrong suit" in trick.reason


def test_more_cards_than_the_deck_holds_names_the_limit():
    with pytest.raises(oh.OhHellError, match="8 cards, not 10"):
        oh.Hand.deal(NAMES[:6], cards=10)
    with pytest.raises(oh.OhHellError, match="8 cards, not 10"):
        oh.Game.start(NAMES[:6], rules=oh.Rules(schedule=[1, 10]))


def test_with_every_card_dealt_there_is_no_trump():
    hand = oh.Hand.deal(NAMES[:4], cards=13, seed=1)
    assert (hand.trump, hand.turn_up) == (None, None)
    assert sum(played_out(hand).tricks_won.values()) == 13


def test_the_barred_bid_follows_an_edit():
    hand = oh.Hand.deal(NAMES[:3], cards=5, seed=1).move(0, 4)
    assert (hand.barred_bid, hand.undo().bid(3).barred_bid) == (1, 2)


def test_the_hook_bars_nothing_once_the_bids_are_over():
    assert oh.Hand.deal(NAMES[:3], cards=2, seed=1).move(2, 1).legal_bids == (0, 1, 2)


@pytest.mark.parametrize(("cards", "barred"), [(3, None), (4, 4)])
def test_boerenbridge_hooks_from_four_cards(cards, barred):
    hand = oh.Hand.deal(NAMES[:3], cards, rules=preset("boerenbridge"), seed=1)
    assert hand.move(0, 0).barred_bid == barred


@pytest.mark.parametrize(
    ("name", "players", "sizes"),
    [
        ("oh-hell", 7, "7654321234567"),
        ("oh-hell-long", 5, "T98765432123456789T"),
        ("oh-hell-long", 6, "876543212345678"),
        ("oh-hell-long", 7, "7654321234567"),
        ("whist-22", 4, "543212345"),
        ("whist-22", 7, "32123"),
        ("blob", 3, "765432111234567"),
        ("romanian-whist", 3, "111234567888765432111"),
        ("plump", 4, "T98765432111123456789T"),
        ("boerenbridge", 6, "123456787654321"),
    ],
)
def test_schedules(name, players, sizes):
    assert preset(name).hand_sizes(players) == tuple(10 if s == "T" else int(s) for s in sizes)


def test_trump_rotates_or_stays_fixed():
    def trumps(rules):
        return [oh.Hand.deal(NAMES[:3], 2, rules=rules, number=n).trump for n in range(1, 7)]

    assert trumps(preset("blob")) == ["S", "H", "C", "D", None, "S"]
    assert trumps(oh.Rules(trump="D")) == ["D"] * 6


def test_romanian_whist_strips_the_deck_and_forces_a_trump():
    rules = preset("romanian-whist")
    full = oh.Hand.deal(NAMES[:3], 8, rules=rules, seed=1)
    assert (min(card.rank for cards in full.dealt for card in cards), full.trump) == (9, None)
    hand = oh.Hand.from_cards(
        {"A": "AH KH", "You": "9S AD", "C": "KD AC"}, turn_up="TS", rules=rules
    ).move(0, 0, 0, "AH")
    with pytest.raises(oh.IllegalMove, match="You have no hearts but hold 9♠, so you must trump"):
        hand.play("AD")
    assert hand.play("9S").legal_cards == ("KD", "AC")


def test_in_plump_the_earliest_highest_bidder_leads():
    assert oh.Hand.deal(NAMES[:4], 3, rules=preset("plump")).move(1, 2, 2, 0).to_act == "West"


def test_on_the_forehead_you_see_every_card_but_your_own_until_the_bidding_ends():
    hand = oh.Hand.deal(NAMES[:3], 1, rules=preset("whist-22"), seed=1)
    assert set(hand.view("You").holdings) == {"West", "North"}
    assert set(hand.move(0, 0).view("You").holdings) == {"West", "North"}
    assert hand.move(0, 0, 0).view("You").holdings == hand.holdings


def test_only_the_first_boerenbridge_hand_is_on_the_forehead():
    hands = played_out(oh.Game.start(NAMES[:7], rules=preset("boerenbridge"), seed=1)).hands
    assert [hand.number for hand in hands if hand.on_forehead] == [1]


def test_the_fool_can_be_left_out_of_the_forehead_deal():
    def fools(rules, cards):
        deals = (oh.Hand.deal(NAMES, cards, rules=rules, seed=seed) for seed in range(40))
        return sum("F" in held for hand in deals for held in hand.dealt)

    without = preset("whist-22").replace(fool_on_forehead=False)
    assert fools(without, 1) == 0
    assert fools(without, 2) > 0
    assert fools(preset("whist-22"), 1) > 0


def test_ordinary_cards_stand_in_for_the_tarot():
    shown = [Card(number).stand_in for number in (1, 10, 11, 20, 21)]
    assert shown == ["AC", "TC", "AH", "TH", "JH"]
    assert preset("whist-22").replace(ordinary_cards=True).label(Card(18)) == "8♥ (18)"


@pytest.mark.parametrize(
    ("name", "made", "zero", "over", "under"),
    [
        ("exact", 13, 10, 0, 0),
        ("basic", 13, 10, 5, 1),
        ("bonus-only", 10, 10, 0, 0),
        ("reduced-zero", 13, 5, 0, 0),
        ("adjusted-zero", 13, 11, 5, 1),
        ("romanian", 8, 5, -2, -2),
        ("rikiki", 16, 10, -4, -4),
        ("wizard", 50, 20, -20, -20),
        ("squares", 19, 10, -4, -4),
        ("boerenbridge", 19, 10, -6, -6),
        ("lives", 0, 0, -2, -2),
    ],
)
def test_scoring_schemes(name, made, zero, over, under):
    results = [(3, 3), (0, 0), (3, 5), (3, 1)]
    scores = [oh.Scoring.preset(name).score(bid, tricks, 6) for bid, tricks in results]
    assert scores == [made, zero, over, under]


def test_a_familys_own_scheme_shows_its_sum():
    scoring = oh.Scoring(
        per_trick=2, per_miss=1, miss_curve="triangular", per_bid_missed=1, penalty=5
    )
    assert scoring.score(bid=4, tricks=1, cards=5) == 2 - 6 - 4 - 5
    assert scoring.reason("Ada", 4, 1, 5) == (
        "Ada bid 4 and took 1, which is 3 too few. Ada scores 2 for 1 trick "
        "− 6 for being 3 off − 4 for the lost bid of 4 − 5 for missing = −13."
    )


def test_cards_are_read_as_people_type_them():
    typed = "ah, K♠;10c  tD 4 ♣ Q♥\ufe0f\nＡＳ f22 fool"
    assert read_cards(typed) == ("AH", "KS", "TC", "TD", "4C", "QH", "AS", "F22", "F")
