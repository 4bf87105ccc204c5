"""Which `uct_c` suits OpenSpiel's ISMCTS: four values at one table, each deal from every seat."""

import argparse
import statistics
from collections.abc import Iterator
from typing import Any

import pyspiel

from ohhell_explorer.engine.hand import Hand

from .openspiel import RULES, load_game, to_action, to_move, to_state

PLAYERS = ("South", "West", "North", "East")
SIMULATIONS = 1000
# By default it draws its move at random from the visit counts, which is weaker.
FINAL_POLICY = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT


def ismcts(seed: int, uct_c: float) -> Any:
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.ISMCTSBot(seed, evaluator, uct_c, SIMULATIONS, final_policy_type=FINAL_POLICY)


def played(values: list[float], deals: int, first: int) -> Iterator[tuple[Hand, dict[str, float]]]:
    """Finished hands of seven cards, and the value that each seat used."""
    game, bots = load_game(len(PLAYERS), 7), {value: ismcts(first, value) for value in values}
    for seed in range(first, first + deals):
        for turn in range(len(PLAYERS)):
            seats = dict(zip(PLAYERS, values[turn:] + values[:turn], strict=True))
            hand = Hand.deal(PLAYERS, 7, seed=seed, rules=RULES)
            state = to_state(game, hand)
            while name := hand.to_act:
                move, *alternatives = hand.legal_moves
                if alternatives:
                    move = to_move(bots[seats[name]].step(state))
                state.apply_action_with_legality_check(to_action(move))
                hand = hand.move(move)
            yield hand, seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uct-c", type=float, nargs=4, default=[2.5, 5, 10, 20])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed")
    args = parser.parse_args()
    made: dict[float, list[bool]] = {value: [] for value in args.uct_c}
    for hand, seats in played(args.uct_c, args.deals, args.seed):
        for name, value in seats.items():
            made[value].append(hand.bids[name] == hand.tricks_won[name])
    for value, results in made.items():
        margin = 1.96 * statistics.stdev(results) / len(results) ** 0.5
        print(f"uct_c {value:g}: {statistics.mean(results):.1%} ± {margin:.1%} of bids made")


if __name__ == "__main__":
    main()
