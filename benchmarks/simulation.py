"""`simulate` against OpenSpiel played at random from Python, and how it grows."""

import random
import resource
import statistics
import sys
import time

from ohhell_explorer.analysis.simulation.simulate import simulate
from ohhell_explorer.engine.rules import Rules

from .openspiel import load_game

ONE_HAND = Rules(schedule=[7])
TARGET_RATIO, TARGET_MB, TARGET_GAMES_MS = 60, 500, 1000
ROUNDS = 5


def seconds(rules: Rules, games: int) -> float:
    start = time.process_time()
    simulate(rules, players=4, games=games)
    return time.process_time() - start


def openspiel_rate(hands: int) -> float:
    game, choice = load_game(4, 7), random.Random(0).choice
    start = time.process_time()
    for _ in range(hands):
        state = game.new_initial_state()
        # Its chance outcomes are equally likely, so this quickest of loops also deals fairly.
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        state.returns()
    return hands / (time.process_time() - start)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def main() -> None:
    import pandas  # noqa: F401  (so that loading it is not timed)

    first, again = (1000 * seconds(Rules(), 2000) for _ in range(2))
    print(
        f"2,000 full games: {first:.0f} ms the first time, then {again:.0f} ms; "
        f"target {TARGET_GAMES_MS} ms with drawing: {verdict(first < TARGET_GAMES_MS)}"
    )
    rounds = [(100_000 / seconds(ONE_HAND, 100_000), openspiel_rate(3000)) for _ in range(ROUNDS)]
    ours, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(
        f"4 players × 7 cards: {ours:,.0f} hands a second, OpenSpiel {theirs:,.0f}: "
        f"{ours / theirs:.1f}×; target {TARGET_RATIO}×: {verdict(ours / theirs >= TARGET_RATIO)}"
    )
    million = seconds(ONE_HAND, 1_000_000)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # bytes on macOS, else kilobytes
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"1,000,000 hands: {million:.2f} s, {million * ours / 100_000:.1f} times as long as "
        f"100,000; peak {megabytes:.0f} MB; target {TARGET_MB} MB: {verdict(megabytes < TARGET_MB)}"
    )


if __name__ == "__main__":
    main()
