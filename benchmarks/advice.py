"""How long the coach takes."""

import statistics
import subprocess
import sys
import time

from ohhell_explorer.analysis.coach.advice import advise
from ohhell_explorer.analysis.coach.review import review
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


def main() -> None:
    time_advice(4, 7, 10)
    time_advice(7, 7, 5)
    time_advice(3, 17, 3)


if __name__ == "__main__":
    main()
