"""Safari's engine, as WebKitGTK. It has no headless mode, so it is given an X server of its own."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from selenium.webdriver import WebKitGTK, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.harness import wait_until
from tests.browser.tab import BrowserTab

# WebDriver cannot run this before a page's own scripts, so it hears only what comes after loading.
_HEAR_ERRORS = """
sessionStorage.thrown ??= "";
const note = (event) => (sessionStorage.thrown += `${event.message ?? event.reason}\\n`);
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, note);
"""


class WebKitTab(BrowserTab):
    def __init__(self, driver):
        self._driver = driver

    def go(self, url):
        self._driver.get(url)
        self._driver.execute_script(_HEAR_ERRORS)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def errors(self):
        return self.evaluate("sessionStorage.thrown").splitlines()


@contextlib.contextmanager
def _display(folder: Path):
    """WebKit's own screenshots hang. To see the screen, open Xvfb_screen0, an XWD picture."""
    number = folder / "display"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24", "-fbdir", folder]
    with number.open("w") as output:
        process = subprocess.Popen([*command, "-nolisten", "tcp"], stdout=output)
    try:
        wait_until(lambda: number.read_text().endswith("\n"))
        yield f":{number.read_text().strip()}"
    finally:
        process.terminate()
        process.wait(60)


@contextlib.contextmanager
def webkit_tab(folder: Path):
    with _display(folder) as display:
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(folder)}
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | own)
        with WebKitGTK(service=service) as driver:
            yield WebKitTab(driver)
