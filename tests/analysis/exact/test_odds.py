from fractions import Fraction
from itertools import permutations

import pytest

from ohhell_explorer import Hand, OhHellError, Rules, Scoring, advise
from ohhell_explorer.analysis.exact.one_card_odds import break_even, make_chances
from ohhell_explorer.engine.tricks import Trick
from tests.analysis.positions import NAMES, WIZARD, endings, lead_wins, own_view

WHIST_22 = Rules.preset("whist-22")


def one_card(cards, **settings):
    return Hand.from_cards(dict(zip(NAMES, cards.split(), strict=False)), **settings)


@pytest.mark.parametrize(
    ("card", "players", "chance"),
    [("KS", 4, "47/50"), ("2S", 4, "9139/19600"), ("AH", 4, "2109/4900"), ("JH", 3, "17/35")],
)
def test_the_leaders_chance(card, players, chance):
    assert lead_wins(card, players, "8S") == Fraction(chance)


def test_with_no_turn_up_an_ace_always_wins():
    assert lead_wins("AH") == 1


def test_the_scoring_alone_flips_the_best_bid():
    assert break_even(Scoring.preset("exact")) == Fraction(10, 21)
    assert break_even(Scoring.preset("basic")) == Fraction(1, 2)
    for scheme, bid in [("exact", 1), ("basic", 0)]:
        hand = one_card("JH 2C 3C", turn_up="8S", rules=Rules(scoring=scheme))
        advice = advise(own_view(hand))
        assert (advice.move, advice.exact, advice.best.p_make_margin) == (bid, True, 0)
    assert "18 times in 35" in advice.reason


def test_no_break_even_when_making_a_bid_gains_nothing():
    assert break_even(Scoring(bonus=0, per_bid=0)) is None


def test_the_fool_on_your_forehead_counts_for_both_bids():
    view = own_view(one_card("3 5 12 17", rules=WHIST_22))
    assert make_chances(view) == {0: Fraction(15, 19), 1: Fraction(5, 19)}
    assert [option.p_make for option in advise(view).options] == [15 / 19, 5 / 19]


@pytest.mark.parametrize("forehead", ["never", "one-card"])
def test_agrees_with_playing_out_every_deal(forehead):
    rules = Rules.preset("romanian-whist").replace(forehead=forehead)
    view = own_view(one_card("QH KH 9S", turn_up="JS", rules=rules))
    hidden = [name for name in view.players if name not in view.holdings]
    unseen = set(view.deck) - {"JS", *sum(view.holdings.values(), ())}
    wins = []
    for cards in permutations(unseen, len(hidden)):
        dealt = view.holdings | {name: [card] for name, card in zip(hidden, cards, strict=True)}
        hand = Hand.from_cards({n: dealt[n] for n in view.players}, turn_up="JS", rules=rules)
        wins.append(next(endings(hand)).tricks_won["You"])
    assert make_chances(view)[1] == Fraction(sum(wins), len(wins))


@pytest.mark.parametrize("forehead", ["never", "one-card"])
@pytest.mark.parametrize("turn_up", ["JS", "HI"])
def test_with_jokers_every_seat_that_bids_together_has_exact_odds(forehead, turn_up):
    rules = WIZARD.replace(deck="stripped", max_players=3, bidding="together", forehead=forehead)
    rules = rules.replace(first_lead="dealer") if turn_up == "HI" else rules
    for cards in ("HI LO QH", "QH HI LO", "LO QH HI", "LO LO 9S", "QS AH QH"):
        hand = one_card(cards, turn_up=turn_up, rules=rules)
        order = hand.move(0, 0, 0).current_trick.players
        for seat in hand.players:
            seen = {name: held[0] for name, held in hand.view(seat).holdings.items()}
            hidden = [name for name in order if name not in seen]
            unseen, wins = set(hand.deck) - {hand.turn_up, *seen.values()}, []
            for others in permutations(unseen, len(hidden)):
                dealt = seen | dict(zip(hidden, others, strict=True))
                trick = Trick(order, tuple(map(dealt.get, order)), hand.trump, rules)
                wins.append(trick.winner == seat)
            chance = Fraction(sum(wins), len(wins))
            assert make_chances(hand.view(seat)) == {0: 1 - chance, 1: chance}


def test_a_low_joker_that_is_led_wins_only_over_low_jokers():
    assert make_chances(own_view(one_card("LO 2C 3C", rules=WIZARD)))[1] == Fraction(3 * 2, 59 * 58)
    assert make_chances(own_view(one_card("LO 2C 3C 4C 5C", rules=WIZARD)))[1] == 0


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        (one_card("3 5 F 17", rules=WHIST_22), "declares the Fool"),
        (one_card("3 5 9 17", rules=WHIST_22.replace(forehead="never")), "declares the Fool"),
        (one_card("AH 2C 3C", rules=Rules.preset("plump")), "highest bidder leads"),
        (one_card("AH 2C 3C").bid(0), "first bid of a one-card hand"),
    ],
)
def test_odds_that_turn_on_other_players_are_not_called_exact(hand, why):
    assert not advise(own_view(hand)).exact
    with pytest.raises(OhHellError, match=why):
        make_chances(own_view(hand))
