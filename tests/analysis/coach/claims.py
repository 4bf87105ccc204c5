"""What each claim means, worked out afresh from the whole deal, the engine and the odds."""

from fractions import Fraction

import numpy as np

from ohhell_explorer import solve
from ohhell_explorer.analysis.batch.bidding import card_values
from ohhell_explorer.analysis.batch.rule_arrays import table_of
from ohhell_explorer.analysis.coach.reasons import Claim
from ohhell_explorer.engine.tricks import Trick


class Truth:
    def __init__(self, hand):
        self.hand, self.seat, self.trump = hand, hand.to_act, hand.trump
        self.held, self.trick = hand.holdings[self.seat], hand.current_trick
        self.shown = {held[0] for name, held in hand.holdings.items() if held and name != self.seat}
        seen = {hand.turn_up, *(card.held for card in hand.played)}
        seen |= self.shown if hand.on_forehead and hand.is_bidding else set(self.held)
        self.out = [card for card in hand.deck if card not in seen]
        self.bid, self.won = hand.bids.get(self.seat), hand.tricks_won[self.seat]
        self.heard = {} if hand.rules.bidding == "together" else hand.bids
        self.left, self.claimed = hand.cards - len(hand.tricks), sum(self.heard.values())

    def given(self, choice):
        self.move, self.exact = choice.move, choice.exact
        self.options = {option.move: option for option in choice.options}
        self.best = self.options[choice.move]
        self.others = [option for option in choice.options if option.move != choice.move]
        return self

    def holds(self, claim):
        """The claim and those inside it. A `card` or `bid` is the one in question."""
        facts = claim.facts
        bid = self.move if self.hand.is_bidding else self.bid
        card = self.held[0] if self.hand.is_bidding else self.move
        return (
            facts.get("bid", bid) == bid
            and facts.get("card", card) == card
            and ("other" not in facts or self.is_worse(self.options[facts["other"]]))
            and all(self.holds(inner) for inner in facts.values() if isinstance(inner, Claim))
            and bool(MEANINGS[claim.id](self, Facts(facts, self.options)))
        )

    def is_worse(self, option):
        return self.best.expected_score - option.expected_score > option.loss_margin

    def is_level(self, option):
        stake, gap = table_of(self.hand).stake, self.best.expected_score - option.expected_score
        close = abs(gap) + option.loss_margin <= stake / 10 + 1e-9
        return close and not self.is_worse(option) and abs(self.best.p_make - option.p_make) <= 0.05

    def score(self, tricks, bid=None):
        return self.hand.rules.scoring.score(
            self.bid if bid is None else bid, tricks, self.hand.cards
        )

    def possible(self):
        return sorted(solve(self.hand, self.seat).possible)

    def steps(self):
        return np.diff([self.score(tricks) for tricks in self.possible()])

    def wins(self, *cards):
        """The card that takes a trick of these."""
        return Trick(self.hand.players, cards, self.trump, self.hand.rules).winning_card

    def beaters(self, card):
        return [c for c in self.out if any(self.wins(card, way) != card for way in c.plays)]

    def takes(self, card):
        """Whether it takes the trick whatever is played after it, or None if that depends."""
        cards, last = self.trick.cards, len(self.trick.cards) == len(self.hand.players) - 1
        if card == "F0" or self.wins(*cards, card) != card:
            return False
        if card.is_low_joker and len(self.out) - len(self.beaters(card)) + 1 < len(
            self.hand.players
        ):
            return False
        return True if last or not self.beaters(card) else None

    def is_sure(self, card):
        top = card.is_tarot or card.is_high_joker or self.is_trump(card)
        beats_all = all(self.outranks(card, way) for c in self.out for way in c.plays)
        return card in self.held and top and beats_all

    def winners(self):
        table = table_of(self.hand)
        leads = self.hand.rules.first_leader([0] * len(self.hand.players)) == len(self.hand.bids)
        rates = card_values(table)[0 if leads else 1]
        cards = [card for card in self.held if card != "F"]
        often = [c for c, bit in table.layout.bit.items() if rates[bit] >= 0.4]
        above = [c for c in cards for o in often if c.suit and c.suit == o.suit and c.rank > o.rank]
        return [c for c in cards if self.is_sure(c) or c in often or c in above]

    def is_trump(self, card):
        return self.trump is not None and card.suit == self.trump

    def stronger(self, card, other):
        if card.is_joker or other.is_joker:
            return self.outranks(card, other)
        if self.is_trump(card) != self.is_trump(other):
            return self.is_trump(card)
        return card.rank > other.rank

    def later(self, card, other):
        """How often each of the two takes a later trick, when the other is played now."""
        return self.options[other].p_later[card.held], self.options[card].p_later[other.held]

    def wins_more_later(self, card, other):
        chance, other_chance = self.later(card, other)
        return chance > other_chance + 0.02 and not self.outranks(other, card)

    def outranks(self, card, other):
        return self.wins(card, other) == self.wins(other, card) == card

    def above(self, card):
        return len([c for c in self.of_its_suit(card, self.out) if c.rank > card.rank])

    def below(self, card):
        return len([c for c in self.of_its_suit(card, self.out) if c.rank < card.rank])

    def suit_of(self, card):
        return sorted(self.of_its_suit(card, self.held))

    def of_its_suit(self, card, cards):
        assert not card.is_joker, "A joker has no suit to speak of."
        return [c for c in cards if c.suit == card.suit]

    def led(self):
        return next(card for card in self.trick.cards if not card.is_low_joker)

    def is_beaten_only_by_an_earlier_twin(self, card):
        twins = [c for c in self.out if self.wins(c, card) != card]
        return not self.beaters(card) and twins and all(c.face == card.face for c in twins)

    def can_always_duck(self, card):
        """Whatever is led, it may be played, and loses."""
        hand = self.hand
        tricks = (Trick(hand.players, (led,), self.trump, hand.rules) for led in self.out)
        return all(
            card in t.allowed(self.held) and self.wins(*t.cards, card) != card for t in tricks
        )

    def may_discard(self):
        """Whether every card kept is legal when the advised card's suit is led."""
        kept = tuple(card for card in self.held if card != self.move)
        return (
            Trick(self.hand.players, (self.move,), self.trump, self.hand.rules).allowed(kept)
            == kept
        )

    def cures(self, worse, way, opposite):
        """Whether the advised card misses less in this way, and the opposite does not dwarf it."""
        miss, other = way(worse, self.bid), opposite(worse, self.bid)
        gain, other_gain = miss - way(self.best, self.bid), other - opposite(self.best, self.bid)
        dwarfed = other > 4 * miss and other_gain > gain
        return gain > 0 and self.best.p_make > worse.p_make and not dwarfed

    def must_win(self):
        return self.bid - self.won == self.left

    def fewer(self, worse):
        """Whether the advised card does better by taking fewer tricks."""
        if self.cures(worse, over, under):
            return True
        return mean(self.best) < mean(worse) and (self.steps() < 0).all()

    def more(self, worse):
        if self.cures(worse, under, over):
            return True
        return mean(self.best) > mean(worse) and (self.steps() > 0).all()

    def when_missed(self, option):
        bid = option.move if self.hand.is_bidding else self.bid
        misses = [(self.score(n, bid), p) for n, p in enumerate(option.tricks) if n != bid]
        return np.average([score for score, _ in misses], weights=[p for _, p in misses])

    def leads_after(self, bid):
        bids = [(self.heard | {self.seat: bid}).get(name, 0) for name in self.hand.bidding_order]
        return self.hand.bidding_order[self.hand.rules.first_leader(bids)] == self.seat

    def forehead_wins(self):
        """For each card but the Fool that the seat might hold, whether it would take the trick."""
        hand = self.hand
        while hand.is_bidding:
            hand = hand.move(hand.legal_moves[0])
        cards = {name: held[0] for name, held in hand.holdings.items()}
        return [
            self.wins(*((cards | {self.seat: own})[name] for name in hand.current_trick.players))
            == own
            for own in self.out
            if own != "F"
        ]


class Facts:
    def __init__(self, facts, options):
        vars(self).update(facts, worse=options.get(facts.get("other")))


def over(option, tricks):
    return sum(p for n, p in enumerate(option.tricks) if n > tricks)


def under(option, tricks):
    return sum(p for n, p in enumerate(option.tricks) if n < tricks)


def mean(option):
    return np.dot(option.tricks, range(len(option.tricks)))


def same(chance, other):
    return abs(chance - other) < 1e-9


def _sure(t, cards):
    return all(map(t.is_sure, cards))


def _likely(t, cards):
    return set(cards) == {card for card in t.winners() if not t.is_sure(card)}


def _counted_out(t, f):
    return (f.count, f.unseen) == (len(t.beaters(f.card)), len(t.out))


def _foreheads(t, f):
    wins = t.forehead_wins()
    counted = (f.count, f.unseen, set(f.cards)) == (sum(wins), len(wins), t.shown)
    return counted and t.move == (np.mean(wins) > 0.5)


def _beyond_count(t):
    return t.best.p_make - np.mean(np.array(t.forehead_wins()) == t.move)


def _safer(t, f):
    return t.best.p_make > f.worse.p_make


def _misses_better(t, f):
    return not _safer(t, f) and t.when_missed(t.best) > t.when_missed(f.worse)


def _ducks(t, f):
    return t.fewer(f.worse) and t.best.p_trick < f.worse.p_trick


def _ducks_for_now(t, f):
    real_risk = 2 * over(f.worse, t.bid) >= under(f.worse, t.bid) - 1e-9
    return _ducks(t, f) and t.bid > t.won and t.best.p_trick <= 0.5 and real_risk


def _discards(t, f):
    return t.takes(f.card) is t.takes(f.other) is False and f.card.suit != f.other.suit


def _later_figures(t, f):
    return _discards(t, f) and (f.chance, f.other_chance) == t.later(f.card, f.other)


def _void(t, f):
    name = t.trick.players[t.trick.cards.index(f.winner)]
    lacks = not t.of_its_suit(f.other, t.hand.holdings[name]) and not f.winner.is_joker
    return lacks and f.winner == t.wins(*t.trick.cards) and _riskier(t, f) and _discards(t, f)


def _is_to_win(t):
    return t.best.p_trick > 0.5 or t.must_win()


def _quietly(meaning):
    """Nothing is said of this trick, so the card must not be played to take one that is needed."""
    return lambda t, f: meaning(t, f) and not (_is_to_win(t) and t.bid > t.won and _pays(t))


def _winning(meaning):
    return lambda t, f: meaning(t, f) and _is_to_win(t)


def _pays(t):
    """Whether the bid is still possible, and better than a near miss."""
    near = (n for n in (t.bid - 1, t.bid + 1) if 0 <= n <= t.hand.cards)
    return t.bid in t.possible() and all(t.score(n) < t.score(t.bid) for n in near)


def _saves_sure(t, f):
    return t.is_sure(f.other) and not t.is_sure(f.card)


def _keeps_trump(t, f):
    wanted = t.bid > t.won or t.more(f.worse)
    only_trump = t.is_trump(f.other) and not t.is_trump(f.card)
    return wanted and only_trump and t.wins_more_later(f.other, f.card)


def _riskier(t, f):
    return t.fewer(f.worse) and t.wins_more_later(f.card, f.other)


def _sheds(t, f):
    return _riskier(t, f) and t.stronger(f.card, f.other)


def _worth_keeping(t, f):
    return t.more(f.worse) and t.wins_more_later(f.other, f.card)


def _both_win(t, f):
    both = t.takes(f.card) and t.takes(f.other)
    return both and t.fewer(f.worse) and t.outranks(f.card, f.other)


def _is_exit(t, f):
    is_low = f.other.is_low_joker or t.above(f.other) > t.below(f.other)
    return is_low and t.later(f.card, f.other)[1] < 0.5


def _odds(t, f):
    given = same(f.chance, t.best.p_make) and same(f.other_chance, f.worse.p_make)
    return given and f"{float(f.chance):.0%}" != f"{float(f.other_chance):.0%}" and _safer(t, f)


def _goes_for_it(t, f):
    return t.more(f.worse) and t.best.p_trick > f.worse.p_trick


def _wants_this_trick(t, f):
    """The odds bear the idea out against some card, and it tells this one apart too."""
    borne_out = any(t.more(o) and t.best.p_trick > o.p_trick for o in t.others if t.is_worse(o))
    apart = t.best.p_trick > f.worse.p_trick + 0.05 and _safer(t, f) and t.bid > t.won
    return _goes_for_it(t, f) or (borne_out and apart)


def _trumps(t, f):
    return _goes_for_it(t, f) and t.is_trump(f.card) and t.led().suit and not t.is_trump(t.led())


def _keeps(t, f):
    return _worth_keeping(t, f) and t.stronger(f.other, f.card)


def _empties(t, f):
    return t.suit_of(f.card) == [f.card] and not t.is_trump(f.card) and t.left > 2


def _keeps_fool(t, f):
    return f.other.held == "F" != f.card.held and t.left > 1


def _keeps_high(t, f):
    wanted = t.bid > t.won or t.more(f.worse) or not _pays(t)
    return wanted and f.other.is_high_joker and not t.beaters(f.other) and t.left > 1


def _keeps_low(t, f):
    return t.fewer(f.worse) and t.can_always_duck(f.other) and t.left > 1


def _certain(t, f):
    return t.bid in solve(t.hand.move(t.move), t.seat).guaranteed and t.takes(t.move) is not None


def _lost(t, f):
    return t.bid not in t.possible()


BIDS = {
    "holds.sure": lambda t, f: f.cards and _sure(t, f.cards),
    "holds.likely": lambda t, f: f.cards and _likely(t, f.cards),
    "holds.both": lambda t, f: (
        _sure(t, f.sure) and _likely(t, f.likely) and {*f.sure, *f.likely} == {*t.winners()}
    ),
    "holds.nothing": lambda t, f: not t.winners() and "F" not in t.held,
    "holds.may-fail": lambda t, f: (
        t.move == len(t.winners()) - 1 and not all(map(t.is_sure, t.winners()))
    ),
    "bids-point.with": lambda t, f: t.heard and _beyond_count(t) > 0.1,
    "bids-point.against": lambda t, f: t.heard and _beyond_count(t) < -0.1,
    "fool": lambda t, f: "F" in t.held and not t.hand.on_forehead,
    "high-joker": lambda t, f: any(map(t.is_beaten_only_by_an_earlier_twin, t.held)),
    "low-joker": lambda t, f: any(map(t.can_always_duck, t.held)) and t.left > 1,
    "sees": lambda t, f: t.hand.on_forehead and set(f.cards) == t.shown,
    "beaters": lambda t, f: f.count and _counted_out(t, f),
    "beaters.none": lambda t, f: not f.count and _counted_out(t, f),
    "hook": lambda t, f: "hook" in t.hand.why_not(f.barred),
    "only-bid": lambda t, f: "hook" in t.hand.why_not(f.barred) and t.hand.legal_bids == (f.bid,),
    "made": lambda t, f: (
        same(f.chance, t.best.p_make) and isinstance(f.chance, Fraction) == t.exact
    ),
    "rivals.level": lambda t, f: all(t.is_level(t.options[bid]) for bid in f.bids),
    "rivals.unsure": lambda t, f: not any(t.is_worse(t.options[bid]) for bid in f.bids),
    "rivals.safer": lambda t, f: f.worse.p_make - t.best.p_make > t.best.p_make_margin,
    "rivals.worse": lambda t, f: all(map(t.is_worse, t.others)),
    "count-winners": lambda t, f: len(t.winners()) == t.move,
    "count-winners.barred": lambda t, f: len(t.winners()) == f.count == t.hand.barred_bid,
    "count-winners.more": lambda t, f: (
        f.other < min(len(t.winners()), f.bid)
        and (len(t.winners()) <= f.bid or all(map(t.is_sure, t.winners())))
    ),
    "count-winners.most": lambda t, f: (
        f.other < f.bid < len(t.winners()) and not all(map(t.is_sure, t.winners()))
    ),
    "count-sure-tricks": lambda t, f: _sure(t, f.cards) and f.other < min(*t.possible(), f.bid),
    "count-trumps": lambda t, f: f.other < f.bid and {*f.cards} <= {*filter(t.is_trump, t.held)},
    "bid-only-winners": lambda t, f: f.other > max(len(t.winners()), f.bid) and t.winners(),
    "bid-only-winners.none": lambda t, f: f.bid == min(t.hand.legal_bids) and not t.winners(),
    "heed-bids.low": lambda t, f: (
        f.other < f.bid <= t.left - f.total and f.total == t.claimed and t.heard
    ),
    "heed-bids.high": lambda t, f: (
        f.other > max(f.bid, t.left - f.total)
        and f.total == t.claimed
        and t.heard
        and (f.total + f.bid <= t.left or f.bid == t.hand.legal_bids[0])
    ),
    "heed-bids.forehead": lambda t, f: (
        t.heard and _safer(t, f) and np.mean(np.array(t.forehead_wins()) == f.bid) <= 0.5
    ),
    "bid-for-lead": lambda t, f: (
        t.leads_after(f.bid) and not t.leads_after(f.other) and mean(t.best) > mean(f.worse)
    ),
    "expect-extra-tricks": lambda t, f: f.other < f.bid and same(f.chance, over(f.worse, f.other)),
    "allow-for-losers": lambda t, f: f.other > f.bid and same(f.chance, under(f.worse, f.other)),
    "bid-for-points": lambda t, f: (
        not _safer(t, f)
        and t.score(f.bid, f.bid) == f.pays > f.other_pays == t.score(f.other, f.other)
    ),
    "read-foreheads": lambda t, f: _foreheads(t, f) and "F" not in t.out,
    "read-foreheads.or-fool": lambda t, f: _foreheads(t, f) and "F" in t.out,
    "read-foreheads.odds": lambda t, f: _safer(t, f) and set(f.cards) == t.shown,
    "limit-damage.bid": _misses_better,
    "play-the-odds.bid": _odds,
    "play-the-odds.bid.points": lambda t, f: t.is_worse(f.worse),
}
CARDS = {
    "need.none": lambda t, f: t.bid == t.won == 0,
    "need.no-more": lambda t, f: t.bid == t.won > 0,
    "need.this": lambda t, f: t.bid - t.won == t.left == 1,
    "need.both": lambda t, f: t.bid - t.won == t.left == 2,
    "need.all": lambda t, f: t.bid - t.won == t.left == f.left,
    "need.some": lambda t, f: (f.need, f.left) == (t.bid - t.won, t.left),
    "lost": _lost,
    "lost.tricks-pay": lambda t, f: _lost(t, f) and (t.steps() > 0).all(),
    "lost.tricks-cost": lambda t, f: _lost(t, f) and (t.steps() < 0).all(),
    "bid-does-not-pay": lambda t, f: any(
        t.score(n) >= t.score(t.bid) for n in (t.bid - 1, t.bid + 1) if 0 <= n <= t.hand.cards
    ),
    "fate.wins": lambda t, f: t.takes(f.card),
    "fate.may-win": lambda t, f: t.takes(f.card) is None and same(f.chance, t.best.p_trick),
    "fate.must-win": lambda t, f: (
        t.must_win() and t.takes(f.card) is None and same(f.chance, t.best.p_trick)
    ),
    "fate.may-lose": lambda t, f: (
        t.takes(f.card) is None and same(f.chance, 1 - t.best.p_trick) and f.chance >= 0.5
    ),
    "fate.loses-to": lambda t, f: t.wins(*t.trick.cards, f.card) == f.winner != f.card,
    "fate.loses": lambda t, f: t.takes(f.card) is False,
    "fate.second-joker": lambda t, f: f.card.is_high_joker and t.wins(*t.trick.cards).is_high_joker,
    "draw-trumps": lambda t, f: (
        t.more(f.worse)
        and not t.trick.cards
        and t.is_trump(f.card)
        and f.winner in t.held
        and not t.is_trump(f.winner)
        and any(map(t.is_trump, t.beaters(f.winner)))
    ),
    "cash-winner": lambda t, f: _goes_for_it(t, f) and not t.above(f.card) and f.card.suit,
    "cash-winner.sure": lambda t, f: _goes_for_it(t, f) and t.takes(f.card),
    "trump-in": lambda t, f: _trumps(t, f) and not t.is_trump(f.other),
    "trump-high": lambda t, f: _trumps(t, f) and t.wins(f.other, f.card) == f.card,
    "go-for-trick": _wants_this_trick,
    "go-for-trick.only": lambda t, f: _wants_this_trick(t, f) and t.takes(f.other) is False,
    "win-cheaply": lambda t, f: _keeps(t, f) and t.best.p_trick >= 0.5,
    "save-sure-trick": _quietly(_saves_sure),
    "save-sure-trick.winning": _winning(_saves_sure),
    "keep-trump": _quietly(_keeps_trump),
    "keep-trump.winning": _winning(_keeps_trump),
    "keep-winner": _quietly(_keeps),
    "keep-winner.winning": _winning(_keeps),
    "keep-winner.discard": lambda t, f: _worth_keeping(t, f) and _later_figures(t, f),
    "keep-winner.fewer-above": lambda t, f: (
        _worth_keeping(t, f) and t.above(f.other) < t.above(f.card)
    ),
    "keep-guard": lambda t, f: (
        t.more(f.worse)
        and f.high == t.suit_of(f.other)[-1] != f.other
        and len(t.suit_of(f.other)) == t.above(f.high) + 1
    ),
    "empty-a-suit.to-trump": lambda t, f: (
        t.more(f.worse) and _empties(t, f) and any(map(t.is_trump, t.held))
    ),
    "empty-a-suit.to-discard": lambda t, f: t.fewer(f.worse) and _empties(t, f) and t.may_discard(),
    "duck": lambda t, f: _ducks(t, f) and t.trick.cards and t.bid <= t.won + t.left,
    "duck.for-now": lambda t, f: _ducks_for_now(t, f) and t.trick.cards,
    "duck.long-shot": lambda t, f: _ducks(t, f) and t.trick.cards and t.best.p_trick > 0.5,
    "get-off-lead": lambda t, f: _ducks(t, f) and not t.trick.cards,
    "get-off-lead.for-now": lambda t, f: _ducks_for_now(t, f) and not t.trick.cards,
    "get-off-lead.long-shot": lambda t, f: (
        _ducks(t, f) and not t.trick.cards and t.best.p_trick > 0.5
    ),
    "shed-danger.void": _void,
    "shed-danger.discard": lambda t, f: _riskier(t, f) and _later_figures(t, f),
    "shed-danger": lambda t, f: _sheds(t, f) and t.best.p_trick <= 0.5,
    "shed-danger.anyway": lambda t, f: _sheds(t, f) and t.best.p_trick > 0,
    "shed-danger.forced": _both_win,
    "shed-danger.fewer-above": lambda t, f: _riskier(t, f) and t.above(f.card) < t.above(f.other),
    "shed-danger.more-below": lambda t, f: _riskier(t, f) and t.below(f.card) > t.below(f.other),
    "keep-exit": lambda t, f: (
        t.fewer(f.worse) and t.bid > t.won and _is_exit(t, f) and t.stronger(f.card, f.other)
    ),
    "keep-exit.forced": lambda t, f: _both_win(t, f) and _is_exit(t, f),
    "keep-low-cover": lambda t, f: (
        t.fewer(f.worse)
        and f.other == t.suit_of(f.high)[0] != f.high
        and not t.hand.rules.must_beat
    ),
    "win-then-duck": lambda t, f: _riskier(t, f) and t.bid > t.won and t.best.p_trick > 0.5,
    "keep-the-fool": _quietly(_keeps_fool),
    "keep-the-fool.winning": _winning(_keeps_fool),
    "keep-the-fool.to-win": _quietly(_keeps_fool),
    "keep-the-fool.to-win.winning": _winning(_keeps_fool),
    "keep-the-fool.to-lose": _keeps_fool,
    "use-the-fool.to-win": lambda t, f: f.card == "F22" and t.takes(f.card),
    "use-the-fool.to-lose": lambda t, f: f.card == "F0",
    "keep-high-joker": _quietly(_keeps_high),
    "keep-high-joker.winning": _winning(_keeps_high),
    "keep-high-joker.too-late": lambda t, f: _keeps_high(t, f) and t.takes(f.other) is False,
    "keep-low-joker": _quietly(_keeps_low),
    "keep-low-joker.winning": _winning(_keeps_low),
    "play-for-tricks": lambda t, f: not _safer(t, f) and mean(t.best) > mean(f.worse),
    "limit-damage": _misses_better,
    "play-the-odds": _odds,
    "play-the-odds.points": lambda t, f: t.is_worse(f.worse),
    "only-card": lambda t, f: {card.face for card in t.hand.legal_cards} == {f.card.face},
    "all-equal": lambda t, f: not t.steps().any(),
    "all-level": lambda t, f: all(map(t.is_level, t.others)),
    "none-better": lambda t, f: (
        not any(map(t.is_worse, t.others))
        and all(t.best.p_make - option.p_make <= 0.1 for option in t.others)
    ),
    "leans": lambda t, f: (
        not any(map(t.is_worse, t.others))
        and f.chance == t.options[f.last].p_make == min(option.p_make for option in t.others)
        and t.best.p_make - f.chance > 0.1
    ),
    "certain": _certain,
    "outlook": lambda t, f: same(f.chance, t.best.p_make),
    "outlook.dim": lambda t, f: t.best.p_make < 0.01,
}
MEANINGS = BIDS | CARDS
