import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.harness import PHONE, answered, button, press, ready

PAGE = "tutorial/05-hand-five.ipynb"


@pytest.mark.quick
def test_the_example_from_the_home_page_to_the_scores(visit):
    page = visit("index.ipynb", PHONE)
    page.locator(f'a[href$="{PAGE}"]:visible').first.click()
    page.wait_for_url(f"**/{PAGE}")
    ready(page)
    story, places, told = page.locator(".narration"), set(), []
    for _ in range(24):
        places.add(tuple(button(page, "Next").bounding_box().values()))
        press(page, "Next")
        told.append(story.inner_text())
        assert story.locator("p").first.bounding_box()["y"] < PHONE["height"] - 100
    assert len(places) == 1
    assert "East is the dealer and may not bid 1" in told[5]
    assert " ".join(page.locator(".board td b").all_inner_texts()) == "12 12 10 10 10 10 0 1"

    for _ in range(7):
        with answered(page):
            page.keyboard.press("ArrowLeft")
    page.reload()
    ready(page)
    expect(story).to_contain_text("Trick 2 goes to East")
    assert_fits(page)
    assert_accessible(page)
    for about, says in [
        ("the turn-up", "spades are trump"),
        ("the dealer", "bids last"),
        ("the hook", "may not make the bids add up"),
        ("the lead", "first card of a trick"),
        ("the winning card", "A♠ is the only trump"),
    ]:
        button(page, f"About {about}").click()
        expect(page.get_by_role("tooltip")).to_contain_text(says)


def test_your_turn_by_keyboard_with_cards_that_travel(visit):
    page = visit(PAGE, reduced_motion="no-preference")
    press(page, "Your turn", "Next", "Next", "Next", "Bid 2", "Next", "Next", "Next", "1")
    press(page, "Next", "Next")
    page.evaluate(
        "() => { const animate = Element.prototype.animate; window.moved = [];"
        " Element.prototype.animate = function (...how) {"
        " moved.push(this.dataset.card); return animate.apply(this, how); }; }"
    )
    button(page, "Ace of hearts").focus()
    with answered(page):
        page.keyboard.press("Enter")
    expect(page.locator(".narration")).to_contain_text("You lead A♥")
    expect(button(page, "Next")).to_be_focused()
    assert "AH" in page.evaluate("moved")


def test_storage_that_cannot_be_used_leaves_a_working_page(app, new_page):
    page = new_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto(app.page_url(PAGE))
    ready(page)
    press(page, "Next")
    expect(page.locator(".notice").first).to_contain_text("not keeping your place")
    expect(page.locator(".narration")).to_contain_text("The deal")
