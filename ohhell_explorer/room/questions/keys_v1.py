"""The id that format 1 gave a question, which was a checksum of its deal and its English prompt.

A checksum cannot be turned back, so an old question is known again only by working out the same.
The English here is a frozen copy, and is never shown. Changing a letter would orphan answers.
"""

import json
import zlib
from collections.abc import Iterable
from itertools import permutations

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.games import storable
from ohhell_explorer.engine.scoring import PointsTable, Scoring
from ohhell_explorer.i18n import AsWritten


def key_v1(kind: str, hand: Hand, name: str, choices: Iterable[str]) -> str:
    """`name` is the player whom the question is about."""
    terms = [hand.dealt, hand.moves, hand.trump, hand.dealer, _prompt(kind, hand, name), [*choices]]
    return f"{zlib.crc32(json.dumps(terms).encode()):08x}"


def _is_you(name: str) -> bool:
    return name.casefold() in ("you", "me", "i") and not isinstance(name, AsWritten)


def _prompt(kind: str, hand: Hand, name: str) -> str:
    you = _is_you(name)
    if kind == "trick":
        return "Everyone has played. Who takes this trick?"
    if kind == "hook":
        dealer = "you" if _is_you(hand.dealer) else hand.dealer
        return f"Which bid is barred for {dealer}, the dealer?"
    if kind == "score":
        asked = "do you" if you else f"does {name}"
        return f"{_scoring_rule(storable(hand.rules.scoring))} What {asked} score?"
    if kind == "allowed":
        return f"Choose a card that {'you are' if you else f'{name} is'} allowed to play."
    if kind == "bid":
        holds = f"{name if name.casefold() == 'you' else 'You'} hold" if you else f"{name} holds"
        return f"{holds} {hand.cards} card{'s' * (hand.cards != 1)}. Choose the bid."
    so_far = f"bid {hand.bids[name]} and {'have' if you else 'has'} {hand.tricks_won[name]}"
    return f"{name} {so_far}. Choose the card to play."


def _scoring_rule(scoring: Scoring) -> str:
    if isinstance(scoring, PointsTable):
        low, *_, high = sorted(scoring.score(*result, 3) for result in permutations(range(4), 2))
        return (
            "Scores come from a table of points. With 3 cards each, making a bid of 0, 1, 2 or 3 "
            "scores {}, {}, {} or {}, and a miss scores {}.".format(
                *(scoring.score(bid, bid, 3) for bid in range(4)),
                low if low == high else f"from {low} to {high}",
            )
        ).replace("-", "−")
    per_bid = scoring.per_bid, _counting("trick", "your bid", scoring.bid_curve)
    made, zero = _outcome((scoring.bonus, "{n}"), per_bid), ""
    if scoring.zero_bid is not None:
        dealt = (scoring.zero_per_card, "{n} for each card dealt to you")
        zero = f" If that bid is zero, you instead {_outcome((scoring.zero_bid, '{n}'), dealt)}."
    off = _counting("trick over or under", "the tricks over or under", scoring.miss_curve)
    missed = _outcome(
        (-scoring.penalty, "{n}"),
        (scoring.per_trick, "{n} for each trick taken"),
        (-scoring.per_bid_missed, "{n} for each trick bid"),
        (-scoring.per_miss, off),
    )
    return f"Make your bid and you {made}.{zero} Miss it and you {missed}."


def _counting(unit: str, amount: str, curve: str) -> str:
    rising = "{twice} for the second, {thrice} for the third and so on"
    return {
        "linear": f"{{n}} for each {unit}",
        "square": f"{{times}}the square of {amount}",
        "triangular": f"{{n}} for the first {unit}, {rising}",
    }[curve]


def _outcome(*terms: tuple[int, str]) -> str:
    def said(n: int, words: str) -> str:
        return words.format(n=n, times=f"{n} times " * (n > 1), twice=2 * n, thrice=3 * n)

    gains = ", plus ".join(said(points, words) for points, words in terms if points > 0)
    losses = ", and ".join(f"lose {said(-points, words)}" for points, words in terms if points < 0)
    if not gains:
        return losses or "score 0"
    return f"score {gains}, but {losses}" if losses else f"score {gains}"
