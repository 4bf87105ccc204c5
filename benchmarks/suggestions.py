"""How soon the rules lab suggests rules in a real browser.

With `--exhaustive PLAYERS MINUTES`, how the search's first choice ranks among all that it might
have tried, when each is played far more, on other deals.
"""

import argparse
import statistics
import time
from collections import deque
from dataclasses import replace

from playwright.sync_api import Page, sync_playwright

from ohhell_explorer.analysis.simulation.suggestions.report import name_for
from ohhell_explorer.analysis.simulation.suggestions.request import GOALS, SuggestionRequest
from ohhell_explorer.analysis.simulation.suggestions.result import suggest_rules
from ohhell_explorer.analysis.simulation.suggestions.search import RuleSearch
from tests.browser.harness import OHHELL, launch_chromium, press, ready, running

TARGET = 10  # seconds
PREFERENCES = ("Fairness", "Skill", "Close finish")
BATCHES = 8  # for every candidate of the exhaustive run, under both kinds of bots


def seconds(page: Page, address: str, preference: str) -> float:
    """In a new visit, so that loading NumPy counts."""
    page.goto(address)
    ready(page)
    press(page, "Suggest rules", *["Players: more"] * 2, preference)
    start = time.perf_counter()
    press(page, "Find rules")
    page.wait_for_selector(".suggestion", timeout=120_000)
    return time.perf_counter() - start


def on_screen() -> None:
    with running(*OHHELL, "--no-browser", "--port", "0") as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        if browser is None:
            raise SystemExit("No Chromium was found.")
        times = []
        for preference in PREFERENCES:
            with browser.new_page() as page:
                times.append(seconds(page, server.page_url("variants/rules-lab.ipynb"), preference))
    print(
        f"Six players, 45 minutes, from the click to the suggestions: "
        f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s of {len(times)}; "
        f"target {TARGET} s: {'met' if max(times) <= TARGET else 'MISSED'}"
    )


def exhaustive(players: int, minutes: int) -> None:
    search = RuleSearch(SuggestionRequest(players=players, minutes=minutes, seed=1000))
    deque(search.add_single_changes())
    deque(search.add_pairs(search.candidates[1:]))
    deque(search.play(search.candidates, BATCHES, BATCHES, until=1))
    print(f"{len(search.candidates)} sets of rules, {BATCHES * search.batch:,} games each")
    for prefer in GOALS:
        search.request = replace(search.request, prefer=prefer)
        merits = {each.rules: search.merit(each) for each in search.candidates}
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)
        print(f"{prefer}: the best is {name_for(search.request, ranked[0])}")
        for name, rules in suggest_rules(players, minutes, prefer=prefer).rules.items():
            behind = 100 * (merits[ranked[0]] - merits[rules])
            print(f"  {name}: rank {ranked.index(rules) + 1}, {behind:.1f} games in 100 behind")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exhaustive", nargs=2, type=int, metavar=("PLAYERS", "MINUTES"))
    if table := parser.parse_args().exhaustive:
        exhaustive(*table)
    else:
        on_screen()


if __name__ == "__main__":
    main()
