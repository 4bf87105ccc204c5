"""Many games between bots, as a table of results."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ohhell_explorer.analysis.batch.bits import Flags, Ints
from ohhell_explorer.analysis.batch.deals import RandomStream, deal
from ohhell_explorer.analysis.batch.hands import engine_hand, play_hands, table_in_game
from ohhell_explorer.analysis.batch.rule_arrays import payoff_table
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.game_end import ends_game, extra_hands, planned_sizes, sides, size_due
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import MAX_PLAYERS, Rules, check_rules
from ohhell_explorer.engine.scoring import MAX_CARDS, Scoring
from ohhell_explorer.i18n import tr

from .entrants import BOTS, SLIPS, Bot, Entrant, seated
from .progress import Tick, progress

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["BOTS", "most_games", "payoff_table", "rescore", "simulate"]

Columns = dict[str, NDArray[np.int32]]

BATCH = 8192  # games at a time: enough to hide NumPy's overhead, few enough to stay in cache
MAX_ROWS = 8_000_000
MAX_FUNCTION_HANDS = 50_000
MAX_EXPERT_HANDS = 5_000
MAX_GAME_NUMBER = 10**9
COLUMNS = ("game", "hand", "cards", "seat", "is_dealer", "bid", "tricks", "score", "place")


def simulate(
    rules: Rules | str | None = None,
    players: int = 4,
    games: int = 1000,
    bots: Bot | Sequence[Bot] = "steady",
    seed: int = 0,
    *,
    first_game: int = 1,
) -> pd.DataFrame:
    """Play whole games, and return a row for each player in each hand.

    `bots` is one bot or one per seat: a name in `BOTS`, or a function from a view to a move.
    Games and hands count from 1, and seats from 0. The last seat deals first in game 1, and the
    first deal moves one seat left from game to game. `place` counts from the game's first dealer:
    0 deals the first hand, and 1 is on their left.

    The cards depend only on the seed and the numbers of the game and the hand, so a long run can
    be made in parts with `first_game`. A run of more than a few seconds shows a progress bar.

    >>> import ohhell_explorer as oh
    >>> oh.simulate(oh.Rules(schedule=[2, 1]), players=3, games=10).shape
    (60, 9)
    """
    import pandas as pd

    rules, seed = check_rules(rules), check_seed(seed)
    limit = most_games(rules, players, bots)
    games = whole_number(games, tr("With these rules and bots, the number of games"), 1, limit)
    first = whole_number(first_game, "first_game", 1, MAX_GAME_NUMBER)
    with progress(games * len(planned_sizes(rules, players))) as tick:
        run = SimulationRun(rules, seated(bots, players), seed, tick)
        batches = [
            run.play_games(np.arange(start, min(start + BATCH, first + games)))
            for start in range(first, first + games, BATCH)
        ]
    # One column at a time, so that the results are never in memory twice.
    table = {name: np.concatenate([batch.pop(name) for batch in batches]) for name in COLUMNS}
    return pd.DataFrame({**table, "is_dealer": table["is_dealer"].astype(bool)}, copy=False)


def most_games(rules: Rules, players: int, bots: Bot | Sequence[Bot] = "steady") -> int:
    """The most games that one call of `simulate` will play."""
    players = whole_number(players, "players", 2, MAX_PLAYERS)
    return games_allowed(check_rules(rules), players, seated(bots, players))


def games_allowed(rules: Rules, players: int, entrants: Sequence[Entrant]) -> int:
    hands, each = len(planned_sizes(rules, players)), [entrant.bot for entrant in entrants]
    if "expert" in each:
        return MAX_EXPERT_HANDS // hands
    return (MAX_FUNCTION_HANDS if any(map(callable, each)) else MAX_ROWS // players) // hands


def rescore(scoring: Scoring, bid: ArrayLike, tricks: ArrayLike, cards: ArrayLike) -> Ints:
    """`scoring.score` for whole columns at once."""
    bid, tricks, cards = np.asarray(bid), np.asarray(tricks), np.asarray(cards)
    if any(column.dtype.kind not in "iu" for column in (bid, tricks, cards)):
        raise OhHellError(tr("Bids, tricks and cards must be whole numbers."))
    if np.any((cards < 1) | (cards > MAX_CARDS)):
        raise OhHellError(tr("The number of cards must be from 1 to {most}.", most=MAX_CARDS))
    if np.any((bid < 0) | (bid > cards) | (tricks < 0) | (tricks > cards)):
        raise OhHellError(tr("Bids and tricks must be from 0 to the number of cards."))
    scores: Ints = payoffs_up_to(scoring, int(cards.max(initial=1)))[cards, bid, tricks]
    return scores


def payoffs_up_to(scoring: Scoring, most: int) -> Ints:
    """The score at [cards, bid, tricks]."""
    payoffs = np.zeros((most + 1,) * 3, np.int64)
    for size in range(1, most + 1):
        payoffs[size, : size + 1, : size + 1] = payoff_table(scoring, size)
    return payoffs


def leaders(rules: Rules, totals: Ints) -> Flags:
    """Who is ahead, with a row for each game and a column for each player or pair."""
    points = totals[:, np.array(sides(rules, totals.shape[1]))].sum(axis=2)
    ahead: Flags = points == points.max(axis=1, keepdims=True)
    return ahead


class SimulationRun:
    """`simulate` without its checks or pandas. `tick` is told of planned hands as they go by."""

    def __init__(
        self,
        rules: Rules,
        entrants: Sequence[Entrant],
        seed: int,
        tick: Tick = lambda hands: None,
        players: int | None = None,
    ) -> None:
        self.rules, self.entrants, self.seed, self.tick = rules, entrants, seed, tick
        self.players = players or len(entrants)
        self.sizes = planned_sizes(rules, self.players)

    def seating(self, games: Ints) -> Ints:
        """Which entrant has each seat, with a row for each game."""
        return np.broadcast_to(np.arange(self.players), (len(games), self.players))

    def play_games(self, games: Ints) -> Columns:
        hands = list(self._hands(games))
        columns = {name: np.concatenate([hand[name] for hand in hands]) for name in COLUMNS}
        if len(hands) > 1:
            order = columns["game"][:, 0].argsort(kind="stable")
            columns = {name: column.take(order, axis=0) for name, column in columns.items()}
        return {name: column.ravel() for name, column in columns.items()}

    def _hands(self, games: Ints) -> Iterator[Columns]:
        """Each hand in turn, for the games still going."""
        rules, sizes = self.rules, self.sizes
        totals = np.full((len(games), self.players), rules.lives or 0)
        regular = np.full(len(games), len(sizes))
        for number in count(1):
            tied = extra_hands(rules) > 0 and leaders(rules, totals).sum(axis=1) > 1
            cards = size_due(rules, sizes, number, regular, tied)
            if not cards.any():
                return
            for size in np.flatnonzero(np.bincount(cards)[1:]) + 1:
                playing = np.flatnonzero(cards == size)
                planned = number <= regular[playing]
                hand = self._play_hand(games[playing], number, int(size), planned)
                totals[playing] += hand["score"]
                yield hand
            out = np.flatnonzero(ends_game(rules, totals)) // self.players
            before = regular.sum()
            regular[out] = np.minimum(regular[out], number)
            self.tick(int(before - regular.sum()))  # the hands that will now never be played

    def _play_hand(self, games: Ints, number: int, cards: int, planned: Flags) -> Columns:
        """Columns with a row per game and a column per seat."""
        players, table = self.players, table_in_game(self.rules, self.players, cards, number)
        deals = deal(table, RandomStream(f"deal {self.seed} {number}", games))
        draws = RandomStream(f"bots {self.seed} {number}", games)
        first_bidder = (games + number - 2) % players
        seats = np.arange(players)
        # Row i of these is for a hand in which seat i bids first.
        seat_at, place_of = (seats[:, None] + seats) % players, (seats - seats[:, None]) % players
        seating = self.seating(games)
        if all(isinstance(bot, str) and bot in SLIPS for _, bot in self.entrants):
            bidders = np.take_along_axis(seating, seat_at.take(first_bidder, axis=0), axis=1)
            slips = np.array([SLIPS[str(bot)] for _, bot in self.entrants]).take(bidders)
            bids, won, _ = play_hands(table, deals, slips.T, draws)
            self.tick(int(planned.sum()))
        else:
            bids, won = np.zeros_like(deals.held), np.zeros_like(deals.held)
            for at, seed in enumerate(draws.next().tolist()):
                hand = engine_hand(table, deals, at, number, int(first_bidder[at]), seed % 4)
                at_table = [self.entrants[entrant] for entrant in seating[at]]
                bids[:, at], won[:, at] = _through_engine(hand, at_table, seed, int(games[at]))
                self.tick(int(planned[at]))
        places = place_of.take(first_bidder, axis=0)
        by_seat = places * len(games) + np.arange(len(games))[:, None]
        bid, tricks = bids.take(by_seat), won.take(by_seat)
        score = table.payoffs.take(bid * (cards + 1) + tricks)
        is_dealer, place = places == players - 1, (places + number) % players
        values = games[:, None], number, cards, seats, is_dealer, bid, tricks, score, place
        return {
            name: np.full(bid.shape, value, np.int32)
            for name, value in zip(COLUMNS, values, strict=True)
        }


def _through_engine(
    hand: Hand, seats: Sequence[Entrant], seed: int, game: int
) -> tuple[list[int], list[int]]:
    """The bids and the tricks won, in bidding order."""
    while name := hand.to_act:
        hand = seats[hand.players.index(name)].moved(hand, hand.view(name), seed, game)
    return list(hand.bids.values()), [hand.tricks_won[name] for name in hand.bidding_order]
