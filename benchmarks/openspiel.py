"""Translation between the engine and OpenSpiel's `oh_hell`."""

from typing import Any

import pyspiel

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring

RULES = Rules(scoring=Scoring.preset("basic"))  # what OpenSpiel plays
_CARDS = [Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDSH"]


def load_game(players: int, cards: int) -> Any:
    return pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": cards})


def to_action(move: Move) -> int:
    return _CARDS.index(move) if isinstance(move, Card) else len(_CARDS) + move


def to_move(action: int) -> Move:
    return _CARDS[action] if action < len(_CARDS) else action - len(_CARDS)


def to_state(game: Any, hand: Hand) -> Any:
    """The same deal and moves in OpenSpiel, whose player numbers are places in `hand.players`."""
    assert hand.turn_up is not None, "OpenSpiel always turns up a card"
    round_the_table = [card for cards in zip(*hand.dealt, strict=True) for card in cards]
    moves = [*round_the_table, hand.turn_up, *hand.moves]
    state = game.new_initial_state()
    for action in (hand.cards, hand.players.index(hand.dealer), *map(to_action, moves)):
        state.apply_action_with_legality_check(action)
    return state
