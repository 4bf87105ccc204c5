"""The coach's sentences, read as text and held against hands that the engine has judged."""

import re
from collections import Counter, defaultdict
from functools import cache
from random import Random
from unittest.mock import patch

import numpy as np
import pytest

from ohhell_explorer import Hand, Rules, View, advise, review
from ohhell_explorer.analysis.batch.features import TrackedPlayout
from ohhell_explorer.analysis.batch.rollouts import roll_out
from ohhell_explorer.analysis.batch.sampling import weighted_deals
from ohhell_explorer.analysis.coach.bots import choose
from ohhell_explorer.analysis.coach.move_values import DEALS
from ohhell_explorer.analysis.coach.review import judge
from ohhell_explorer.analysis.exact.certainties import first_equals
from ohhell_explorer.analysis.exact.masks import layout_of
from ohhell_explorer.engine.tricks import Trick
from tests.analysis.positions import NAMES

CARD = r"(?:10|[2-9JQKA])[♠♥♣♦]|\d+"
# In each, MORE is said to be likelier than LESS to take this trick, or a later one if it is kept.
COMPARISONS = {
    "now": (
        "LESS loses this trick.* Playing MORE is likelier to win it",
        "LESS may well win anyway, but .* to lose than MORE",
        "LESS loses this trick.* Winning it with MORE",
        "MORE (?:wins|takes|has to win) this trick.* a better chance than LESS has",
        "MORE (?:wins|takes|has to win) this trick.* The lower trump, LESS, is likelier to be",
        "MORE (?:wins|takes|has to win) this trick.* Playing LESS cannot win",
    ),
    "later": (
        "MORE(?:, which)? is likelier than LESS to win a later",
        "MORE may win now.* is riskier to keep than LESS",
        "It is riskier to keep MORE than LESS",
        "MORE (?:wins|takes) this trick.* It is safer to keep LESS",
        "LESS (?:wins|takes|has to win) this trick.* That keeps MORE for a later one",
        "If kept, MORE (?:wins|takes) a later one .*, and LESS",
        "MORE has (?:fewer|more) unseen cards .* than LESS",
        "the suit of LESS, so MORE is riskier to keep",
    ),
}


def comparisons_in(text):
    for when, patterns in COMPARISONS.items():
        for pattern in patterns:
            named = re.sub("MORE|LESS", lambda blank: rf"(?<!\d)(?P<{blank[0]}>{CARD})", pattern)
            if found := re.search(named, text):
                yield when, found["MORE"], found["LESS"]


def winning_chances(view, seed):
    """By the card played now and a card of the seat: how often the latter takes its trick."""
    rng, laid, lay = np.random.default_rng([seed, False]), [], TrackedPlayout.lay
    deals, weights = weighted_deals(view, DEALS, rng)
    moves, size, cards = view.legal_moves, len(view.players), layout_of(view).cards

    def noting(play, card):
        laid.append(card.tolist())
        lay(play, card)

    @cache
    def winner(trick):
        played = tuple(cards[bit] for bit in trick)
        return Trick(view.players, played, view.trump, view.rules).winning_card.held

    with patch.object(TrackedPlayout, "lay", noting):
        roll_out(view, moves, deals, np.ones((len(moves), len(weights)), bool), rng)
    chances = defaultdict(float)
    for column, hand in enumerate(zip(*laid[-size * view.cards :], strict=True)):
        move, deal = divmod(column, len(weights))
        for start in range(0, len(hand), size):
            chances[moves[move], winner(hand[start : start + size])] += weights[deal]
    return chances


def views(seeds):
    """Each choice of a card that one seat has, in hands that are played fairly well."""
    for seed in seeds:
        rng, rules = Random(seed), Rules.preset("whist-22" if seed % 4 == 3 else "oh-hell")
        names = NAMES[: rng.choice([3, 4])]
        hand = Hand.deal(names, rng.choice([4, 5]), rng.choice(names), seed, rules, 2)
        while not hand.is_over:
            view = hand.view(hand.to_act)
            if view.seat == "You" and view.legal_cards[1:]:
                yield view
            hand = hand.move(choose("steady", view, seed))


def test_the_chances_of_this_trick_and_of_later_ones_are_those_of_the_hands_played_out():
    for view in views(range(4)):
        chances, options = winning_chances(view, seed=0), advise(view).options
        for option in (options[place] for place in set(first_equals(view))):
            move = option.move
            kept = {card: chances[move, card] for card in view.holdings["You"] if card != move.held}
            assert option.p_later == pytest.approx(kept, abs=1e-6)
            assert option.p_trick == pytest.approx(chances[move, move.held], abs=1e-6)


def test_equal_cards_stand_in_for_each_other_in_later_tricks():
    view = View.from_play(NAMES[:3], "You", "AS KS 2H", trump="S", bids=[2, 0, 0])
    later = {option.move: option.p_later for option in advise(view).options}
    assert later["AS"]["KS"] == later["KS"]["AS"] == 1
    assert later["AS"].keys() == {"KS", "2H"} and later["KS"].keys() == {"AS", "2H"}


@pytest.mark.parametrize("hands", [12, pytest.param(120, marks=pytest.mark.slow)])
def test_comparisons_of_two_cards_hold_in_deals_that_the_coach_did_not_see(hands):
    checked, untrue = Counter(), []
    for view in views(range(hands)):
        advice, chances = advise(view), winning_chances(view, seed=1)
        named = {view.rules.label(card): card for card in view.legal_cards}
        reasons = (judge(advice, card).reason for card in view.legal_cards)
        for text in filter(None, [advice.reason, *reasons]):
            found = list(comparisons_in(text))
            assert found or not re.search("likelier|riskier|safer to|better chance", text), text
            for when, *labels in found:
                more, less = map(named.get, labels)
                now, other_now = (more, less) if when == "now" else (less, more)
                if chances[now, more] <= chances[other_now, less]:
                    untrue.append(text)
                checked[when] += 1
    assert min(checked["now"], checked["later"]) > hands / 3
    # Both samples have noise, so once in a long while they disagree about a near tie.
    assert len(untrue) <= checked.total() / 200, untrue


def test_a_discard_that_nothing_in_the_cards_explains_gets_the_odds_alone():
    view = View.from_play(
        ["Me", "Priya", "Tom", "Ali", "Sam"],
        "Me",
        "5S 7C 5C 2C QD JD 2D",
        "Priya",
        trump="H",
        bids="0 3 1 2 0",
        played="3D AD 8D QD 9D 5H 2H 2C KC 4H",
    )
    discard = review(view, "Me").decisions[-1]
    made = {option.move: f"{option.p_make:.0%}" for option in discard.advice.options}
    assert discard.reason == (
        f"By the odds: the bid is made about {made['5S']} of the time after playing 5♠, "
        f"and about {made['2C']} of the time after playing 2♣."
    )


def test_a_low_card_is_not_said_to_take_more_than_the_fool():
    table = {"bids": [5, 1, 1], "played": "F22", "rules": "whist-22"}
    lead = review(View.from_play(NAMES[:3], "You", "F 21 14 7 2", **table), "You").decisions[-1]
    assert lead.verdict == "Trick 1: Playing 2 was better than playing the Fool (as 22)."
    assert lead.reason.endswith("by playing 2 now than by playing the Fool (as 22).")
    assert "has to win" not in lead.advice.reason
