"""The solver, batched play and sampled deals against the engine, under random rules."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import ohhell_explorer as oh
from ohhell_explorer.analysis.batch.sampling import fitting_deals
from ohhell_explorer.analysis.exact.certainties import unseen_cards
from ohhell_explorer.analysis.exact.masks import layout_of
from ohhell_explorer.engine.game_end import next_size
from tests.analysis.batch.test_batch import assert_replays
from tests.analysis.exact.test_solver import assert_agrees
from tests.analysis.positions import own_view, replayed
from tests.playing import TEN, played_out, random_rules


def finished_hand(seed, most_cards, most_players=10):
    rules, players = random_rules(seed, most_players)
    cards = min(most_cards, len(rules.full_deck(players)) // players)
    return played_out(oh.Hand.deal(TEN[:players], cards, None, seed, rules, seed % 3 + 1), seed)


def test_the_solver_agrees_with_brute_force():
    for seed in range(60):
        hand = finished_hand(seed, 4, most_players=10 if seed % 3 else 3)
        to_go = 7 if hand.rules.deck == "tarot" else 6 + len(hand.players)
        assert_agrees(hand.at(len(hand.moves) - min(to_go, len(hand.played))))


def test_the_solver_agrees_with_brute_force_before_the_bids():
    for seed in range(20):
        assert_agrees(finished_hand(seed, 2, most_players=3).at(1))


def test_batched_hands_replay_in_the_engine():
    for seed in range(40):
        rules, players = random_rules(seed)
        sizes = rules.hand_sizes(players)
        number, joker_turned = seed % len(sizes) + 1, rules.has_jokers and seed % 2 == 1
        assert_replays(rules, players, sizes[number - 1], number, joker_turned)


def test_simulated_games_end_when_the_engine_says():
    for seed in range(12):
        rules, players = random_rules(seed)
        rules = rules.replace(schedule=[1, 2], scoring="romanian")
        for _, game in oh.simulate(rules, players, games=3, seed=seed).groupby("game"):
            scores = game.pivot(index="hand", columns="seat", values="score")
            running = (scores.cumsum() + (rules.lives or 0)).values.tolist()
            due = [next_size(rules, players, running[:n]) for n in range(len(running) + 1)]
            assert due == [*game.groupby("hand").cards.first(), None]


def test_every_sampled_deal_allows_the_play_so_far():
    for seed in range(40):
        hand = finished_hand(seed, 13)
        view = own_view(hand.at(len(hand.moves) - 1 - seed * 7 % len(hand.played)))
        for held in fitting_deals(view, 3, np.random.default_rng(seed)).held.T.tolist():
            assert replayed(view, held).moves == view.moves


def test_not_beating_rules_out_higher_cards_and_leaves_the_other_deals_even():
    rules = oh.Rules(deck="stripped", max_players=3, trump="none", must_beat=True)
    cards = {"You": "QH 9S 9C", "West": "9H TS AD", "North": "TH JS KD"}
    view = oh.Hand.from_cards(cards, rules=rules).move(0, 0, 0, "QH", "9H", "TH").view("You")
    layout, unseen = layout_of(view), set(unseen_cards(view))
    west = fitting_deals(view, 40_000, np.random.default_rng(0)).held[1] & layout.mask(unseen)
    drawn = Counter(west.tolist())
    pairs = [*combinations(unseen - {"AH", "KH"}, 2)]
    assert set(drawn) == set(map(layout.mask, pairs))
    assert [*drawn.values()] == pytest.approx([40_000 / len(pairs)] * len(pairs), rel=0.2)
