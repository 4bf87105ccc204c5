"""One visitor in Chromium: time to ready, memory, clicks and downloads, beside a stock page.

python -m benchmarks.page [NOTEBOOK ...]
"""

import argparse
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.stock import BUTTON, HAND_FIVE, against, our_app, p95, stock_voila
from tests.browser.harness import Server, launch_chromium

CHART = "scoring.ipynb"
CLICKS = 60
OURS_READY, STOCK_READY, CHART_READY = ".oh[data-ready]", "button.jupyter-button", ".main-svg"
# The stock page asks other hosts for styles and MathJax. Those requests fail at once.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
WHEN_SHOWN = (
    """selector => document.querySelector(selector)?.checkVisibility() && performance.now()"""
)
DOWNLOADED = """["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# Press Next if it can be pressed, or else each of the buttons in turn. A task that is queued in
# an animation frame runs once that frame has been painted.
CLICK = """async (turn) => {
    const usable = [...document.querySelectorAll(".oh button[data-do]:enabled")]
        .filter((button) => button.checkVisibility() && button.ariaDisabled !== "true");
    const next = usable.find((button) => button.textContent === "Next");
    const answered = new Promise((done) => addEventListener("oh-answered", done, { once: true }));
    const start = performance.now();
    (next ?? usable[turn % usable.length]).click();
    const late = new Promise((done) => setTimeout(done, 10_000));
    await Promise.race([answered, late]);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
}"""


@dataclass
class Visit:
    page: Page
    seconds: float
    kernel_mb: float
    http_kb: float
    socket_kb: float  # before compression


def visit(profile: BrowserContext, server: Server, notebook: str, selector: str) -> Visit:
    page, earlier = profile.new_page(), server.kernels()
    frames: list[int] = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: frames.append(len(data))))
    page.goto(server.page_url(notebook), wait_until="commit")
    shown = page.wait_for_function(WHEN_SHOWN, arg=selector, timeout=120_000).json_value()
    (kernel,) = set(server.kernels()) - set(earlier)
    memory = kernel.memory_info().rss
    return Visit(
        page, shown / 1e3, memory / 1e6, page.evaluate(DOWNLOADED) / 1e3, sum(frames) / 1e3
    )


def first_visit(browser: Browser, server: Server, notebook: str, selector: str) -> Visit:
    with browser.new_context() as profile:
        return visit(profile, server, notebook, selector)


def compare(browser: Browser, stock: Server, ours: Server, notebook: str, runs: int) -> None:
    # By turns, so that a busy moment costs both alike. The first pair warms the servers.
    pairs = [
        (
            first_visit(browser, stock, BUTTON, STOCK_READY),
            first_visit(browser, ours, notebook, OURS_READY),
        )
        for _ in range(runs + 1)
    ][1:]
    print(notebook)
    for name, field, unit in (("ready", "seconds", "s"), ("kernel", "kernel_mb", "MB")):
        theirs, mine = (median(getattr(pair[side], field) for pair in pairs) for side in (0, 1))
        ratio = against(mine / theirs, 1.3, "×")
        print(f"  {name}: {mine:.2f} {unit}, stock {theirs:.2f} {unit}: {ratio}")

    with browser.new_context() as profile:
        page, times = visit(profile, ours, notebook, OURS_READY).page, []
        for turn in range(CLICKS):
            page.wait_for_timeout(150)
            times.append(page.evaluate(CLICK, turn))
    slow = against(p95(times), 100, " ms")
    print(f"  click to paint: median {median(times):.0f} ms, 95th percentile {slow}")


def downloads(browser: Browser, server: Server, name: str, notebook: str, selector: str) -> None:
    with browser.new_context() as profile:
        first, second = (visit(profile, server, notebook, selector) for _ in range(2))
    print(
        f"  {name}: first visit {first.http_kb:,.0f} KB, second {second.http_kb:,.0f} KB, "
        f"and {first.socket_kb:,.0f} KB by websocket before compression"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", help="to measure besides hand five")
    parser.add_argument("--runs", type=int, default=7, choices=range(1, 21), metavar="N")
    options = parser.parse_args()
    with sync_playwright() as playwright, stock_voila() as stock, our_app() as ours:
        browser = launch_chromium(playwright, OFFLINE)
        if browser is None:
            raise SystemExit("No Chromium was found. `python3 run.py test` gets one.")
        for notebook in dict.fromkeys([HAND_FIVE, *options.notebooks]):
            compare(browser, stock, ours, notebook, options.runs)
        print("Downloads")
        downloads(browser, stock, "stock", BUTTON, STOCK_READY)
        downloads(browser, ours, HAND_FIVE, HAND_FIVE, OURS_READY)
        downloads(browser, ours, f"{CHART}, with a chart", CHART, CHART_READY)


if __name__ == "__main__":
    main()
