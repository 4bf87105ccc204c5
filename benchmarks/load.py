"""A class opens one page at once, clicks for a while and leaves. All of it on loopback.

    python -m benchmarks.load [--visitors N] [NOTEBOOK ...]

A phone's work is not the laptop's, so the visitors are not browsers. Each fetches the page and
every file that Chromium was seen to fetch for it, then speaks the widget protocol.
"""

import argparse
import contextlib
import html
import json
import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.page import CHART, OFFLINE, OURS_READY, STOCK_READY, visit
from benchmarks.stock import BUTTON, HAND_FIVE, against, our_app, p95, stock_voila
from tests.app.visitor import Tab, Visitor
from tests.browser.harness import Server, launch_chromium, wait_until

CLICKS = 15
THINKING = (1, 3)  # seconds between one visitor's clicks
LONGEST_WAIT = 300
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"


@dataclass
class Pupil:
    number: int
    tab: Tab | None = None
    ready_after: float | None = None
    clicks: list[float] = field(default_factory=list)
    failure: Exception | None = None


def files_of(server: Server, notebook: str, selector: str) -> list[str]:
    """What a browser fetches for this page. Its visit also warms the server."""
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, OFFLINE)
        if browser is None:
            raise SystemExit("No Chromium was found. `python3 run.py test` gets one.")
        page = visit(browser.new_context(), server, address_of(server, notebook), selector).page
        page.wait_for_timeout(3000)  # for any chart
        fetched: list[str] = page.evaluate(FETCHED)
        page.goto("about:blank")
    return [url for url in fetched if url.startswith("http://127.0.0.1") and "/api/k" not in url]


def address_of(server: Server, notebook: str) -> str:
    return f"{notebook}?{server.url.partition('?')[2]}"


def arrive(server: Server, notebook: str, files: list[str]) -> Tab:
    visitor = Visitor(server.url)
    tab = visitor.open(server.page_url(address_of(server, notebook)))
    for file in files:
        visitor.ask(file)
    tab.connect()
    if notebook != BUTTON:
        tab.do("arrive", server.url, {}, "")
    return tab


def next_action(tab: Tab, turn: int) -> list[object]:
    """What the page does by itself if anything, or else Next, or else each button in turn."""
    # Parsing the HTML properly would hold up the other visitors' threads, and count as delay.
    screen = tab.state["screen"]["html"]
    usable = re.findall(r'<button(?![^>]*disabled)[^>]* data-do="(.*?)"[^>]*>([^<]*)', screen)
    actions = (
        re.findall('data-then="(.*?)"', screen)
        or [action for action, label in usable if label.startswith("Next")]
        or [action for action, _ in usable]
    )
    return list(json.loads(html.unescape(actions[turn % len(actions)])))


class Lesson:
    def __init__(self, server: Server, notebook: str, visitors: int) -> None:
        self.server, self.notebook = server, notebook
        self.files = files_of(server, notebook, STOCK_READY if notebook == BUTTON else OURS_READY)
        self.pupils = [Pupil(number) for number in range(visitors)]
        self._bell = threading.Barrier(visitors)

    def hold(self) -> None:
        with ThreadPoolExecutor(len(self.pupils)) as threads:
            list(threads.map(self._attend, self.pupils))

    def _attend(self, pupil: Pupil) -> None:
        self._bell.wait()
        start = time.monotonic()
        try:
            pupil.tab = tab = arrive(self.server, self.notebook, self.files)
            pupil.ready_after = time.monotonic() - start
            while time.monotonic() < start + LONGEST_WAIT and not self._all_arrived():
                tab.linger(0.5)
            if self.notebook != BUTTON:
                self._click(pupil, tab)
        except Exception as error:
            pupil.failure = error

    def _all_arrived(self) -> bool:
        return all(pupil.ready_after or pupil.failure for pupil in self.pupils)

    def _click(self, pupil: Pupil, tab: Tab) -> None:
        chance = random.Random(pupil.number)
        for turn in range(CLICKS):
            action = next_action(tab, turn)
            tab.linger(chance.uniform(*THINKING))
            start = time.monotonic()
            tab.do(*action)
            pupil.clicks.append(1000 * (time.monotonic() - start))

    @property
    def all_ready_after(self) -> float:
        return max(pupil.ready_after or 0 for pupil in self.pupils)

    @property
    def failures(self) -> list[str]:
        return [repr(pupil.failure) for pupil in self.pupils if pupil.failure]

    def dismiss(self) -> float | None:
        """A third close the tab, a third lose the connection and a third fall silent."""
        start = time.monotonic()
        for pupil in self.pupils:
            if pupil.tab and pupil.number % 3 == 0:
                pupil.tab.leave()
            if pupil.tab and pupil.number % 3 == 1:
                pupil.tab.socket.shutdown()  # type: ignore[no-untyped-call]
        with contextlib.suppress(TimeoutError):
            wait_until(lambda: not self.server.kernels(), LONGEST_WAIT)
            return time.monotonic() - start
        return None


def measure(notebook: str, visitors: int, stock_seconds: float) -> None:
    with our_app("--class", "--ip", "127.0.0.1", "--seats", str(visitors + 1)) as server:
        lesson = Lesson(server, notebook, visitors)
        lesson.hold()
        seconds = lesson.all_ready_after
        memory = sum(kernel.memory_info().rss for kernel in server.kernels()) / 1e9
        clicks = [click for pupil in lesson.pupils for click in pupil.clicks]
        print(f"{notebook}\n  failed: {len(lesson.failures)}", *set(lesson.failures))
        print(f"  all ready: {seconds:.1f} s, {against(seconds / stock_seconds, 1.3, '×')}")
        print(f"  kernels after the clicks: {against(memory, 2.5, ' GB')}")
        if clicks:
            slow = against(p95(clicks), 200, " ms")
            print(f"  {len(clicks)} clicks: median {median(clicks):.0f} ms, 95th percentile {slow}")
        gone = lesson.dismiss()
        print("  last kernel gone:", against(gone, 120, " s") if gone else "NEVER", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", default=[HAND_FIVE, CHART])
    parser.add_argument("--visitors", type=int, default=30, choices=range(1, 61), metavar="N")
    options = parser.parse_args()
    with stock_voila() as server:
        stock = Lesson(server, BUTTON, options.visitors)
        stock.hold()
    print(f"{options.visitors} visitors at once\nstock\n  failed: {len(stock.failures)}")
    print(f"  all ready: {stock.all_ready_after:.1f} s", flush=True)
    for notebook in options.notebooks:
        measure(notebook, options.visitors, stock.all_ready_after)


if __name__ == "__main__":
    main()
