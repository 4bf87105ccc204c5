"""Voilà, set up to serve our notebooks and nothing else."""

import asyncio
import errno
import logging
import os
import signal
import webbrowser
from importlib.metadata import version
from pathlib import Path
from typing import Any

import tornado.httpserver
import tornado.ioloop
import tornado.netutil
from jupyter_server.utils import url_path_join
from traitlets.config import Config
from voila.app import Voila

from ohhell_explorer.engine.errors import OhHellError

from .handlers import our_routes
from .notebooks import notebooks_folder

# A tab that vanishes without a word loses its kernel after about this many seconds.
CULL_AFTER = 60


def settings(port: int, base_url: str) -> Config:
    config = Config()
    config.Voila.update(
        root_dir=str(notebooks_folder()),
        ip="127.0.0.1",
        port=port,
        base_url=base_url,
        log_level=logging.ERROR,
        config_file_paths=[],
        tornado_settings={"compress_response": True, "allow_remote_access": False},
    )
    config.VoilaConfiguration.update(
        template="ohhell",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        page_config_hook=_add_plotly_address,
    )
    config.MappingKernelManager.update(
        cull_idle_timeout=CULL_AFTER, cull_interval=10, cull_connected=False, cull_busy=True
    )
    # Kernels come only from this environment, whatever else the user has installed.
    config.KernelSpecManager.kernel_dirs = []
    return config


def _add_plotly_address(page: dict[str, Any], base_url: str, **_: object) -> dict[str, Any]:
    address = url_path_join(base_url, f"ohhell/plotly.min.js?v={version('plotly')}")
    return page | {"ohhellPlotlyUrl": address}


class Server(Voila):  # type: ignore[misc]
    port: int

    def init_handlers(self) -> list[Any]:
        return our_routes(self.server_url, super().init_handlers())

    def listen(self) -> None:
        wanted = self.port
        sockets = self._bind()
        self.port = sockets[0].getsockname()[1]
        tornado.httpserver.HTTPServer(self.app).add_sockets(sockets)
        if wanted not in (0, self.port):
            print(
                f"Port {wanted} is taken, so this is port {self.port}. Progress is kept per port."
            )
        print(f"Oh Hell Explorer is at {self.connection_url}\nPress Ctrl-C to stop.", flush=True)
        self.ioloop = tornado.ioloop.IOLoop.current()
        if self.open_browser:
            self.ioloop.run_in_executor(None, webbrowser.open, self.connection_url)
        loop = asyncio.get_event_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(
                    getattr(signal, name), lambda *_: loop.call_soon_threadsafe(loop.stop)
                )
        try:
            self.ioloop.start()
        finally:
            self.stop()
        print("Stopped.")

    def _bind(self) -> list[Any]:
        for port in range(self.port, min(self.port + 50, 65536)):
            try:
                return tornado.netutil.bind_sockets(port, self.ip)
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise OhHellError(
                        f"Cannot serve on {self.ip}:{port}: {error.strerror}."
                    ) from None
        raise OhHellError(f"Port {self.port} and the next ones are taken. Choose one with --port.")


def use_our_template() -> None:
    """Put this copy's template first, so that an editable install serves its edits."""
    paths = [str(Path(__file__).parent / "jupyter"), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def serve(port: int, base_url: str, open_browser: bool) -> None:
    use_our_template()
    server = Server(config=settings(port, base_url), open_browser=open_browser)
    server.initialize([])
    server.start()
