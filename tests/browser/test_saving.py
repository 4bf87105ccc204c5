"""Storage and typing, which only a browser has."""

from playwright.sync_api import expect

from ohhell_explorer.engine.codes import from_code
from tests.browser.harness import button, press, ready

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def stored(page, key):
    return page.evaluate("(key) => localStorage.getItem(`ohhell:${key}`)", key)


def test_a_second_tab_follows_the_first_and_one_that_slept_catches_up_at_a_tap(visit):
    page = visit("tutorial/05-hand-five.ipynb")
    awake, asleep = page.context.new_page(), page.context.new_page()
    asleep.add_init_script(DEAF)
    for tab in awake, asleep:
        tab.goto(page.url)
        ready(tab)
    press(page, "Next", "Next", "Next")
    expect(awake.locator(".progress")).to_contain_text("4 of")
    latest = stored(page, "hand-five")
    asleep.wait_for_function("(text) => localStorage['ohhell:hand-five'] === text", arg=latest)
    expect(asleep.locator(".progress")).to_contain_text("1 of")
    press(asleep, "Next")
    expect(asleep.locator(".progress")).to_contain_text("4 of")
    assert stored(asleep, "hand-five") == latest


def test_saving_resumes_once_there_is_room(visit):
    page = visit("tutorial/05-hand-five.ipynb")
    page.evaluate(FILL_STORAGE)
    press(page, "Next")
    expect(page.locator(".oh[data-unsaved]")).to_contain_text("not keeping your place")
    page.evaluate("localStorage.clear()")
    press(page, "Next")
    expect(page.locator(".oh:not([data-unsaved])")).not_to_contain_text("not keeping your place")
    page.reload()
    ready(page)
    expect(page.locator(".progress")).to_contain_text("3 of")


def test_what_is_typed_counts_for_the_tap_that_follows_it(visit):
    page = visit("variants/house-rules.ipynb", permissions=["clipboard-read"])
    page.get_by_text("Deck and hands").click()
    sizes, copy = page.get_by_label("Or your own list of hand sizes"), button(page, "Copy Code")
    sizes.fill("2 1")
    copy.click()
    expect(copy).to_have_text("Copied")
    assert from_code(page.evaluate("navigator.clipboard.readText()"))["rules"]["schedule"] == [2, 1]

    play = page.get_by_role("link", name="Play these rules")
    sizes.fill("3 two")
    play.click()
    expect(page.locator(".problem")).to_be_in_viewport()
    sizes.fill("3 2 1")
    play.click()
    expect(page.locator(".invitation")).to_contain_text("3 hands", timeout=90_000)

    # A button that makes a move only once is not put out of date by the typing.
    page.get_by_text("Change the rules").click()
    page.get_by_text("Deck and hands").click()
    sizes.fill("4 4")
    button(page, "Start a game").click()
    expect(page.locator(".caption")).to_contain_text("Hand 1 of 2 · 4 cards")


def test_a_half_typed_form_comes_back(visit):
    page = visit("what-if.ipynb")
    press(page, "Cards")
    page.get_by_text("Type the cards").click()
    page.locator("[name=seat1]").fill("QH 9")
    press(page, "Rules", "Cards")
    expect(page.locator("[name=seat1]")).to_be_visible()
    expect(page.locator("[name=seat1]")).to_have_value("QH 9")
