"""`ohhell --class`: the server on the local network, with the live room in it."""

import asyncio
import re
import sys
from typing import Any

from ohhell_explorer.pages.site_map import CLASSROOM, MARKS
from ohhell_explorer.room.data_folder import leave_address, open_store
from ohhell_explorer.room.school import School
from ohhell_explorer.room.store import Store

from . import network, room_handlers
from .handlers import PAGES, ROOM
from .own_notebooks import OwnNotebooks
from .seats import Seats
from .server import Server, listen

# Seconds for which a lesson's thread may keep everyone else waiting. Python's own is 0.005,
# and a question to a hundred phones can wait that long a hundred times.
_THREADS_TURN = 0.0005


def serve_class(
    port: int, base_url: str, open_browser: bool, own: OwnNotebooks | None, ip: str | None, cap: int
) -> None:
    address = network.class_address(ip)
    # The teacher stays on loopback, where the slides outlast the school's network.
    addresses = [ip] if ip == network.EVERY_ADDRESS else [address, network.LOOPBACK]
    sockets, origin = listen(addresses, port)
    store = open_store(port)
    server = _ClassServer(base_url, own, store, origin(address))
    server.kernel_manager.seats = Seats(cap)
    slides = f"{origin(network.LOOPBACK)}{base_url}{PAGES}{CLASSROOM.path}"
    leave_address(store, slides)
    teacher = f"{slides}?token={store.teacher_token}"
    lines = [
        f"The class joins at\n\n    {server.kernel_manager.join_url}\n",
        f"This link is yours alone:\n\n    {teacher}\n",
        f"Nicknames and answers are kept in {store.path}",
    ]
    if ip is None and (others := network.network_addresses()[1:]):
        lines.append(f"If phones cannot connect, try --ip with one of: {', '.join(others)}")
    server.run(sockets, "\n".join(lines), teacher if open_browser else None)


class _ClassServer(Server):
    def __init__(self, base_url: str, own: OwnNotebooks | None, store: Store, origin: str) -> None:
        self._school, self._origin = School(store, self._use_token), origin
        self._lines: list[room_handlers.Line] = []
        token = self._school.room.ledger.token
        super().__init__(base_url, own, token, cookie_secret=store.cookie_secrets[0])
        self.identity_provider.teacher_token = store.teacher_token
        self._use_token(token)

    def _use_token(self, token: str) -> None:
        self.identity_provider.token = token
        self.kernel_manager.join_url = f"{self._origin}{self.base_url}?token={token}"
        for line in [line for line in self._lines if line.is_phone]:
            line.hang_up(room_handlers.ENDED)

    def routes(self) -> list[Any]:
        line = {"school": self._school, "lines": self._lines, "allowances": {}}
        live = (
            (
                f"{PAGES}({re.escape(place.path)})",
                room_handlers.LivePageHandler,
                self.page_options | {"live": name},
            )
            for name, place in (("slides", CLASSROOM), ("marks", MARKS))
        )
        return [
            (ROOM, room_handlers.PhoneHandler, {}),
            (f"{ROOM}tables", room_handlers.FamilyHandler, {}),
            (rf"{ROOM}line/(\w+)", room_handlers.Line, line),
            *live,
            *super().routes(),
        ]

    async def until(self, stopping: asyncio.Event) -> None:
        sys.setswitchinterval(_THREADS_TURN)
        self._school.room.open()
        await stopping.wait()
        for line in list(self._lines):
            line.hang_up(room_handlers.GOING_AWAY)
        self._school.close()
