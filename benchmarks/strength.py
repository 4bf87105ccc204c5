"""Two expert seats against two of OpenSpiel's ISMCTS bots, each deal played from both sides.

With --levels, each of our bots against three of the level below it.
"""

import argparse
import statistics
import time
from collections import defaultdict

from ohhell_explorer.analysis.coach.bots import choose
from ohhell_explorer.analysis.simulation.simulate import simulate
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules

from .openspiel import RULES, load_game, to_action, to_move, to_state
from .rival import PLAYERS, ismcts

TARGET = 11  # percentage points more bids made, at 7 cards
LEVEL_RULES = {
    "usual": Rules(),
    "jokers": Rules(high_jokers=4, low_jokers=4),
    "together": Rules(bidding="together"),
}
BATCHED_HANDS = 20_000  # for steady against random, which takes no time


class Match:
    def __init__(self, cards: int, seed: int, uct_c: float) -> None:
        self.game = load_game(len(PLAYERS), cards)
        self.ismcts = ismcts(seed, uct_c)
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.made: dict[str, list[bool]] = defaultdict(list)
        self.scores: dict[str, list[int]] = defaultdict(list)

    def play(self, hand: Hand, experts: tuple[str, ...], seed: int) -> None:
        side = {name: "expert" if name in experts else "ISMCTS" for name in PLAYERS}
        state = to_state(self.game, hand)
        while name := hand.to_act:
            # Forced moves are made for both sides, and timed for neither.
            move, *alternatives = hand.legal_moves
            if alternatives:
                start = time.process_time()
                if name in experts:
                    move = choose("expert", hand.view(name), seed)
                else:
                    move = to_move(self.ismcts.step(state))
                self.seconds[side[name]].append(time.process_time() - start)
            state.apply_action_with_legality_check(to_action(move))
            hand = hand.move(move)
        for name in PLAYERS:
            self.made[side[name]].append(hand.bids[name] == hand.tricks_won[name])
            self.scores[side[name]].append(hand.scores[name])

    def lead(self) -> tuple[float, float]:
        """The expert's lead in percentage points and its 95% margin, with a deal as one sample."""
        ours, theirs, seats = self.made["expert"], self.made["ISMCTS"], len(PLAYERS)
        leads = [
            100 * (sum(ours[i : i + seats]) - sum(theirs[i : i + seats])) / seats
            for i in range(0, len(ours), seats)
        ]
        return with_margin(leads)


def with_margin(samples: list[float]) -> tuple[float, float]:
    return statistics.mean(samples), 1.96 * statistics.stdev(samples) / len(samples) ** 0.5


def measure(cards: int, hands: int, first_seed: int, uct_c: float) -> None:
    match = Match(cards, first_seed, uct_c)
    for seed in range(first_seed, first_seed + hands // 2):
        hand = Hand.deal(PLAYERS, cards, PLAYERS[seed % len(PLAYERS)], seed, RULES)
        match.play(hand, PLAYERS[0::2], seed)
        match.play(hand, PLAYERS[1::2], seed)
    print(f"{cards} cards, {hands:,} hands, seeds from {first_seed:,}, uct_c {uct_c:g}")
    for side in ("expert", "ISMCTS"):
        print(
            f"  {side}: {statistics.mean(match.made[side]):.1%} of bids made, "
            f"{statistics.mean(match.scores[side]):.2f} points a hand, "
            f"{1000 * statistics.mean(match.seconds[side]):.1f} ms a decision"
        )
    lead, margin = match.lead()
    ratio = statistics.mean(match.seconds["expert"]) / statistics.mean(match.seconds["ISMCTS"])
    print(f"  lead: {lead:.1f} ± {margin:.1f} points (95%), at {ratio:.2f} times their time")
    if cards == 7:
        verdict = "met" if lead >= TARGET and ratio <= 1 else "MISSED"
        print(f"  target: {TARGET} points at no more time: {verdict}")


def measure_levels(name: str, cards: int, hands: int, seed: int) -> None:
    """The better bot has seat 0, and the deal moves round. A hand is one sample."""
    rules = LEVEL_RULES[name].replace(schedule=[cards])
    for better, worse, games in ("steady", "random", BATCHED_HANDS), ("expert", "steady", hands):
        rows = simulate(rules, 4, games, [better, worse, worse, worse], seed)
        print(f"{name}, {cards} cards, {games:,} hands: {better} leads {worse} by")
        for unit, column in (
            ("percentage points of bids made", 100 * (rows.bid == rows.tricks)),
            ("points a hand", rows.score),
        ):
            by_seat = column.to_numpy().reshape(-1, 4)
            lead, margin = with_margin((by_seat[:, 0] - by_seat[:, 1:].mean(axis=1)).tolist())
            print(f"  {lead:.1f} ± {margin:.1f} {unit} (95%)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--cards", type=int, nargs="+", default=[7, 3])
    parser.add_argument("--seed", type=int, default=2_000_000, help="the first deal's seed")
    parser.add_argument("--uct-c", type=float, default=20.0, help="how widely ISMCTS explores")
    parser.add_argument("--levels", nargs="+", choices=LEVEL_RULES, help="under these rules")
    args = parser.parse_args()
    for cards in args.cards:
        for name in args.levels or ():
            measure_levels(name, cards, args.hands, args.seed)
        if not args.levels:
            measure(cards, args.hands, args.seed, args.uct_c)


if __name__ == "__main__":
    main()
