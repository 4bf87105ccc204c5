from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.harness import button, press, ready

TYPED = {
    "Players": "Ada, Me, Cy",
    "Dealer": "cy",
    "Trump": "spades",
    "My cards": "AH KS 4C",
    "Bids": "1 2 1",
    "Cards played": "QH KS",
}


def test_a_real_hand_is_typed_and_answered_on_one_phone_screen(visit):
    page = visit("real-hand.ipynb", {"width": 390, "height": 664})
    expect(button(page, "Ask the coach")).to_be_in_viewport(ratio=1)
    boxes = {label: page.get_by_role("textbox", name=label).first for label in TYPED}
    for label, text in TYPED.items():
        boxes[label].fill(text)
    button(page, "Ask the coach").click()
    expect(page.get_by_role("alert")).to_contain_text("You cannot have played K♠ in trick 1")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)

    page.reload()
    ready(page)
    expect(boxes["Cards played"]).to_have_value("QH KS")
    boxes["Cards played"].fill("QH AH 5H")
    press(page, "Ask the coach")
    expect(page.get_by_role("heading", name="The coach says")).to_be_in_viewport(timeout=30_000)
    assert_fits(page)
    assert_accessible(page)
