from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.harness import PHONE, answered, press, ready

SLOW = 60_000


def test_on_a_phone_a_changed_rule_is_measured_in_view_and_leads_to_the_lab(visit):
    page = visit("variants/house-rules.ipynb", PHONE)
    with answered(page):
        page.get_by_role("switch", name="The hook").click()
    expect(page.locator(".chief .finding")).to_be_in_viewport(ratio=1, timeout=SLOW)
    page.get_by_role("link", name="See more in the rules lab").click()
    page.wait_for_url("**/rules-lab.ipynb*")
    ready(page)
    for change in "Bidding together", "Four jokers":
        with answered(page):
            page.get_by_label("Add a game").select_option(label=change)
    press(page, "Compare them")
    page.wait_for_selector(".plot .main-svg", timeout=SLOW)
    expect(page.locator("figcaption").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".plot").first).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".plot").first).to_contain_text("Four jokers")
    assert_fits(page)
    assert_accessible(page)
