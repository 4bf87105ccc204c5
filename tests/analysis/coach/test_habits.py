import random

import pytest

from benchmarks.habits import BOTS, Bot, any_move, pool_of
from ohhell_explorer.analysis.coach.habits import RECENT, habits, trend
from ohhell_explorer.analysis.coach.mistakes import HABITS, MISSED_IDEAS, Findings, Slip
from ohhell_explorer.analysis.coach.reasons import IDEAS
from ohhell_explorer.pages.play.habits import wording


def game(dice, hands=13, **rates):
    """Every hand offers each kind of mistake once, and it is made at its rate."""
    rates = dict.fromkeys(HABITS, rates.pop("usual", 0)) | {
        kind.replace("_", "-"): rate for kind, rate in rates.items()
    }
    made = ([Slip(0, k, 2.0) for k in HABITS if dice.random() < rates[k]] for _ in range(hands))
    return [Findings(HABITS, tuple(slips)) for slips in made]


def kinds(games):
    return {habit.kind for habit in habits(games)}


@pytest.mark.parametrize(
    ("name", "hands"),
    [
        ("one move in ten at random", 24),
        ("always bids one more", 24),
        ("always plays its weakest card", 40),
    ],
)
@pytest.mark.sampled
def test_a_bot_is_told_the_habit_that_it_was_given_and_no_other(name, hands):
    bot = BOTS[name]
    found = kinds([pool_of(bot, [4] * hands)[4]])
    assert found <= set(bot.habits)
    assert bool(found) == bool(bot.habits)


def test_following_the_coach_leaves_chances_but_no_slips():
    hands = pool_of(Bot(any_move, 0), [3] * 4)[3]
    assert any(hand.chances for hand in hands)
    assert not any(hand.slips for hand in hands)


@pytest.mark.parametrize(("usual", "most"), [(0.1, 2), (0.2, 24)])
def test_slips_at_random_are_seldom_called_a_habit(usual, most):
    dice = random.Random(1)
    careers = ([game(dice, usual=usual) for _ in range(3)] for _ in range(300))
    assert sum(bool(kinds(games)) for games in careers) <= most


def test_bids_that_miss_both_ways_are_no_leaning():
    high, low = (Findings(HABITS, (Slip(0, kind, 2.0),)) for kind in ("bid-high", "bid-low"))
    assert not kinds([[high, low] * 6] * 5)
    assert kinds([[high] * 10 + [low] * 2] * 5) == {"bid-high"}


def test_nine_high_bids_in_thirteen_are_a_habit_even_with_few_chances_to_bid_low():
    high, sound = Findings(("bid-high",), (Slip(0, "bid-high", 2.0),)), Findings(HABITS)
    assert kinds([[high] * 9 + [sound] * 2 + [Findings(("bid-high",))] * 2]) == {"bid-high"}


def test_a_milder_habit_takes_more_games_to_show():
    dice = random.Random(2)
    careers = [[game(dice, usual=0.05, hoard=0.4) for _ in range(RECENT)] for _ in range(100)]
    assert sum("hoard" in kinds(games[:1]) for games in careers) < 40
    assert sum("hoard" in kinds(games) for games in careers) > 95


def test_a_new_habit_shows_at_once_and_a_mended_one_is_let_go():
    dice = random.Random(3)
    good, bad = game(dice), game(dice, bid_high=1)
    (habit,) = habits([good] * RECENT + [bad])
    assert (habit.slips, habit.hands, habit.games, habit.loss) == (13, 13, 1, 26)
    assert not habits([bad] * 20 + [good] * RECENT)
    assert not habits([bad[:2]])


def test_a_very_long_history_does_not_overflow():
    assert kinds([game(random.Random(4), 300, bid_low=0.5)] * RECENT) == {"bid-low"}


def test_a_trend_is_claimed_when_there_is_one():
    dice = random.Random(5)

    def clear(before, after):
        found = trend([game(dice, usual=rate) for rate in [before] * 3 + [after] * 3])
        return found.is_clear and (
            before == after or (found.after < found.before) == (after < before)
        )

    assert sum(clear(0.2, 0.2) for _ in range(200)) <= 6
    assert sum(clear(0.3, 0.1) and clear(0.1, 0.3) for _ in range(50)) >= 45
    assert trend([game(dice)] * 3) is None
    assert not trend([game(dice, 1)] * 4).is_clear


def test_every_habit_has_words_and_is_made_of_the_reviews_ideas():
    assert tuple(wording.HABITS) == HABITS
    assert set(sum(MISSED_IDEAS.values(), ())) <= set(IDEAS)
