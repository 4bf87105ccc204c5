"""The batched player against the engine."""

import numpy as np
import pytest

from ohhell_explorer import Rules
from ohhell_explorer.analysis.batch.deals import RandomStream, deal
from ohhell_explorer.analysis.batch.hands import engine_hand, play_hands, table_in_game
from ohhell_explorer.analysis.exact.masks import layout_of
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.engine.scoring import SCHEMES
from tests.analysis.positions import lead_wins


def play(table, hands, slips):
    draws = RandomStream("test", np.arange(hands))
    deals = deal(table, draws)
    return deals, play_hands(table, deals, np.broadcast_to(slips, deals.held.shape), draws)


def assert_replays(rules, players, cards, number):
    table = table_in_game(rules, players, cards, number)
    deals, played = play(table, 4, np.array([0, 0, 0.5, 1]))
    for column in range(4):
        hand = engine_hand(table, deals, column, number, column % players, suit=column)
        in_order = (layout_of(hand).cards[card[column]] for card in played.cards)
        hand = hand.move(*played.bids[:, column].tolist(), *in_order)
        bids, won = played.bids[:, column], played.won[:, column]
        assert [hand.tricks_won[name] for name in hand.bidding_order] == list(won)
        assert [hand.scores[name] for name in hand.bidding_order] == list(table.payoffs[bids, won])


@pytest.mark.parametrize("preset", PRESETS)
def test_hands_replay_in_the_engine_under_every_scheme(preset):
    for index, scheme in enumerate(SCHEMES.values()):
        rules = PRESETS[preset].replace(scoring=scheme)
        players = rules.table_sizes[index % len(rules.table_sizes)]
        sizes = rules.hand_sizes(players)
        number = 3 * index % len(sizes) + 1
        assert_replays(rules, players, sizes[number - 1], number)


@pytest.mark.parametrize(
    ("rules", "players", "cards"),
    [
        (Rules(), 4, 13),
        (Rules(), 3, 17),
        (Rules(trump="H", must_trump=True, first_lead="highest-bidder"), 5, 10),
        (Rules(forehead="one-card", first_lead="highest-bidder"), 7, 1),
        (PRESETS["romanian-whist"], 6, 8),
        (PRESETS["whist-22"], 2, 11),
        (PRESETS["whist-22"], 7, 1),
        (PRESETS["whist-22"].replace(fool_on_forehead=False), 4, 1),
    ],
)
def test_hands_replay_at_the_edges(rules, players, cards):
    assert_replays(rules, players, cards, 1)


def test_one_card_hands_agree_with_the_exact_odds():
    table = table_in_game(Rules(), 4, 1, 1)
    deals, played = play(table, 1_000_000, 0.0)
    turned = deals.turn_up == table.layout.mask([Card("8S")])
    for card in ("KS", "2S", "AH", "7D"):
        won = played.won[0, turned & (deals.held[0] == table.layout.mask([Card(card)]))]
        chance = float(lead_wins(card, 4, "8S"))
        assert abs(won.mean() - chance) < 3.5 * (chance * (1 - chance) / len(won)) ** 0.5


def test_every_card_is_equally_likely_in_every_seat():
    table = table_in_game(Rules(trump="none"), 4, 7, 1)
    held = deal(table, RandomStream("test", np.arange(52_000))).held
    times = (held[:, :, None] >> np.arange(52) & 1).sum(axis=1)
    assert abs(times - 7000).max() < 4 * (7000 * 45 / 52) ** 0.5
