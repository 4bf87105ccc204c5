import pytest

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.harness import PHONE, answered, press


def wait_for_boxes(page, *names):
    """Until Plotly itself has drawn these schemes along the axis of the totals."""
    page.wait_for_function(
        """names => [...document.querySelectorAll('.plot:has(.boxlayer .box) .ytick')]
            .map(tick => tick.textContent).join() === names""",
        arg=",".join(names),
    )


@pytest.mark.quick
def test_changing_a_scheme_changes_the_chart(visit):
    page = visit("scoring.ipynb", PHONE)
    first = page.wait_for_selector(".heatmaplayer image").bounding_box()
    assert first["y"] + first["height"] * 3 / 4 < PHONE["height"]  # all four rows show
    press(page, "Same games")
    wait_for_boxes(page, "exact", "basic")
    box, finding = page.locator(".boxlayer .box").last, page.locator("figcaption").first
    shape, source = box.get_attribute("d"), page.locator(".provenance").inner_text()
    assert "under basic" in finding.inner_text()

    with answered(page):
        page.get_by_label("Second scheme").select_option(label="wizard")
    wait_for_boxes(page, "exact", "wizard")
    assert box.get_attribute("d") != shape
    assert "under wizard" in finding.inner_text()
    assert page.locator(".provenance").inner_text() == source
    assert_fits(page)
    assert_accessible(page)

    with page.expect_download() as saving:
        page.get_by_text("More games, other deals").click()
        press(page, "These figures as CSV")
    assert "new winner" in saving.value.path().read_text()
