"""How long a season takes to read and rank: 52 games, and how many times that for 500."""

import time
from collections.abc import Callable
from typing import Any

from ohhell_explorer.sheets.season import read_season
from tests.sheets import seasons

SIZES = (7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7)
TARGET_SECONDS, TARGET_RATIO = 2, 10
SOURCES: dict[str, Callable[[list[Any]], Any]] = {
    "files": lambda games: list(map(seasons.csv, games)),
    "tabs of a workbook": lambda games: seasons.workbook(seasons.tabs(games)),
    "one table": lambda games: seasons.table(games, range(len(games)), "Game"),
}


def measure(source: Callable[[list[Any]], Any], games: int) -> float:
    made = source([seasons.game(seed, sizes=SIZES) for seed in range(games)])
    start = time.process_time()
    standings = read_season(made).standings()
    seconds = time.process_time() - start
    if set(standings["games"]) != {games}:
        raise SystemExit("Some games were left out.")
    return seconds


def main() -> None:
    print(f"Four players and {len(SIZES)} hands a game; seconds of processor time.")
    for name, source in SOURCES.items():
        measure(source, 2)  # so that imports are not counted
        year, most = measure(source, 52), measure(source, 500)
        is_met = year <= TARGET_SECONDS and most <= TARGET_RATIO * year
        print(
            f"{name}: 52 games {year:.2f} s, 500 games {most:.1f} s, ratio {most / year:.1f}; "
            f"target {TARGET_SECONDS} s and {TARGET_RATIO}: {'met' if is_met else 'MISSED'}"
        )


if __name__ == "__main__":
    main()
