import dataclasses
import re
from collections import Counter
from functools import cache

import numpy as np
import pytest

from ohhell_explorer import Hand, OhHellError, Rules, Scoring, advise, solve
from ohhell_explorer.analysis.batch.imagining import fitting_deals
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.examples import hand_five
from tests.analysis.positions import NAMES, own_view, random_moment, replayed


@cache
def advised():
    """Advice at many moments under every preset."""
    all_rules = [*PRESETS.values(), PRESETS["whist-22"].replace(ordinary_cards=True)]
    hands = (
        random_moment(rules, 100 * index + seed, most_cards=4, most_players=4)
        for index, rules in enumerate(all_rules)
        for seed in range(70)
    )
    # A certain bid is too rare in random play.
    certain = (
        Hand.from_cards({"West": "9D 2C", "North": "5D 3C", "You": "AS KH"}, turn_up="8S").move(
            0, 0, 1, "9D", "5D"
        ),
        Hand.from_cards({"West": "9 2", "You": "F 5"}, rules=PRESETS["whist-22"]).move(1, 0, "9"),
    )
    return [(hand, advise(own_view(hand))) for hand in (*hands, *certain)]


def test_the_figures_agree_with_each_other():
    for hand, advice in advised():
        assert tuple(option.move for option in advice.options) == hand.legal_moves
        for option in advice.options:
            bid = hand.bids.get(hand.to_act, option.move)
            scores = [hand.rules.scoring.score(bid, t, hand.cards) for t in range(hand.cards + 1)]
            assert sum(option.tricks) == pytest.approx(1)
            assert option.p_make == pytest.approx(option.tricks[bid])
            assert option.expected_score == pytest.approx(np.dot(option.tricks, scores), abs=1e-6)
            assert option.loss == pytest.approx(advice.best.expected_score - option.expected_score)
            assert option.loss >= 0
            assert (option.p_make_margin == 0) == advice.exact


def test_margins_cover_the_differences_between_seeds():
    view = own_view(hand_five().at(2))
    runs = [advise(view, seed).options[0] for seed in range(60)]
    for value, margin in [("p_make", "p_make_margin"), ("expected_score", "score_margin")]:
        spread = 1.96 * np.std([getattr(option, value) for option in runs])
        assert 0.7 < spread / np.mean([getattr(option, margin) for option in runs]) < 1.3


def test_rollouts_agree_with_the_exact_odds():
    # Under a scheme that pays nothing, the bids say nothing about the cards.
    hand = Hand.from_cards({"You": "2S", "West": "3H", "North": "4H", "East": "5H"}, turn_up="8S")
    uninformative = hand.rules.replace(scoring=Scoring(bonus=0, per_bid=0))
    hand = dataclasses.replace(hand, rules=uninformative).move(1, 0, 0, 1)
    option = advise(own_view(hand)).best
    assert abs(option.p_make - 9139 / 19600) < 1.5 * option.p_make_margin


class Claims:
    """Each kind of claim that a reason makes, checked with the engine and the solver."""

    def __init__(self, hand, advice):
        self.hand, self.advice, self.seat = hand, advice, hand.to_act
        self.others = [option for option in advice.options if option is not advice.best]
        self.bid, self.won = hand.bids.get(self.seat), hand.tricks_won[self.seat]
        self.left = hand.cards - len(hand.tricks)

    def deals(self):
        """The true deal, and some others that the seat cannot tell from it."""
        view = own_view(self.hand)
        others = fitting_deals(view, 3, np.random.default_rng(0)).held.T.tolist()
        return [self.hand, *(replayed(view, held) for held in others)]

    def cards(self, text):
        ways = {self.hand.rules.label(way): way for c in self.hand.deck for way in (c, *c.plays)}
        return [ways[re.sub("^The", "the", label)] for label in re.split(", | and ", text)]

    def takes(self, card):
        """Whether the card takes the open trick, in every way that it can be finished."""

        def finish(hand):
            if len(hand.tricks) > len(self.hand.tricks):
                return {hand.tricks[-1].winner == self.seat}
            return set().union(*(finish(hand.move(move)) for move in hand.legal_moves))

        return set().union(*(finish(deal.move(card)) for deal in self.deals()))

    def scores_left(self):
        score = self.hand.rules.scoring.score
        return [score(self.bid, self.won + more, self.hand.cards) for more in range(self.left + 1)]

    def is_sure(self, text):
        hand = self.hand
        seen = {hand.turn_up, *hand.holdings[self.seat], *(card.held for card in hand.played)}
        return all(
            card in hand.holdings[self.seat]
            and card.suit == hand.trump
            and all(c in seen for c in hand.deck if c.suit == card.suit and c.rank > card.rank)
            for card in self.cards(text)
        )

    def keeps(self, text, higher):
        (card,), played = self.cards(text), self.advice.move
        held = card in self.hand.move(played).holdings[self.seat]
        return held and card.suit == played.suit and (card.rank > played.rank) == higher

    def option(self, move):
        return next(option for option in self.others if option.move == int(move))


def near(percent, chance):
    return abs(int(percent) - 100 * chance) <= 0.5 + 1e-9


CLAIMS = {
    r"(?:Playing|Leading) (.+?) (?:is|takes|loses|wins|scores) ": lambda c, card: (
        c.cards(card) == [c.advice.move]
    ),
    r"Leading": lambda c: not c.hand.current_trick.cards,
    r"only card that \w+ may play is (.+)\.": lambda c, card: (
        c.cards(card) == [*c.hand.legal_cards]
    ),
    r"to lose every trick": lambda c: c.bid == c.won == 0,
    r"bid (\d+) and ha\w+ (\d+), so": lambda c, bid, won: int(bid) == int(won) == c.bid == c.won,
    r"exactly (\d+) of the (\d+)": lambda c, need, left: (
        (int(need), int(left)) == (c.bid - c.won, c.left)
    ),
    r"needs? this trick": lambda c: c.bid - c.won == c.left == 1,
    r"both of the last two": lambda c: c.bid - c.won == c.left == 2,
    r"all (\d+) tricks left": lambda c, left: c.bid - c.won == c.left == int(left),
    r"can no longer be made": lambda c: c.bid not in solve(c.hand, c.seat).possible,
    r"will not change the score": lambda c: not np.diff(c.scores_left()).any(),
    r"still improves the score": lambda c: (np.diff(c.scores_left()) > 0).all(),
    r"further trick costs": lambda c: (np.diff(c.scores_left()) < 0).all(),
    r"same as any other card": lambda c: len(set(c.scores_left())) == 1,
    r"no card can save the bid": lambda c: all(
        c.bid not in solve(deal, c.seat).possible for deal in c.deals()
    ),
    r"takes a risk now": lambda c: (
        c.bid == c.won and any(o.p_trick < c.advice.best.p_trick for o in c.others)
    ),
    r"(no card that usually|often) wins? a trick\. (Even so, a|A) bid": lambda c, held, opening: (
        (opening == "A") == ((held == "often") == (c.advice.move > 0))
    ),
    r"takes this trick": lambda c: c.takes(c.advice.move) == {True},
    r"as any legal card would": lambda c: all(c.takes(o.move) == {True} for o in c.others),
    r"loses this trick(?! a[bl])": lambda c: c.takes(c.advice.move) == {False},
    r"loses this trick to (.+?)(?: and|;)": lambda c, card: (
        c.cards(card) == [c.hand.current_trick.winning_card]
    ),
    r"keeps ([^,]+), a sure trick": Claims.is_sure,
    r"(?:^|, and )([^.]+?) (?:is a sure trick|are sure tricks)": Claims.is_sure,
    r"keeps ([^,]+), which is (\w+)": lambda c, card, way: c.keeps(card, way == "higher"),
    r"then certain": lambda c: all(
        c.bid in solve(deal.move(c.advice.move), c.seat).guaranteed for deal in c.deals()
    ),
    r"best chance to win": lambda c: all(o.p_trick < c.advice.best.p_trick for o in c.others),
    r"best chance to lose": lambda c: all(o.p_trick > c.advice.best.p_trick for o in c.others),
    r"(?:win this one, and does so|wins this trick) about (\d+)%": lambda c, p: near(
        p, c.advice.best.p_trick
    ),
    r"(?:lose this one, and does so|loses this trick) about (\d+)%": lambda c, p: near(
        p, 1 - c.advice.best.p_trick
    ),
    # "Then" may follow only a trick whose winner is certain.
    r"then made": lambda c: len(c.takes(c.advice.move)) == 1,
    r"made about (\d+)%": lambda c, percent: near(percent, c.advice.best.p_make),
    r"made (\d+) times? in (\d+) ": lambda c, a, b: int(a) / int(b) == c.advice.best.p_make,
    r"scores about the same": lambda c: all(o.loss <= o.loss_margin for o in c.others),
    r"scores best on average": lambda c: all(o.loss > o.loss_margin for o in c.others),
    r"though (\d+) is made more often": lambda c, bid: c.option(bid).p_make > c.advice.best.p_make,
    r"hook bars (\d+)": lambda c, bid: "hook" in c.hand.why_not(int(bid)),
    r"[Aa] bid of (\d+) is made": lambda c, bid: int(bid) == c.advice.move,
    r"has to be (\d+)": lambda c, bid: c.hand.legal_bids == (int(bid),),
    r"sees? (.+), but not": lambda c, cards: (
        set(c.cards(cards)) == {held[0] for name, held in c.hand.holdings.items() if name != c.seat}
    ),
}


def test_every_claim_in_a_reason_is_true():
    checked = Counter()
    for hand, advice in advised():
        assert re.fullmatch(r"[A-Z0-9].+\. [A-Z].+\.", advice.reason)
        assert not re.search(
            r"\bYou (needs|has|holds|sees)|\bWest (need|have|hold) ", advice.reason
        )
        for pattern, is_true in CLAIMS.items():
            if found := re.search(pattern, advice.reason):
                assert is_true(Claims(hand, advice), *found.groups()), (pattern, advice.reason)
                checked[pattern] += 1
    assert set(checked) == set(CLAIMS)


def test_cards_are_named_as_they_look_on_the_table():
    rules = Rules.preset("whist-22").replace(ordinary_cards=True)
    hand = Hand.from_cards({"You": "3", "West": "12", "North": "5"}, rules=rules)
    assert advise(own_view(hand)).reason.startswith("You see 2♥ (12) and 5♣ (5), but not your own")


def test_the_frame_has_a_row_for_each_move():
    advice = advise(own_view(hand_five().at(3)))
    frame = advice.to_frame()
    assert list(frame["move"]) == [0, 2, 3]
    assert list(frame["move"][frame["advised"]]) == [2]
    assert list(frame["p_make"]) == [option.p_make for option in advice.options]


def test_bad_input():
    hand = Hand.deal(NAMES[:4], 3, seed=0)
    with pytest.raises(OhHellError, match="not the whole hand"):
        advise(hand)
    with pytest.raises(OhHellError, match="It is your turn, but this is West’s view"):
        advise(hand.view("West"))
    with pytest.raises(OhHellError, match="hand is over"):
        advise(hand_five().view("You"))
    with pytest.raises(OhHellError, match="seed must be a whole number"):
        advise(hand.view("You"), seed="a")
