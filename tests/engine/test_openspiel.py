"""The engine against an independent implementation of Oh Hell."""

import random

import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for some platforms")

from benchmarks.openspiel import RULES, load_game, to_action, to_move, to_state
from ohhell_explorer import Hand

HANDS_PER_TABLE = 400


@pytest.mark.parametrize("players", range(3, 8))
@pytest.mark.sampled
def test_legal_moves_and_scores_agree_with_openspiel(players):
    names = [f"Player {seat}" for seat in range(players)]
    # OpenSpiel always keeps a card to turn up.
    games = {cards: load_game(players, cards) for cards in range(1, 51 // players + 1)}
    for seed in range(1000 * players, 1000 * players + HANDS_PER_TABLE):
        rng = random.Random(seed)
        hand = Hand.deal(names, rng.choice(list(games)), rng.choice(names), seed, RULES)
        state = to_state(games[hand.cards], hand)
        while not hand.is_over:
            assert names[state.current_player()] == hand.to_act
            assert set(map(to_move, state.legal_actions())) == set(hand.legal_moves)
            move = rng.choice(hand.legal_moves)
            state.apply_action_with_legality_check(to_action(move))
            hand = hand.move(move)
        assert state.is_terminal()
        assert state.returns() == [hand.scores[name] for name in names]
