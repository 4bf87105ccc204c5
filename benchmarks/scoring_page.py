"""How soon the two labs answer in a real browser, from the click to the painted charts."""

import statistics
import time

from playwright.sync_api import Locator, Page, sync_playwright

from tests.browser.harness import LAPTOP, OHHELL, button, launch_chromium, ready, running

TARGET_REPAINT, TARGET_GAMES = 300, 1000  # ms
TARGET_RULES = 3000
VISITS = 3
SCHEMES = ("wizard", "romanian", "squares", "rikiki", "basic")

# Notes which figure each chart has finished drawing.
WATCH = """() => document.addEventListener("load", () => {
  if (!window.Plotly || Plotly.watched) return;
  const react = (Plotly.watched = Plotly.react);
  Plotly.react = async (node, ...rest) => {
    const figure = node.dataset.figure;
    await react(node, ...rest);
    node.painted = figure;
  };
}, true)"""
# Uses a control, and waits for the frame after the last chart is drawn.
TIME = """async (control, choice) => {
  const frame = () => new Promise(requestAnimationFrame);
  const answered = new Promise((done) => addEventListener("oh-answered", done, { once: true }));
  const start = performance.now();
  if (choice) {
    control.selectedIndex = [...control.options].findIndex((option) => option.text === choice);
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else control.click();
  await answered;
  const busy = () => document.querySelector(".running")
    || [...document.querySelectorAll(".plot")].some((plot) => plot.painted !== plot.dataset.figure);
  while (busy()) {
    if (performance.now() - start > 60000) throw new Error("The charts were never drawn");
    await frame();
  }
  await frame();
  return performance.now() - start;
}"""


def timed(control: Locator, choice: str | None = None) -> float:
    return float(control.evaluate(TIME, choice))


def visit(page: Page, address: str) -> tuple[float, list[float], list[float], int]:
    """The first run, later runs, changes of scheme, and the largest message from the kernel."""
    sizes: list[int] = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: sizes.append(len(f))))
    page.goto(address)
    ready(page)
    page.wait_for_function("document.querySelectorAll('.plot:not(:has(.main-svg))').length == 0")
    page.evaluate(WATCH)
    page.evaluate("document.dispatchEvent(new Event('load'))")  # since Plotly is here already
    sizes.clear()
    first = timed(button(page, "Same games"))
    assert "From 2,000 games" in page.locator(".provenance").inner_text()
    repaints = [timed(page.get_by_label("Second scheme"), scheme) for scheme in SCHEMES]
    page.get_by_text("More games, other deals").click()
    later = [timed(button(page, "New deals")) for _ in range(3)]
    page.goto("about:blank")
    return first, later, repaints, max(sizes)


def visit_rules_lab(page: Page, address: str) -> list[float]:
    """The first run, which also loads NumPy and Plotly, and then later ones."""
    page.goto(address)
    ready(page)
    page.evaluate(WATCH)
    for change in "Hook from 4 cards", "Top bidder leads":
        timed(page.get_by_label("Add a game"), change)
    first = timed(button(page, "Compare them"))
    assert "5,000 games" in page.locator(".provenance").inner_text()
    page.get_by_text("More games, other deals").click()
    later = [timed(button(page, "New deals")) for _ in range(3)]
    page.goto("about:blank")
    return [first, *later]


def report(what: str, times: list[float], target: int) -> None:
    median = statistics.median(times)
    print(
        f"{what}: median {median:.0f} ms, slowest {max(times):.0f} ms of {len(times)}; "
        f"target {target} ms: {'met' if median <= target else 'MISSED'}"
    )


def main() -> None:
    with running(*OHHELL, "--no-browser", "--port", "0") as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        if browser is None:
            raise SystemExit("No Chromium was found.")
        visits, rules = [], []
        for _ in range(VISITS):
            page = browser.new_page(viewport={"width": LAPTOP["width"], "height": LAPTOP["height"]})
            visits.append(visit(page, server.page_url("scoring.ipynb")))
            time.sleep(1)
            rules.append(visit_rules_lab(page, server.page_url("variants/rules-lab.ipynb")))
            page.close()
            time.sleep(1)  # for its kernel to end
    firsts, laters, repaints, sizes = zip(*visits, strict=True)
    report("2,000 games simulated and drawn, first time in a visit", list(firsts), TARGET_GAMES)
    report("2,000 games simulated and drawn, again", [t for v in laters for t in v], TARGET_GAMES)
    report("Change of scheme, charts repainted", [t for v in repaints for t in v], TARGET_REPAINT)
    print(f"Largest message to the browser: {max(sizes) / 1000:.0f} KB")
    what = "Four rule sets of 5,000 games simulated and drawn"
    report(f"{what}, first time in a visit", [first for first, *_ in rules], TARGET_RULES)
    report(f"{what}, again", [t for _, *later in rules for t in later], TARGET_RULES)


if __name__ == "__main__":
    main()
