"""Many games between bots, as a table of results."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.ending import extra_hands, is_out, planned_sizes, sides, size_due
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.position import Move, View
from ohhell_explorer.engine.rules import MAX_PLAYERS, Rules, check_rules
from ohhell_explorer.engine.scoring import MAX_CARDS, Scoring

from .batch.bits import Flags, Ints
from .batch.deals import Deals, Draws, deal
from .batch.hands import engine_hand, play_hands, table_in_game
from .batch.table import Table, payoff_table
from .bots import choose

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["BOTS", "most_games", "payoff_table", "rescore", "simulate"]

Bot = str | Callable[[View], Move]
Columns = dict[str, NDArray[np.int32]]

BATCH = 8192  # games at a time: enough to hide NumPy's overhead, few enough to stay in cache
MAX_ROWS = 8_000_000
MAX_FUNCTION_HANDS = 50_000
MAX_EXPERT_HANDS = 5_000
MAX_GAME_NUMBER = 10**9
# The batched bots, by how often each makes a move at random instead of the steady one.
SLIPS = {"random": 1.0, "casual": 0.2, "steady": 0.0}
BOTS = (*SLIPS, "expert")
COLUMNS = ("game", "hand", "cards", "seat", "is_dealer", "bid", "tricks", "score")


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
    first deal moves one seat left from game to game. The cards depend only on the seed and the
    numbers of the game and the hand, so a long run can be made in parts with `first_game`.
    """
    import pandas as pd

    rules, seed = check_rules(rules), check_seed(seed)
    limit = most_games(rules, players, bots)
    games = whole_number(games, "With these rules and bots, the number of games", 1, limit)
    first = whole_number(first_game, "The first game’s number", 1, MAX_GAME_NUMBER)
    run = Run(rules, _seated(bots, players), seed)
    batches = [
        run.play_games(np.arange(start, min(start + BATCH, first + games)))
        for start in range(first, first + games, BATCH)
    ]
    # One column at a time, so that the results are never in memory twice.
    table = {name: np.concatenate([batch.pop(name) for batch in batches]) for name in COLUMNS}
    return pd.DataFrame({**table, "is_dealer": table["is_dealer"].astype(bool)}, copy=False)


def most_games(rules: Rules, players: int, bots: Bot | Sequence[Bot] = "steady") -> int:
    """The most games that one call of `simulate` will play."""
    players = whole_number(players, "The number of players", 2, MAX_PLAYERS)
    hands, seated = len(planned_sizes(check_rules(rules), players)), _seated(bots, players)
    if "expert" in seated:
        return MAX_EXPERT_HANDS // hands
    return (MAX_FUNCTION_HANDS if any(map(callable, seated)) else MAX_ROWS // players) // hands


def rescore(scoring: Scoring, bid: ArrayLike, tricks: ArrayLike, cards: ArrayLike) -> Ints:
    """`scoring.score` for whole columns at once."""
    bid, tricks, cards = np.asarray(bid), np.asarray(tricks), np.asarray(cards)
    if any(column.dtype.kind not in "iu" for column in (bid, tricks, cards)):
        raise OhHellError("Bids, tricks and cards must be whole numbers.")
    if np.any((cards < 1) | (cards > MAX_CARDS)):
        raise OhHellError(f"The number of cards must be from 1 to {MAX_CARDS}.")
    if np.any((bid < 0) | (bid > cards) | (tricks < 0) | (tricks > cards)):
        raise OhHellError("Bids and tricks must be from 0 to the number of cards.")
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


def _seated(bots: Bot | Sequence[Bot], players: int) -> tuple[Bot, ...]:
    seated = (bots,) * players if isinstance(bots, str) or callable(bots) else bots
    if not isinstance(seated, Sequence):
        raise OhHellError(f"A bot is a level’s name or a function, not {quoted(bots)}.")
    if len(seated) != players:
        raise OhHellError(f"Give one bot, or one for each of {players} seats, not {len(seated)}.")
    return tuple(bot if callable(bot) else one_of(bot, "A bot’s level", BOTS) for bot in seated)


def _ask(bot: Bot, view: View, seed: int) -> Move:
    if callable(bot):
        return bot(view)
    if bot in SLIPS:
        slips = random.Random(f"{seed} {len(view.moves)}").random() < SLIPS[bot]
        bot = "random" if slips else "steady"
    return choose(bot, view, seed)


class Run:
    """`simulate` without its checks or pandas, for the scoring lab."""

    def __init__(self, rules: Rules, bots: tuple[Bot, ...], seed: int) -> None:
        self.rules, self.players, self.bots, self.seed = rules, len(bots), bots, seed
        self.sizes = planned_sizes(rules, self.players)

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
                hand = self._play_hand(games[playing], number, int(size))
                totals[playing] += hand["score"]
                yield hand
            out = np.flatnonzero(is_out(rules, totals)) // self.players
            regular[out] = np.minimum(regular[out], number)

    def _play_hand(self, games: Ints, number: int, cards: int) -> Columns:
        """Columns with a row per game and a column per seat."""
        players, table = self.players, table_in_game(self.rules, self.players, cards, number)
        deals = deal(table, Draws(f"deal {self.seed} {number}", games))
        draws = Draws(f"bots {self.seed} {number}", games)
        first_bidder = (games + number - 2) % players
        seats = np.arange(players)
        # Row i of these is for a hand in which seat i bids first.
        seat_at, place_of = (seats[:, None] + seats) % players, (seats - seats[:, None]) % players
        if all(isinstance(bot, str) and bot in SLIPS for bot in self.bots):
            slips = np.array([SLIPS[str(bot)] for bot in self.bots])[seat_at]
            bids, won, _ = play_hands(table, deals, slips.take(first_bidder, axis=0).T, draws)
        else:
            bids, won = self._through_engine(table, deals, number, first_bidder, draws)
        places = place_of.take(first_bidder, axis=0)
        by_seat = places * len(games) + np.arange(len(games))[:, None]
        bid, tricks = bids.take(by_seat), won.take(by_seat)
        score = table.payoffs.take(bid * (cards + 1) + tricks)
        values = games[:, None], number, cards, seats, places == players - 1, bid, tricks, score
        return {
            name: np.full(bid.shape, value, np.int32)
            for name, value in zip(COLUMNS, values, strict=True)
        }

    def _through_engine(
        self, table: Table, deals: Deals, number: int, first_bidder: Ints, draws: Draws
    ) -> tuple[Ints, Ints]:
        bids, won = np.zeros_like(deals.held), np.zeros_like(deals.held)
        for column, seed in enumerate(draws.next().tolist()):
            hand = engine_hand(table, deals, column, number, int(first_bidder[column]), seed % 4)
            while name := hand.to_act:
                move = _ask(self.bots[hand.players.index(name)], hand.view(name), seed)
                hand = hand.bid(cast(int, move)) if hand.is_bidding else hand.play(move)
            bids[:, column] = list(hand.bids.values())
            won[:, column] = [hand.tricks_won[name] for name in hand.bidding_order]
        return bids, won
