"""Answering a question about a column, on a phone."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.harness import PHONE
from tests.pages.score_sheet.test_column_roles import TAXED


def test_a_column_is_explained_with_one_choice(visit):
    page = visit("score-sheet.ipynb", PHONE)
    file = {"name": "taxed.csv", "mimeType": "text/csv", "buffer": TAXED.encode()}
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.get_by_label("What is “Tax”?")).to_be_in_viewport()
    assert_fits(page)
    assert_accessible(page)
    page.get_by_label("What is “Tax”?").select_option(label="penalty")
    expect(page.locator(".sheet-verdict")).to_contain_text("South wins")
    page.get_by_label("Column Tax").select_option(label="ignore")
    expect(page.locator(".sheet-verdict")).to_contain_text("West wins")
