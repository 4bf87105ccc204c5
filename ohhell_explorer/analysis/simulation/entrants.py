"""The bots in a simulation, ours and a user's, and what is said when one goes wrong."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from ohhell_explorer.analysis.coach.bots import choose
from ohhell_explorer.engine.errors import IllegalMove, OhHellError, one_of, quoted
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, View

Bot = str | Callable[[View], Move]

# The batched bots, by how often each makes a move at random instead of the steady one.
SLIPS = {"random": 1.0, "casual": 0.2, "steady": 0.0}
BOTS = (*SLIPS, "expert")


class Entrant(NamedTuple):
    name: str
    bot: Bot

    def moved(self, hand: Hand, view: View, seed: int, game: int) -> Hand:
        """The hand after this bot's turn."""
        try:
            move = _ask(self.bot, view, seed)
        except Exception as error:
            raise OhHellError(self._fault(f"raised {error!r}.", view, game)) from error
        try:
            return hand.bid(cast(int, move)) if hand.is_bidding else hand.play(move)
        except OhHellError as error:
            fault = f"returned {quoted(move)}. {error}"
            raise IllegalMove(self._fault(fault, view, game)) from None

    def _fault(self, what: str, view: View, game: int) -> str:
        facts = {
            "Holding": view.holdings.get(view.seat, ["unseen"]),
            "Trump": [view.trump],
            "Bids so far": view.bids.values(),
            "Cards played": view.played,
            "Legal moves": view.legal_moves,
        }
        told = (
            f"{fact}: {' '.join(str(v) for v in values if v is not None) or 'none'}."
            for fact, values in facts.items()
        )
        turn = "bid" if view.is_bidding else "play"
        return (
            f"The bot {quoted(self.name)} {what}\n"
            f"It was to {turn} as {view.seat} in game {game:,}, hand {view.number}. "
            + " ".join(told)
        )


def check_bot(bot: Bot) -> Bot:
    return bot if callable(bot) else one_of(bot, "A bot’s level", BOTS)


def seated(bots: Bot | Sequence[Bot], players: int) -> tuple[Entrant, ...]:
    """One bot or one for each seat, each known by its level or its function's name."""
    each = (bots,) * players if isinstance(bots, str) or callable(bots) else bots
    if not isinstance(each, Sequence):
        raise OhHellError(f"A bot is a level’s name or a function, not {quoted(bots)}.")
    if len(each) != players:
        raise OhHellError(f"Give one bot, or one for each of {players} seats, not {len(each)}.")
    return tuple(Entrant(getattr(bot, "__name__", str(bot)), check_bot(bot)) for bot in each)


def _ask(bot: Bot, view: View, seed: int) -> Move:
    if callable(bot):
        return bot(view)
    if bot in SLIPS:
        slips = random.Random(f"{seed} {len(view.moves)}").random() < SLIPS[bot]
        bot = "random" if slips else "steady"
    return choose(bot, view, seed)
