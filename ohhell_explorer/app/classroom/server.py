"""`ohhell --class`: the server on the local network, with the live room in it."""

import asyncio
import contextlib
import re
import socket
import sys
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from ohhell_explorer.app import network
from ohhell_explorer.app.voila.handlers import PAGES, ROOM
from ohhell_explorer.app.voila.own_notebooks import OwnNotebooks
from ohhell_explorer.app.voila.server import Server, listen
from ohhell_explorer.pages.site_map import CLASSROOM, MARKS
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.storage.data_folder import leave_address, open_store
from ohhell_explorer.room.storage.store import Store

from . import handlers as room_handlers
from .login import LocalLogin, PublicLogin
from .visitor_limit import VisitorLimit

# Seconds for which a lesson's thread may keep everyone else waiting. Python's own is 0.005,
# and a question to a hundred phones can wait that long a hundred times.
_THREADS_TURN = 0.0005


@dataclass(frozen=True)
class Proxy:
    url: str  # at which the world reaches it, with a last slash
    port: int  # to which it passes requests


def serve_class(
    port: int,
    base_url: str,
    open_browser: bool,
    own: OwnNotebooks | None,
    ip: str | None,
    cap: int,
    proxy: Proxy | None,
) -> None:
    address = network.class_address(ip, needs_network=not proxy)
    with contextlib.closing(open_store(port)) as store:
        # First, so that the teacher's port can never be the one that the proxy reaches.
        public = network.listen_for_proxy(proxy.port) if proxy else []
        # The teacher stays on loopback, where the slides outlast the school's network.
        addresses = [ip] if ip == network.EVERY_ADDRESS else [address, network.LOOPBACK]
        sockets, origin = listen(addresses, port)
        server = _ClassServer(base_url, own, store, origin(address))
        server.kernel_manager.seats = VisitorLimit(cap)
        if proxy:
            server.serve_proxy(proxy.url, public)
        slides = f"{origin(network.LOOPBACK)}{base_url}{PAGES}{CLASSROOM.path}"
        leave_address(store, slides)
        teacher, local = f"{slides}?token={store.teacher_token}", server.kernel_manager.join_url
        lines = [
            f"The class joins at\n\n    {server.room_sockets.public_link or local}\n",
            f"This link is yours alone, and works only on this computer:\n\n    {teacher}\n",
        ]
        if proxy:
            target = f"http://{network.LOOPBACK}:{public[0].getsockname()[1]}"
            lines.append(f"Point your proxy or tunnel at this, and no other:\n\n    {target}\n")
            if address != network.LOOPBACK:
                lines.append(f"On this network, every page is also at\n\n    {local}\n")
        lines.append(f"Nicknames and answers are kept in {store.path}")
        if ip is None and (others := network.private_addresses()[1:]):
            lines.append(f"If phones cannot connect, try --ip with one of: {', '.join(others)}")
        server.run(sockets, "\n".join(lines), teacher if open_browser else None)


class _ClassServer(Server):
    def __init__(self, base_url: str, own: OwnNotebooks | None, store: Store, origin: str) -> None:
        classes, secrets = Classes(store, self._use_token), store.cookie_secrets
        classes.devices.address = f"{origin}{base_url}{ROOM}pair"
        self._classes, self._origin, self._public_url = classes, origin, ""
        self.room_sockets = room_handlers.RoomSockets(classes)
        self._local_login = LocalLogin(secrets, store.teacher_token, classes.devices)
        self._public_login = PublicLogin(secrets)
        super().__init__(
            base_url,
            own,
            cookie_secret=secrets[0],
            identity_provider=self._local_login,
            allow_remote_access=True,
        )
        self._use_token(classes.room.store.token)

    def serve_proxy(self, url: str, sockets: list[socket.socket]) -> None:
        """The phones' page and nothing else: no kernel, and nothing of the teacher's."""
        routes = [
            ("?", room_handlers.ToRoomHandler, {}),
            (ROOM, room_handlers.PhoneHandler, {}),
            (
                f"{ROOM}line/({room_handlers.PHONE})",
                room_handlers.RoomSocket,
                {"sockets": self.room_sockets},
            ),
            *self.static_routes(),
        ]
        parts = urlsplit(url)
        app = self.application(
            routes,
            base_url=parts.path,
            identity_provider=self._public_login,
            public_origin=f"{parts.scheme}://{parts.netloc}",
        )
        self.other_apps.append((app, sockets))
        self._public_url = url
        self._use_token(self._classes.room.store.token)

    def _use_token(self, token: str) -> None:
        self._local_login.token = token
        self._public_login.admit(token)
        self.kernel_manager.join_url = f"{self._origin}{self.base_url}?token={token}"
        if self._public_url:
            self.room_sockets.public_link = f"{self._public_url}?token={self._public_login.token}"
        self.room_sockets.hang_up(room_handlers.ENDED, lambda each: each.is_phone)

    def routes(self) -> list[Any]:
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
            (f"{ROOM}pair", room_handlers.PairingHandler, {"devices": self._classes.devices}),
            (rf"{ROOM}line/(\w+)", room_handlers.RoomSocket, {"sockets": self.room_sockets}),
            *live,
            *super().routes(),
        ]

    async def until(self, stopping: asyncio.Event) -> None:
        sys.setswitchinterval(_THREADS_TURN)
        self._classes.room.open()
        await stopping.wait()
        self.room_sockets.close()
        self._classes.close()
