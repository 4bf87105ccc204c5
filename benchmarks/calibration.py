"""Whether the coach's odds come true: one seat follows it throughout, among three bots."""

import argparse
import statistics
from typing import NamedTuple

from ohhell_explorer.analysis.coach.advice import advise
from ohhell_explorer.analysis.coach.bots import LEVELS, choose
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import PRESETS, Rules

PLAYERS = ("South", "West", "North", "East")
TARGET = 5  # percentage points between said and made


class Result(NamedTuple):
    said: float  # the chance that the coach gave its bid
    made: bool


def follow_coach(cards: int, others: str, rules: Rules, seed: int) -> Result:
    hand, seat = Hand.deal(PLAYERS, cards, seed=seed, rules=rules), PLAYERS[seed % len(PLAYERS)]
    said = 0.0
    while name := hand.to_act:
        if name == seat:
            advice = advise(hand.view(name), seed)
            said, move = advice.best.p_make if hand.is_bidding else said, advice.move
        else:
            move = choose(others, hand.view(name), seed)
        hand = hand.move(move)
    return Result(said, hand.bids[seat] == hand.tricks_won[seat])


def report(label: str, results: list[Result]) -> float:
    """Print the figures, and return how many more bids were made than said, in points."""
    said, made = (statistics.fmean(column) for column in zip(*results, strict=True))
    margin = 1.96 * statistics.stdev(one.made - one.said for one in results) / len(results) ** 0.5
    gap = 100 * (made - said)
    print(f"  {label}: said {said:.1%}, made {made:.1%}, gap {gap:+.1f} ± {100 * margin:.1f}")
    return gap


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--cards", type=int, nargs="+", default=[3, 7, 10])
    parser.add_argument("--others", choices=LEVELS, default="steady")
    parser.add_argument("--preset", choices=PRESETS)
    parser.add_argument("--jokers", type=int, default=0, help="so many of each kind")
    parser.add_argument("--together", action="store_true", help="bid together")
    parser.add_argument("--seed", type=int, default=2_000_000, help="the first deal's seed")
    args = parser.parse_args()
    rules, half = PRESETS[args.preset] if args.preset else Rules(), args.hands // 2
    rules = rules.replace(high_jokers=args.jokers, low_jokers=args.jokers)
    rules = rules.replace(bidding="together") if args.together else rules
    for cards in args.cards:
        seeds = range(args.seed, args.seed + args.hands)
        results = [follow_coach(cards, args.others, rules, seed) for seed in seeds]
        results.sort(key=lambda result: result.said)
        print(f"{cards} cards, {args.hands:,} hands among {args.others} bots, from {args.seed:,}")
        gap = report("all", results)
        report("less likely half", results[:half])
        report("more likely half", results[half:])
        print(f"  target: within {TARGET} points: {'met' if abs(gap) <= TARGET else 'MISSED'}")


if __name__ == "__main__":
    main()
