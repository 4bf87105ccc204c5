"""The policy network, which finishes the hand for the seat in the coach's play-outs."""

import numpy as np
import pytest

from ohhell_explorer import Rules
from ohhell_explorer.analysis.batch.deals import RandomStream, deal
from ohhell_explorer.analysis.batch.features import TrackedPlayout
from ohhell_explorer.analysis.batch.hands import play_hands, table_in_game
from ohhell_explorer.analysis.batch.play import steady_card
from ohhell_explorer.analysis.batch.policy_network import WEIGHTS, policy_network
from ohhell_explorer.engine.rules import PRESETS
from tests.analysis.positions import WIZARD
from tools import fit_policy

TABLES = {
    "three cards": (Rules(), 4, 3),
    "seven cards": (Rules(), 4, 7),
    "seventeen cards": (Rules(scoring="basic"), 3, 17),
    "the whole deck": (Rules(scoring="rikiki"), 4, 13),
    "seven players": (Rules(first_lead="highest-bidder"), 7, 7),
    "no trump": (Rules(trump="none"), 4, 7),
    "must trump": (PRESETS["romanian-whist"], 4, 6),
    "must beat": (Rules(must_beat=True), 4, 7),
    "ten players": (Rules(), 10, 5),
    "jokers": (WIZARD, 4, 7),
    "jokers and no trump": (WIZARD.replace(trump="none", bidding="together"), 4, 10),
    "whist 22": (PRESETS["whist-22"], 4, 5),
    "whist 22 for two": (PRESETS["whist-22"], 2, 11),
}
each_table = pytest.mark.parametrize("kind", TABLES.values(), ids=TABLES)


def start(kind, hands):
    table, draws = table_in_game(*kind, 1), RandomStream("test", np.arange(hands))
    deals = deal(table, draws)
    steady = play_hands(table, deals, None, draws)
    return TrackedPlayout.start(table, deals.held, steady.bids, deals.turn_up), deals, steady


def choice(play, where):
    turn = play.turn()
    return policy_network().choose(steady_card(turn), play, turn, where)


@each_table
def test_it_plays_legal_cards_and_outscores_the_steady_player(kind):
    play, _, steady = start(kind, 3000)
    hands = np.arange(play.size)
    seat = hands % play.table.players
    while play.left:
        cards = choice(play, play.to_act == seat)
        assert (play.turn().legal >> cards & 1).all()
        play.lay(cards)
    payoffs = play.table.payoffs
    gains = (payoffs[steady.bids, play.won] - payoffs[steady.bids, steady.won])[seat, hands]
    assert gains.mean() > 3 * gains.std() / len(gains) ** 0.5


@each_table
def test_a_rating_is_the_plain_sum_of_the_rows_picked(kind):
    weights, (play, _, _) = np.loadtxt(str(WEIGHTS), np.int64), start(kind, 50)
    while play.left > 1:
        turn = play.turn()
        features = play.features(np.arange(play.size), turn.held, turn.legal)
        inputs = [
            (values[features.hands], size) for values, size in features.position
        ] + features.card
        sums, first = 0, 0
        for values, size in inputs:
            assert values.min() >= 0 and values.max() < size
            sums, first = sums + weights[first + values.astype(int)], first + size
        assert first == len(weights)
        pros, cons = np.split(sums.clip(0), 2, axis=1)
        assert (policy_network().ratings(features) == pros.sum(axis=1) - cons.sum(axis=1)).all()
        play.lay(steady_card(turn))


def test_the_cards_of_others_change_nothing():
    play, deals, steady = start(TABLES["seven cards"], 500)
    hands, played = np.arange(play.size), np.zeros_like(deals.turn_up)
    in_order = np.array(steady.cards, np.int64)
    for moment, cards in enumerate(in_order):
        # The others are left with nothing but the cards that they have shown.
        shown = deals.held & played
        shown[play.to_act, hands] = deals.held[play.to_act, hands]
        blind = TrackedPlayout.start(play.table, shown, steady.bids, deals.turn_up)
        for earlier in in_order[:moment]:
            blind.lay(earlier)
        assert (choice(blind, hands >= 0) == choice(play, hands >= 0)).all()
        play.lay(cards)
        played |= 1 << cards


def test_fitting_is_repeatable_and_writes_weights_that_fit(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_policy, "TABLES", 2)
    for name in "ab":
        fit_policy.fit(1, 0, tmp_path / name)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert np.loadtxt(tmp_path / "a").shape == np.loadtxt(str(WEIGHTS)).shape
