import os

import pytest

from tests.browser.firefox import find_firefox, firefox_tab
from tests.browser.harness import PHONE


def test_hand_five_a_reload_and_a_chart_in_firefox(app, tmp_path):
    if not (program := find_firefox()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Firefox was found")
    with firefox_tab(program, tmp_path) as tab:
        tab.do("browsingContext.setViewport", viewport=PHONE)

        def visit(notebook):
            tab.do("browsingContext.navigate", url=app.page_url(notebook), wait="complete")
            tab.wait_for(".oh[data-ready]")

        visit("tutorial/05-hand-five.ipynb")
        for name in [*["Next"] * 7, "Ace of hearts"]:
            tab.press(name)
        assert "You lead A♥" in tab.text(".story")
        tab.do("browsingContext.reload", wait="complete")
        tab.wait_for(".oh[data-ready]")
        assert "You lead A♥" in tab.text(".story")
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")

        visit("tutorial/07-odds.ipynb")
        tab.press("45%")
        tab.press("Deal 1,000")
        tab.wait_for(".plot .main-svg .trace")
        assert not tab.errors
