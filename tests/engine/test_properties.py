"""What holds for every preset, and with jokers and bidding together, at every table size."""

import dataclasses
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ohhell_explorer as oh
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.rules import PRESETS
from tests.playing import NAMES, played_out

seeded = settings(derandomize=True, max_examples=6, deadline=None, database=None)
GAMES = PRESETS | {
    "jokers, together": oh.Rules(high_jokers=4, low_jokers=4, bidding="together", most_cards=4),
    "jokers, strict": PRESETS["romanian-whist"].replace(
        high_jokers=3, low_jokers=4, must_beat=True, schedule=[8, 1]
    ),
}
every_preset = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def started(rules, data):
    players = data.draw(st.sampled_from(rules.table_sizes))
    return oh.Game.start(NAMES[:players], seed=data.draw(st.integers(0, 10**9)), rules=rules)


def cards_within(thing):
    """Every card that can be reached from an object."""
    if isinstance(thing, Card):
        return {thing.held}
    if isinstance(thing, dict):
        thing = list(thing.values())
    if isinstance(thing, list | tuple):
        return set().union(*map(cards_within, thing))
    return cards_within(vars(thing)) if dataclasses.is_dataclass(thing) else set()


@every_preset
@seeded
@given(data=st.data())
def test_games_end_with_every_card_played_once(rules, data):
    game = started(rules, data)
    game = played_out(game, game.seed, moves=20_000)
    assert game.is_over
    assert game.winners
    for hand in game.hands:
        dealt = sorted(card for held in hand.dealt for card in held)
        assert sorted(card.held for card in hand.played) == dealt
        assert len(set(dealt)) == hand.cards * len(hand.players)
        assert hand.turn_up not in dealt
        assert sum(hand.tricks_won.values()) == hand.cards
        assert not rules.hooks(hand.cards) or sum(hand.bids.values()) != hand.cards


@every_preset
@seeded
@given(data=st.data(), moves=st.integers(0, 600))
@pytest.mark.sampled
def test_records_round_trip_and_resume(rules, data, moves):
    game = played_out(started(rules, data), moves=moves)
    for item in (game, game.hand, rules):
        assert oh.loads(oh.dumps(item)) == item
        assert pickle.loads(pickle.dumps(item)) == item
    assert played_out(oh.loads(oh.dumps(game)), moves=60) == played_out(game, moves=60)


@every_preset
@seeded
@given(data=st.data(), cards=st.integers(1, 3))
def test_a_view_holds_no_hidden_card_and_why_not_agrees_with_the_legal_moves(rules, data, cards):
    game = started(rules, data)
    whole = played_out(oh.Hand.deal(game.players, cards, seed=game.seed, rules=rules))
    for hand in map(whole.at, range(len(whole.moves))):
        every_move = [*range(-1, cards + 2), *(way for card in hand.deck for way in card.plays)]
        assert {move for move in every_move if not hand.why_not(move)} == set(hand.legal_moves)
        assert hand.view(hand.to_act).legal_moves == hand.legal_moves
        for seat in hand.players:
            view, own = hand.view(seat), set(hand.holdings[seat])
            others = {card for held in hand.holdings.values() for card in held} - own
            hidden = (own if hand.is_bidding else set()) if hand.on_forehead else others
            assert view.tricks == hand.tricks
            assert cards_within(view) & (own | others) == (own | others) - hidden


def test_importing_the_package_loads_nothing_heavy():
    script = (
        "import sys, ohhell_explorer as oh; oh.dumps(oh.Game.start(['A', 'B', 'C']));"
        "print(*{'numpy', 'pandas', 'plotly', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
