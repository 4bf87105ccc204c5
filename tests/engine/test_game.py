import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.game_end import MAX_EXTRA_HANDS, planned_sizes
from ohhell_explorer.engine.options import MAX_HANDS
from tests.playing import NAMES, played_out

WHIST = oh.Rules.preset("whist-22")
NO_POINTS = oh.Scoring(bonus=0, per_bid=0)


def finished(rules, players=4, seed=0):
    return played_out(oh.Game.start(NAMES[:players], seed=seed, rules=rules), seed)


def test_the_deal_moves_left_and_totals_add_up():
    game = finished(oh.Rules())
    assert [hand.dealer for hand in game.hands[:5]] == ["East", "You", "West", "North", "East"]
    frame = game.to_frame()
    assert len(frame) == 13 * 4
    assert frame.groupby("player")["score"].sum().to_dict() == game.totals
    with pytest.raises(oh.IllegalMove, match="game is over"):
        game.bid(0)


def test_undo_goes_back_into_the_last_hand():
    game = played_out(oh.Game.start(NAMES[:3], seed=1), moves=3 * 8 - 1)
    after = game.play(game.hand.legal_cards[0])
    assert (len(after.finished_hands), after.hand.cards, after.winners) == (1, 6, ())
    assert after.undo() == game


def test_whist_22_goes_on_until_someone_is_out():
    for seed in range(5):
        game = finished(WHIST, seed=seed)
        assert [min(totals) <= 0 for totals in game.running_totals][-2:] == [False, True]
        assert game.totals["You"] == 14 + sum(hand.scores["You"] for hand in game.hands)


@pytest.mark.parametrize(
    ("changes", "sizes"),
    [
        ({}, "543212345432123454"),
        ({"repeat": False}, "543212345"),
        ({"schedule": "down"}, "543215432154321543"),
        ({"schedule": [3]}, "3"),
        ({"scoring": oh.Scoring()}, "543212345"),
    ],
)
def test_whist_22_schedules(changes, sizes):
    assert "".join(map(str, planned_sizes(WHIST.replace(**changes), 4)[:18])) == sizes


def test_a_game_in_which_nobody_can_lose_a_life_still_ends():
    assert len(finished(WHIST.replace(scoring=NO_POINTS, most_cards=1), 2).hands) == MAX_HANDS


def test_a_tie_is_shared_or_played_off_at_the_opening_size():
    rules = oh.Rules(schedule=[2, 1], scoring=NO_POINTS)
    assert finished(rules).winners == tuple(NAMES[:4])
    endless = finished(rules.replace(ties="extra-hands"))
    assert [hand.cards for hand in endless.hands] == [2, 1] + [2] * MAX_EXTRA_HANDS
    games = [finished(oh.Rules(schedule=[1], ties="extra-hands"), seed=s) for s in range(12)]
    assert all(len(game.winners) == 1 for game in games)
    assert max(len(game.hands) for game in games) > 1


@pytest.mark.parametrize("players", [4, 6])
def test_partners_sit_opposite_and_win_together(players):
    game = finished(WHIST.replace(partners=True, ties="extra-hands"), players)
    pairs = list(zip(game.players[: players // 2], game.players[players // 2 :], strict=True))
    assert game.winners == max(pairs, key=lambda pair: sum(game.totals[name] for name in pair))
