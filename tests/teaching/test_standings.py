import pytest

import ohhell_explorer as oh
from ohhell_explorer.teaching.play.standings import standings


def won_by_the_first(names, partners):
    """A game of one hand, in which the first player takes the trick and everyone bids right."""
    rules = oh.Rules(schedule=[1], partners=partners, hook=False)
    for seed in range(100):
        game = oh.Game.start(names, seed=seed, rules=rules)
        for _ in range(2 * len(names)):
            hand = game.hand
            game = game.move(
                int(hand.to_act == names[0]) if hand.is_bidding else hand.legal_moves[0]
            )
        if game.hand.tricks_won[names[0]]:
            return game
    raise AssertionError("No deal suits.")


@pytest.mark.parametrize(
    ("names", "partners", "told"),
    [
        (["you know who", "Bo", "Cy"], False, "you know who finishes top with 11 after 1 hand."),
        (["Me", "Bo", "Cy"], False, "You finish top with 11 after 1 hand."),
        (["Al", "Bo", "You", "Di"], True, "Al and you finish top with 21 after 1 hand."),
        (["I", "Bo", "Cy", "Di"], True, "You and Cy finish top with 21 after 1 hand."),
    ],
)
def test_only_a_player_called_you_is_spoken_to(names, partners, told):
    assert standings(won_by_the_first(names, partners)) == told
