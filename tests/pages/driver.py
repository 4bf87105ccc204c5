"""Use a page as the browser does, without one."""

import html
import inspect
import json
import logging
import re
from functools import cache, lru_cache

from bs4 import BeautifulSoup

from ohhell_explorer.pages.base.page import log
from ohhell_explorer.pages.base.storage_names import EVERY_KEY, UNCLAIMED, key_and_person

ORIGIN = "http://localhost:8866/voila/render/"
# Each attribute that names an action, and how many arguments the browser adds to it.
CONTROLS = {"data-do": 0, "data-then": 0, "option value": 0, "data-submit": 1, "data-change": 1}
CONTROLS["data-upload"] = 2
_CONTROL = re.compile(f'({"|".join(CONTROLS)})="(.*?)"')


class _Crash(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


@lru_cache(maxsize=2)
def _parsed(html):
    # Card art is most of a page, and most of the time that parsing takes.
    return BeautifulSoup(re.sub(r"<path [^>]*/>", "", html), "html.parser")


def _check_control(page, attribute, value):
    name, *arguments = _action_in(value)
    try:
        method = page.action_named(name)
    except LookupError:
        raise AssertionError(f"A control names {name!r}, which is no action") from None
    _check_arguments(method.__func__, len(arguments) + CONTROLS[attribute])


@lru_cache(maxsize=4096)
def _action_in(value):
    return json.loads(html.unescape(value))


@cache
def _check_arguments(function, count):
    inspect.signature(function).bind("self", *[None] * count)


class Tab:
    """One visit to a widget. Give `storage` from an earlier Tab to a new one for a reload.

    An action that crashes fails the test, and so does a control that names no action.
    """

    def __init__(self, widget, storage=None, code=""):
        self.widget, self.page = widget, widget._page
        self.storage, self.sent = dict(storage or {}), []
        widget.send = self._heard
        self.told = stored = self._watched()
        self.do("arrive", ORIGIN + self.page.place.path, stored, code)

    def beside(self, widget):
        """A second tab in the same browser."""
        other = Tab(widget, self.storage)
        self.storage |= other.storage
        other.storage = self.storage
        return other

    def _watched(self):
        keys = self.widget.storage_keys
        return {
            name: text
            for name, text in self.storage.items()
            if EVERY_KEY in keys or key_and_person(name.removeprefix(UNCLAIMED))[0] in keys
        }

    def _heard(self, message, buffers=()):
        self.told = self.told | message.get("store", {})
        for name, text in message.get("store", {}).items():
            self.storage[name] = text
            if text is None:
                del self.storage[name]
        if "store" not in message:
            self.sent.append((message, buffers))

    def do(self, *action, buffers=(), **options):
        now = dict.fromkeys(self.told) | self._watched()
        news = {name: text for name, text in now.items() if text != self.told.get(name)}
        self.told = self.told | news
        log.addHandler(crash := _Crash())
        try:
            message = json.loads(json.dumps({"action": action, "stored": news, **options}))
            self.widget._receive(None, message, buffers)
        finally:
            log.removeHandler(crash)
        for control in _CONTROL.findall(self.html):
            _check_control(self.page, *control)
        return self

    @property
    def html(self):
        return self.widget.screen["html"]

    @property
    def turn(self):
        return self.widget.screen["turn"]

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
