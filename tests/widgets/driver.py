"""Use a page as the browser does, without one."""

import json
import re
from functools import lru_cache

from bs4 import BeautifulSoup


@lru_cache(maxsize=2)
def _parsed(html):
    # Card art is most of a page, and most of the time that parsing takes.
    return BeautifulSoup(re.sub(r"<path [^>]*/>", "", html), "html.parser")


class Tab:
    """One visit to a page. Give `storage` from an earlier Tab to a new one for a reload."""

    def __init__(self, page, storage=None, code=""):
        self.page, self.storage, self.sent = page, dict(storage or {}), []
        page.send = self._heard
        stored = {key: self.storage.get(key) for key in page.storage_keys}
        self.do("arrive", f"http://localhost:8866/voila/render/{page._path}", stored, code)

    def _heard(self, message, buffers):
        self.storage.update(message.get("store", {}))
        if message["kind"] != "done":
            self.sent.append((message, buffers))

    def do(self, *action, buffers=(), **options):
        self.page._receive(None, json.loads(json.dumps({"action": action, **options})), buffers)
        assert "Sorry, that did not work" not in self.html
        return self

    @property
    def html(self):
        return self.page.screen["html"]

    def find(self, selector):
        return _parsed(self.html).select(selector)

    def text(self, selector=None):
        nodes = self.find(selector) if selector else [_parsed(self.html)]
        return " ".join(node.get_text() for node in nodes)

    def press(self, *names):
        """Press buttons by their accessible names."""
        for name in names:
            buttons = self.find("button[data-do]")
            found = [b for b in buttons if b.get("aria-label", b.get_text()) == name]
            assert found, f"No button {name!r} on: {self.text()}"
            self.do(*json.loads(found[0]["data-do"]))
        return self

    def wait(self):
        """Let bots and long runs go on until the page needs the user."""
        while due := self.find("[data-after]"):
            self.do(*json.loads(due[0]["data-then"]))
        return self
