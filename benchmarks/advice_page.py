"""How soon a hint is on screen in Chromium, from the click to the paint."""

from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.advice import NAMES, TARGETS
from benchmarks.page import OFFLINE, OURS_READY, visit
from benchmarks.stock import against, our_app
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from tests.browser.harness import launch_chromium

VISITS = 7
LOOKING = 1000  # ms spent on the cards before asking
HINT = """async () => {
    const answered = new Promise((done) => addEventListener("oh-answered", done, { once: true }));
    const start = performance.now();
    document.querySelector("[data-key=hint]").click();
    await answered;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (!document.querySelector(".mark")) throw new Error("No odds are on show");
    return performance.now() - start;
}"""


def main() -> None:
    with sync_playwright() as playwright, our_app() as server:
        browser = launch_chromium(playwright, OFFLINE)
        if browser is None:
            raise SystemExit("No Chromium was found. `python3 run.py test` gets one.")
        for players, cards in (4, 7), (7, 7), (3, 17):
            times = []
            # The first bid in a new kernel is the slowest advice there is.
            for seed in range(VISITS):
                code = to_code(to_record(Hand.deal(NAMES[:players], cards, seed=seed)))
                with browser.new_context() as profile:
                    page = visit(profile, server, f"play.ipynb#{code}", OURS_READY).page
                    page.wait_for_timeout(LOOKING)
                    times.append(page.evaluate(HINT))
            slowest = against(max(times), TARGETS[cards], " ms")
            print(f"{players} × {cards} cards: median {median(times):.0f} ms, slowest {slowest}")


if __name__ == "__main__":
    main()
