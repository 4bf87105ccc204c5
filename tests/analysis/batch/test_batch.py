"""The batched player against the engine."""

import numpy as np
import pytest

from ohhell_explorer import Hand, Rules
from ohhell_explorer.analysis.batch.bidding import bidder_for
from ohhell_explorer.analysis.batch.deals import RandomStream, deal
from ohhell_explorer.analysis.batch.hands import engine_hand, play_hands, table_in_game
from ohhell_explorer.analysis.batch.play import Playout
from ohhell_explorer.analysis.batch.seat import steady_move
from ohhell_explorer.analysis.exact.certainties import unseen_cards
from ohhell_explorer.analysis.exact.masks import layout_of
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.engine.tricks import Trick
from tests.analysis.positions import NAMES, WIZARD, lead_wins, own_view

FEW_SUITED = WIZARD.replace(deck="stripped", max_players=6)  # so that jokers often meet


def play(table, hands, slips):
    draws = RandomStream("test", np.arange(hands))
    deals = deal(table, draws)
    return deals, play_hands(table, deals, np.broadcast_to(slips, deals.held.shape), draws)


def assert_replays(rules, players, cards, number, joker_turned=False, hands=4):
    """The engine allows just the same cards at every turn, and gives the same result."""
    table = table_in_game(rules, players, cards, number, joker_turned)
    deals, played = play(table, hands, np.resize([0, 0, 0.5, 1], hands))
    again, legal = Playout.start(table, deals.held, played.bids, deals.turn_up), []
    for card in played.cards:
        legal.append(again.turn().legal)
        again.lay(card.astype(np.int64))
    for column in range(hands):
        bids, won = played.bids[:, column], played.won[:, column]
        hand = engine_hand(table, deals, column, number, column % players, suit=column % 4)
        hand, layout = hand.move(*bids.tolist()), layout_of(hand)
        for card, allowed in zip(played.cards, legal, strict=True):
            assert layout.mask(hand.legal_cards) == allowed[column]
            hand = hand.play(layout.cards[card[column]])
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


@pytest.mark.parametrize("joker_turned", [False, True])
@pytest.mark.parametrize(
    ("rules", "players", "cards"),
    [
        (WIZARD, 3, 20),
        (FEW_SUITED, 3, 8),
        (FEW_SUITED.replace(must_trump=True, bidding="together"), 3, 5),
        (FEW_SUITED.replace(must_beat=True, high_jokers=2), 4, 5),
        (FEW_SUITED.replace(must_beat=True, must_trump=True, high_jokers=0), 3, 6),
        (FEW_SUITED.replace(trump="H", low_jokers=0, first_lead="highest-bidder"), 3, 4),
    ],
)
def test_hands_with_jokers_replay(rules, players, cards, joker_turned):
    assert_replays(rules, players, cards, 1, joker_turned, hands=8)


@pytest.mark.parametrize("first_lead", ["dealer", Rules().first_lead])
def test_a_forehead_bid_counts_the_cards_that_the_engine_lets_win(first_lead):
    rules = FEW_SUITED.replace(forehead="one-card", first_lead=first_lead, hook=False)
    table = table_in_game(rules, 3, 1, 1)
    deals, played = play(table, 25, 0.0)
    for place in range(3):
        scores = bidder_for(table).expected_scores(deals, played.bids[:place])
        for column, (_, of_one) in enumerate(scores):
            hand = engine_hand(table, deals, column, 1, 0).move(0, 0, 0)
            order, view = hand.current_trick.players, hand.at(0).view(hand.bidding_order[place])
            wins = [
                Trick(order, cards, hand.trump, rules).winner == view.seat
                for own in unseen_cards(view)
                for cards in [tuple(view.holdings.get(name, [own])[0] for name in order)]
            ]
            assert of_one == pytest.approx(11 * np.mean(wins))


@pytest.mark.parametrize(
    ("holding", "bid", "led", "card"),
    [
        ("HI 3H QH 2C", 1, "KH", "QH"),  # the joker's trick can wait
        ("HI 3H QH 2C", 2, "KH", "HI"),  # nothing else wins
        ("HI AH QH 2C", 2, "KH", "AH"),
        ("HI AH QH 2C", 1, "4H", "HI"),  # nothing loses
        ("HI 3H QH 2C", 1, "HI", "QH"),  # it is needed, so it is not thrown away
        ("HI 3H QH 2C", 0, "HI", "HI"),
        ("LO AH QH 2C", 0, "4H", "LO"),
        ("LO 3H QH 2C", 0, "4H", "3H"),
        ("LO 3H QH 2C", 1, "KH", "3H"),
    ],
)
def test_steady_saves_a_joker_for_when_no_other_card_will_do(holding, bid, led, card):
    fixed = {"You": f"{led} 5D 6D 7D", "West": holding}
    hand = Hand.deal(NAMES[:3], 4, "North", 0, WIZARD, fixed=fixed, turn_up="8S")
    assert steady_move(own_view(hand.move(1, bid, 4, led))).face == card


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
