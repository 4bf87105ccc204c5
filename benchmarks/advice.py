"""How long the coach takes, and whether its odds come true."""

import statistics
import subprocess
import sys
import time

from ohhell_explorer.analysis.bots import choose
from ohhell_explorer.analysis.coach import advise
from ohhell_explorer.analysis.review import review
from ohhell_explorer.engine.hand import Hand

NAMES = ("South", "West", "North", "East", "Fifth", "Sixth", "Seventh")
TARGETS = {7: 300, 17: 1000}  # ms by cards each, which a page has to share with drawing
FIRST_SEED = 1_000_000
FIRST_CALL = """
import time, ohhell_explorer as oh
view = oh.Hand.deal(list("ABCDEFG"[:{players}]), {cards}, seed=1).bid(1).view("B")
start = time.process_time()
oh.advise(view)
print(1000 * (time.process_time() - start))
"""


def time_advice(players: int, cards: int, hands: int) -> None:
    times, reviews = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + hands):
        hand = Hand.deal(NAMES[:players], cards, seed=seed)
        while hand.to_act:
            start = time.process_time()
            advice = advise(hand.view(hand.to_act), seed)
            times.append(1000 * (time.process_time() - start))
            hand = hand.move(advice.move)
        start = time.process_time()
        review(hand, NAMES[0])
        reviews.append(1000 * (time.process_time() - start))
    script = FIRST_CALL.format(players=players, cards=cards)
    first = float(subprocess.check_output([sys.executable, "-c", script]))
    verdict = "met" if max(*times, first) <= TARGETS[cards] else "MISSED"
    print(
        f"{players} players × {cards} cards: median {statistics.median(times):.0f} ms, "
        f"slowest {max(times):.0f} ms, first in a new process {first:.0f} ms; "
        f"target {TARGETS[cards]} ms: {verdict}. A review takes {statistics.median(reviews):.0f} ms"
    )


def check_odds(others: str, hands: int) -> None:
    """Follow the coach in one seat, and compare the chance it gave each bid with what happened."""
    results = []
    for seed in range(FIRST_SEED, FIRST_SEED + hands):
        hand, seat, chance = Hand.deal(NAMES[:4], 7, seed=seed), NAMES[seed % 4], 0.0
        while name := hand.to_act:
            if name == seat and hand.is_bidding:
                chance = advise(hand.view(name), seed).best.p_make
            hand = hand.move(choose("expert" if name == seat else others, hand.view(name), seed))
        results.append((chance, hand.bids[seat] == hand.tricks_won[seat]))
    print(f"Among three {others} bots, {hands} hands of 7 cards, by the chance given to the bid:")
    results.sort(key=lambda result: result[0])
    for name, half in (("lower", results[: hands // 2]), ("upper", results[hands // 2 :])):
        said, made = (statistics.fmean(column) for column in zip(*half, strict=True))
        margin = 1.96 * (made * (1 - made) / len(half)) ** 0.5
        print(f"  {name} half: the coach said {said:.0%}, and {made:.0%} ± {margin:.0%} were made")


def main() -> None:
    time_advice(4, 7, 10)
    time_advice(7, 7, 5)
    time_advice(3, 17, 3)
    check_odds("steady", 500)
    check_odds("random", 500)


if __name__ == "__main__":
    main()
