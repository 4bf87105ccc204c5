"""Voilà, set up to serve our notebooks, a teacher's, and nothing else."""

import asyncio
import contextlib
import logging
import os
import re
import shutil
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config

from ohhell_explorer.app import network
from ohhell_explorer.app.notebooks import notebooks_folder
from ohhell_explorer.drawing.assets import plotly_script
from ohhell_explorer.i18n import tr

from . import handlers
from .errors import MissingHandler
from .internals import TEMPLATE, VoilaSetup
from .kernels import Kernels, OwnPython, connection_folder, transport_in
from .loop import new_loop
from .own_notebooks import OwnNotebooks
from .static import StaticHandler

_KERNEL = r"(?P<kernel_id>[\w-]+)"
# Voilà's own scripts have no hash in their names, so their folder is named for the version.
_VOILA_SCRIPTS = f"voila/static/{version('voila')}"


def serve(port: int, base_url: str, open_browser: bool, own: OwnNotebooks | None) -> None:
    sockets, origin = listen([network.LOOPBACK], port)
    home = origin(network.LOOPBACK) + base_url
    server = Server(base_url, own)
    server.run(sockets, f"Oh Hell Explorer is at {home}", home if open_browser else None)


def listen(addresses: list[str], wanted: int) -> tuple[list[socket.socket], Callable[[str], str]]:
    sockets = network.listen_on(addresses, wanted)
    port = sockets[0].getsockname()[1]
    if wanted not in (0, port):
        print(f"Port {wanted} is taken, so this is port {port}. Progress is kept per port.")
    return sockets, lambda address: f"http://{address}:{port}"


def _settings(base_url: str, connections: str) -> Config:
    config = Config()
    config.Voila.update(
        root_dir=str(notebooks_folder()),
        base_url=base_url,
        token="",
        log_level=logging.ERROR,
        config_file_paths=[],
    )
    config.VoilaConfiguration.update(
        template=TEMPLATE,
        allow_template_override="NO",
        allow_theme_override="NO",
        page_config_hook=_add_addresses,
        multi_kernel_manager_class=Kernels,
        kernel_spec_manager_class=OwnPython,
    )
    config.VoilaExecutor.update(
        startup_timeout=handlers.LONGEST_START, cell_error_instruction=tr("Please reload the page.")
    )
    config.MappingKernelManager.buffer_offline_messages = False
    config.KernelManager.transport = transport_in(connections)
    config.IdentityProvider.cookie_options = {"samesite": "Lax"}
    # Nothing is signed, so nothing need be kept in the user's home folder.
    config.NotebookNotary.update(db_file=":memory:", secret=os.urandom(32))
    return config


def _add_addresses(page: dict[str, Any], base_url: str, **_: object) -> dict[str, Any]:
    return page | {
        "fullStaticUrl": base_url + _VOILA_SCRIPTS,
        "ohhellPlotlyUrl": base_url + handlers.PLOTLY,
    }


class Server(VoilaSetup):
    def __init__(self, base_url: str, own: OwnNotebooks | None, **more_settings: object) -> None:
        _allow_many_files()
        logging.getLogger("tornado").setLevel(logging.ERROR)
        connections = connection_folder()
        super().__init__(_settings(base_url, connections), connections)
        self.web_settings |= {
            # With no token, a page on another site could reach us under a name of its own.
            "allow_remote_access": False,
            "log_function": lambda _: None,  # refusals are not news, and addresses hold tokens
            "own_notebooks": own,
            "compress_response": True,
            "websocket_compression_options": {},
            "websocket_ping_interval": 20,
            "websocket_ping_timeout": 20,
            **more_settings,
        }
        self.app = self.application(self.routes())
        self.other_apps: list[tuple[Application, list[socket.socket]]] = []

    def application(self, routes: list[Any], **changes: object) -> Application:
        settings = self.web_settings | changes
        routes = [(re.escape(settings["base_url"]) + path, *rest) for path, *rest in routes]
        return Application(routes, default_handler_class=MissingHandler, **settings)

    def routes(self) -> list[Any]:
        """Fewer than Voilà has: there are no listings, and no files but scripts and styles."""
        return [
            ("?", handlers.HomeHandler, {}),  # with or without the last slash
            (f"{handlers.PAGES}(.+)", handlers.PageHandler, self.page_options),
            (f"api/kernels/{_KERNEL}", handlers.KernelHandler, {}),
            (f"api/kernels/{_KERNEL}/channels", handlers.ChannelHandler, {}),
            (f"voila/api/shutdown/{_KERNEL}", handlers.LeavingHandler, {}),
            *self.static_routes(),
        ]

    def static_routes(self) -> list[Any]:
        folders = {
            f"{_VOILA_SCRIPTS}/(.+)": self.script_folders,
            f"voila/templates/{TEMPLATE}/static/(.+)": self.script_folders,
            r"voila/labextensions/(.+/static/.+)": self.extension_folders,
            r"ohhell/(plotly\.min\.js)": [plotly_script().parent],
        }
        return [(path, StaticHandler, {"folders": roots}) for path, roots in folders.items()]

    def run(self, sockets: list[socket.socket], greeting: str, to_open: str | None) -> None:
        try:
            # Not asyncio.run, which would wait for pages that are still being made.
            new_loop().run_until_complete(self._serve(sockets, greeting, to_open))
        finally:
            shutil.rmtree(self.connection_dir, ignore_errors=True)
        with contextlib.suppress(OSError):  # the terminal may have been closed
            print("Stopped.", flush=True)

    async def _serve(
        self, sockets: list[socket.socket], greeting: str, to_open: str | None
    ) -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if number := getattr(signal, name, None):
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
        servers = []
        for app, its_sockets in [(self.app, sockets), *self.other_apps]:
            servers.append(HTTPServer(app, max_body_size=10_000, idle_connection_timeout=30))
            servers[-1].add_sockets(its_sockets)
        print(f"{greeting}\nPress Ctrl-C to stop.", flush=True)
        if to_open:
            threading.Thread(target=webbrowser.open, args=[to_open], daemon=True).start()
        await self.until(stopping)
        logging.disable()  # pages cut off in mid-load would each complain
        for server in servers:
            server.stop()
        await self.kernel_manager.end_all()

    async def until(self, stopping: asyncio.Event) -> None:
        await stopping.wait()


def _allow_many_files() -> None:
    """Each page takes about twenty, and macOS allows only 256 unless asked."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else min(most, 10_240)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
