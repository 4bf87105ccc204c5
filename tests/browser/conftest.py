import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from ohhell_explorer.app.cli import main
from tests.browser.harness import LAPTOP, OHHELL, launch_chromium, ready, running
from tests.browser.static_site import web_space
from tests.lacking import lacking


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        if chromium is None:
            lacking("Chromium")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def app():
    with running(*OHHELL, "--no-browser", "--port", "0") as server:
        yield server


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The static site's folder."""
    if not shutil.which("npm"):
        lacking("Node.js")
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture
def space(built):
    with web_space(built) as space:
        yield space


@pytest.fixture
def new_page(browser):
    """Makes a tab in a fresh browser profile. A script error or a request to another host fails."""
    contexts, faults = [], []

    def check(route):
        faults.append(f"Request to {route.request.url}")
        route.abort()

    def make(size=LAPTOP, **options):
        options = {"reduced_motion": "reduce"} | options
        contexts.append(browser.new_context(viewport=size, **options))
        page = contexts[-1].new_page()
        page.route(
            lambda url: urlsplit(url).hostname not in (None, "127.0.0.1", "localhost"), check
        )
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        return page

    yield make
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # ends its kernel
        context.close()
    assert not faults


@pytest.fixture
def visit(app, new_page):
    """Opens a notebook in Voilà, as a new visitor."""

    def open_page(notebook, size=LAPTOP, **options):
        page = new_page(size, **options)
        page.goto(notebook if notebook.startswith("http") else app.page_url(notebook))
        ready(page)
        return page

    return open_page
