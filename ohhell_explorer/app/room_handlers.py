"""The live room's pages, and the websocket that is their host in place of a kernel."""

import asyncio
import base64
import contextlib
import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.joining import join_link
from ohhell_explorer.room.pages.base import RoomPage, room_script, room_styles
from ohhell_explorer.room.pages.family import FamilyPage
from ohhell_explorer.room.pages.marks import RoomMarksPage
from ohhell_explorer.room.pages.presenter import PresenterPage
from ohhell_explorer.room.pages.pupil import PupilPage
from ohhell_explorer.room.school import School

from .errors import Handler
from .handlers import PAGES, PLOTLY, ROOM, PageHandler
from .seats import TABS_EACH, TEACHER
from .voila_parts import template_page

PHONE = "phone"
TEACHERS_PAGES: dict[str, Callable[[School], RoomPage[Any]]] = {
    "slides": PresenterPage,
    "marks": RoomMarksPage,
    "tables": FamilyPage,
}
LONGEST_MESSAGE = 2000  # bytes, from a phone
RATE, BURST = 20, 60  # messages a second from one phone, and at one go
MOST_LINES = 1000
# Why a line is closed. The last two are in room/pages/socket.js too.
GOING_AWAY, REFUSED, ENDED, REPLACED = 1001, 1008, 4000, 4001


def write_room_page(handler: Handler, name: str) -> None:
    root = f"{handler.base_url}{PAGES}"
    settings = {"socket": f"{handler.base_url}{ROOM}line/{name}", "pupil": name == PHONE}
    settings |= {"root": root, "plotlyUrl": handler.base_url + PLOTLY}
    handler.set_header("Cache-Control", "no-store")
    facts = {"css": room_styles(), "script": room_script(), "settings": settings, "root": root}
    handler.write(template_page(handler, "room.html", page=name, **facts))


class PhoneHandler(Handler):
    def get(self) -> None:
        write_room_page(self, PHONE)


class FamilyHandler(Handler):
    def get(self) -> None:
        """Only the laptop deals. Anyone else who presses “Play together” takes a seat."""
        if self.current_user.username == TEACHER:
            write_room_page(self, "tables")
        else:
            self.redirect(f"{self.base_url}{ROOM}#")


class LivePageHandler(PageHandler):
    """For the teacher, the room hosts these notebooks' pages. For others Voilà does."""

    def initialize(self, live: str, **options: Any) -> None:
        super().initialize(**options)
        self._live = live

    async def write_page(self, path: str) -> None:
        if self.current_user.username == TEACHER:
            write_room_page(self, self._live)
        else:
            await super().write_page(path)


class Allowance:
    """So many messages a second, shared by all of a phone's tabs and connections."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(BURST, self._left + RATE * (now - self._at)), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Line(WebSocketHandler, Handler):  # type: ignore[misc]
    """One page's connection. Who is speaking comes from the cookie, never from a message."""

    _page: RoomPage[Any] | None = None
    _shown: Record | None = None
    _sending: asyncio.Future[None] | None = None

    def initialize(
        self, school: School, lines: list["Line"], allowances: dict[str, Allowance]
    ) -> None:
        self._school, self._lines, self._allowances = school, lines, allowances

    async def get(self, name: str) -> None:
        self.is_phone, self.visitor = name == PHONE, self.current_user.username
        if not self.is_phone and (self.visitor != TEACHER or name not in TEACHERS_PAGES):
            raise HTTPError(404)
        if self.is_phone and (len(self._lines) >= MOST_LINES or not self._within_rate()):
            raise HTTPError(429)
        await super().get(name)

    def _within_rate(self) -> bool:
        return self._allowances.setdefault(self.visitor, Allowance()).spend()

    @property
    def max_message_size(self) -> int:
        return LONGEST_MESSAGE if self.is_phone else super().max_message_size

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    def open(self, name: str) -> None:
        self.set_nodelay(True)
        if self.is_phone:
            tabs = [line for line in self._lines if line.is_phone and line.visitor == self.visitor]
            for oldest in tabs[: 1 - TABS_EACH]:
                oldest.hang_up(REPLACED)
        school = self._school
        page = PupilPage(school, self.visitor) if self.is_phone else TEACHERS_PAGES[name](school)
        self._page, page.host = page, self
        self._lines.append(self)
        self.tell({"kind": "hello", "keys": [] if self.is_phone else list(page.saving.readers)})
        page.opened()

    async def on_message(self, text: str | bytes) -> None:
        if not self._page:
            return
        if self.is_phone and not self._within_rate():
            self.hang_up(REFUSED, f"The limit is {RATE} messages a second.")
        elif (heard := _read(text)) is None:
            self.hang_up(REFUSED, "That is not a message for this page.")
        else:
            await self._page.hear(*heard, self._reply)
            # Nothing more is read from a browser until it has taken what it was sent.
            if self._sending:
                await asyncio.wait([self._sending])

    def hang_up(self, code: int, reason: str = "") -> None:
        self.on_close()
        self.close(code, reason)

    def on_close(self) -> None:
        if page := self._page:
            self._page = page.host = None
            self._lines.remove(self)
            page.closed()

    def _reply(self, answer: Record, buffers: Sequence[bytes]) -> None:
        self.tell(answer | {"buffers": [base64.b64encode(each).decode() for each in buffers]})

    def show(self, screen: Record) -> None:
        if screen != self._shown:
            self._shown = screen
            self.tell(screen | {"kind": "screen"})

    def tell(self, message: Record) -> None:
        with contextlib.suppress(WebSocketClosedError):
            self._sending = self.write_message(json.dumps(message))
            # A line that drops in mid-send is closed like any other.
            self._sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def join_link(self, home: str, path: str, code: str, polite: bool) -> str | None:
        launch = {"OHHELL_JOIN_URL": self.settings["kernel_manager"].join_url}
        return join_link(launch, home, path, code, polite)


def _read(text: str | bytes) -> tuple[Record, list[bytes]] | None:
    try:
        message = json.loads(text)
        (name, *_), buffers = message["action"], message.get("buffers", [])
        is_action = isinstance(message["action"], list) and isinstance(name, str | None)
        return (message, [base64.b64decode(each) for each in buffers]) if is_action else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
