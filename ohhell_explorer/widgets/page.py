"""The base of every widget. Python holds the state and draws HTML; the browser reports actions."""

import gzip
import json
import logging
import os
import posixpath
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urljoin

import anywidget
import traitlets

from ohhell_explorer.drawing.assets import plotly_script, script, styles
from ohhell_explorer.drawing.controls import fold, form, link, notice, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el, join
from ohhell_explorer.engine.codes import from_code, to_code
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records import Record, kind_of, new_record, read_json
from ohhell_explorer.teaching.joining import join_link

Method = TypeVar("Method", bound=Callable[..., None])
log = logging.getLogger(__name__)

# The page that opens each kind of code, for when it is pasted somewhere else.
HOMES = {
    "hand": ("a deal", "what-if.ipynb"),
    "game": ("a game", "play.ipynb"),
    "challenge": ("a challenge", "play.ipynb"),
    "rules": ("a set of rules", "rules.ipynb"),
    "comparison": ("a comparison of scoring", "scoring.ipynb"),
    "progress": ("progress in the lessons", "index.ipynb"),
}
NO_STORAGE = "This browser is not keeping your place, so a reload will start afresh."
UNREADABLE = "What this browser had saved could not be read, so it starts afresh."


def action(method: Method) -> Method:
    """Let the browser call this method. Its arguments are a visitor's input: check them."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


class Page(anywidget.AnyWidget):
    """A subclass sets up its state, then calls `super().__init__`, and defines `_draw`.

    `do("name", …)` calls the `@action` method `_name`. All but the constructor is private,
    because a widget's public names are a lasting promise.
    """

    _esm = script(Path(__file__).parent / "scripts" / "widget.js")
    _css = styles()
    _path: str = "index.ipynb"  # where its notebook is, for links to other pages

    screen = traitlets.Dict().tag(sync=True)
    storage_keys = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, key: str | None = None, also_reads: Sequence[str] = ()) -> None:
        """`key` names the page's saved state in the browser. `also_reads` fills `_stored`."""
        self._key = key
        self._stored: dict[str, Record] = {}
        self._address = ""
        self._turn = 0
        self._problem: tuple[str, str] | None = None
        self._storage_note: str | None = None
        self._elsewhere: Record | None = None
        self._to_store: dict[str, str] = {}
        self._view: object = None
        self._polite = False
        self._linked = False
        keys = [*filter(None, [key]), *also_reads, "title"]
        super().__init__(screen=self._screen(), storage_keys=keys)
        self.on_msg(self._receive)

    def _draw(self) -> Content:
        raise NotImplementedError

    def _save(self) -> Record:
        """What a reload needs, as JSON. Once released, this shape must stay readable."""
        return {}

    def _restore(self, saved: Record) -> None:
        """Undo `_save`. Read everything before changing anything: it may be damaged."""

    def _open(self, record: Record) -> bool:
        """Take up what a code or link holds, or return False if it is not for this page."""
        return False

    def _arrived(self) -> None:
        """Called once `_stored` has been filled and the saved state is back."""

    def _meanwhile(self) -> None:
        """Called after each answer has gone, for work that makes the next one quicker."""

    def _problem_at(self, *actions: str) -> Html:
        """The refusal of one of these actions, to put beside its control.

        A refusal that `_draw` puts nowhere is shown at the top of the page.
        """
        if not self._problem or self._problem[0] not in actions:
            return Html()
        (_, text), self._problem = self._problem, None
        return notice(text, "problem")

    def _href(self, page: str, record: Record | None = None) -> str:
        """A relative link to another notebook, for `controls.link`."""
        relative = posixpath.relpath(f"/{page}", posixpath.dirname(f"/{self._path}"))
        return f"{relative}#{to_code(record)}" if record else relative

    def _share_link(self, page: str, record: Record) -> str:
        """One that works on another device if there is such a link, or else on this one."""
        here = urljoin(self._address, self._href(page, record))
        return self._join_link(page, to_code(record)) or here

    def _join_link(self, page: str, code: str = "") -> str | None:
        home = urljoin(self._address, self._href("index.ipynb"))
        return join_link(os.environ, home, page, code, self._polite)

    def _store(self, key: str, body: Record) -> None:
        self._stored[key] = record = new_record(key, **body)
        self._to_store[key] = json.dumps(record)

    def _download(self, name: str, media_type: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._tell("download", [data], name=name, type=media_type)

    def _print(self, document: str) -> None:
        self._tell("print", html=self._titled(document))

    def _titled(self, text: str) -> str:
        return str(text).replace("Oh Hell", "Oh Pshaw") if self._polite else str(text)

    def _tell(self, kind: str, buffers: Sequence[bytes] = (), **message: object) -> None:
        self.send({"kind": kind, "view": self._view, **message}, list(buffers))

    def _screen(self) -> dict[str, Any]:
        # News of a code that came in the address goes at the top, not by the box for pasting.
        linked = self._linked and self._way_elsewhere()
        body, paste_box = join(self._draw()), self._paste_box()
        unplaced = self._problem and notice(self._problem[1], "problem")
        html = join(notice(self._storage_note), unplaced, linked, body, paste_box)
        return {"html": self._titled(html), "turn": self._turn}

    def _paste_box(self) -> Html:
        problem, onward = self._problem_at("paste"), self._way_elsewhere()
        box = form(do("paste"), "Open", text_field("Code or link", name="code"))
        opened = bool(problem or onward)
        return el(".paste", fold("Have a code or link?", box, problem, onward, opened=opened))

    def _way_elsewhere(self) -> Html:
        """The way to the page that can use a code which this one cannot. It is drawn once."""
        record, self._elsewhere = self._elsewhere, None
        if not record:
            return Html()
        what, page = HOMES[record["kind"]]
        there = link("Open it on its own page", self._href(page, record))
        return el("p.notice", f"That code holds {what}. ", there)

    def _receive(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        self._view = message.get("view")
        outdated = message.get("once") and message.get("turn") != self._turn
        if not outdated:
            name, *arguments = message["action"]
            self._perform(str(name), *arguments, *map(bytes, buffers))
        store, self._to_store = self._to_store, {}
        self._tell("done", store=store)
        self._meanwhile()

    def _perform(self, name: str, *arguments: Any) -> None:
        method = getattr(self, f"_{name}", None)
        if not getattr(method, "is_action", False) or method is None:
            return
        if name == "send_plotly":  # changes nothing, so the screen and any message stay
            method()
            return
        if name != "storage_failed":
            self._problem, self._linked = None, False
        before = self._save()
        try:
            method(*arguments)
        except OhHellError as error:
            self._problem = name, str(error)
        except Exception:
            log.exception("The action %s failed", name)
            self._problem = name, "Sorry, that did not work. Your place is kept."
        if self._key and (name != "arrive" or self._linked) and (now := self._save()) != before:
            self._store(self._key, now)
        self._turn += 1
        self.screen = self._screen()

    @action
    def _arrive(self, address: str, stored: dict[str, str | None] | None, code: str) -> None:
        """The browser's first word: where it is, what it has kept, and any code in its link."""
        self._address = address
        self._storage_note = NO_STORAGE if stored is None else None
        for key, text in (stored or {}).items():
            if text is not None:
                self._read_stored(key, text)
        self._polite = self._stored.get("title", {}).get("polite") is True
        self._arrived()
        if code:
            self._follow(code)

    @action
    def _follow(self, code: str) -> None:
        self._linked = True
        self._paste({"code": code})

    def _read_stored(self, key: str, text: str) -> None:
        try:
            record = read_json(text)
            kind_of(record)
            if key == self._key:
                self._restore(record)
            self._stored[key] = record
        except (ValueError, LookupError, TypeError, AttributeError):
            self._storage_note = UNREADABLE

    @action
    def _paste(self, fields: dict[str, str]) -> None:
        record = from_code(fields.get("code"))
        if self._open(record):
            return
        if record["kind"] not in HOMES:
            raise OhHellError(f"No page here opens a code for {quoted(record['kind'])}.")
        self._elsewhere = record

    @action
    def _storage_failed(self) -> None:
        self._storage_note = NO_STORAGE

    @action
    def _too_large(self, upload: str, name: str, limit: int) -> None:
        size = f"{limit / 1e6:.3g} MB" if limit >= 1e6 else f"{limit // 1000} KB"
        self._problem = upload, f"{quoted(name)} is too large: the limit is {size}."

    @action
    def _send_plotly(self) -> None:
        self._tell("plotly", [gzip.compress(plotly_script().read_bytes(), compresslevel=3)])
