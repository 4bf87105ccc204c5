"""The pages, and each page's line to its own kernel."""

import asyncio
import json
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.web import HTTPError
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .errors import Handler
from .kernels import Kernels
from .static import file_in

PAGES = "voila/render/"
# Seconds. Thirty kernels starting at once on an old laptop must all get there.
LONGEST_START = 180


class _VisitorHandler(Handler):
    @property
    def kernels(self) -> Kernels:
        kernels: Kernels = self.settings["kernel_manager"]
        return kernels

    def check_owner(self, kernel_id: str) -> None:
        if not self.kernels.belongs_to(kernel_id, self.current_user.username):
            raise HTTPError(404)


class HomeHandler(Handler):
    """The home page keeps its notebook's address, so that its relative links work."""

    def get(self) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(f"{self.base_url}{PAGES}index.ipynb{query}")


class PageHandler(_VisitorHandler, VoilaHandler):  # type: ignore[misc]
    _abandoned = False

    async def get(self, path: str) -> None:
        if self.settings["identity_provider"].shows_teacher_token(self):
            # The address bar is about to be on a projector, and the cookie remembers.
            rest = [pair for pair in parse_qsl(self.request.query) if pair[0] != "token"]
            self.redirect(f"{self.request.path}?{urlencode(rest)}".rstrip("?"))
            return
        if not (path.endswith(".ipynb") and file_in(Path(self.contents_manager.root_dir), path)):
            raise HTTPError(404)
        kernel_id = self.kernels.reserve(self.current_user.username)
        if kernel_id is None:
            raise HTTPError(503)
        # Reading it sets the cookie, without which a closing tab may not end its kernel.
        _ = self.xsrf_token
        try:
            async with asyncio.timeout(LONGEST_START):
                async for html in self.get_generator(path):
                    self.write(html)
                    self.flush()
        except BaseException:
            self.kernels.end(kernel_id)
            raise
        self.kernels.loaded(kernel_id)
        if self._abandoned:
            self.kernels.end(kernel_id)

    def on_connection_close(self) -> None:
        self._abandoned = True


class KernelHandler(_VisitorHandler):
    async def get(self, kernel_id: str) -> None:
        self.check_owner(kernel_id)
        self.write(self.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class LeavingHandler(_VisitorHandler):
    def post(self, kernel_id: str) -> None:
        self.check_owner(kernel_id)
        self.kernels.dismiss(kernel_id)
        self.set_status(204)


class ChannelHandler(_VisitorHandler, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Voilà passes only widget messages to the kernel. This keeps tracebacks from coming back."""

    async def prepare(self, **_: Any) -> None:
        await super().prepare()
        self.check_owner(self.path_kwargs["kernel_id"])

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # an answer is several small messages
        self.kernels.connected(kernel_id, self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self.kernels.disconnected(self.kernel_id, self)
        super().on_close()

    def write_message(self, message: str | bytes, binary: bool = False) -> Any:
        if (trouble := self._trouble_in(message)) is None:
            return super().write_message(message, binary)
        if "Traceback" in trouble:  # the rest is the libraries' chatter
            self.log.error("A page reported:\n%s", trouble)
        return None

    def _trouble_in(self, message: str | bytes) -> str | None:
        if self.selected_subprotocol:
            _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
            kind = json.loads(header)["msg_type"]
            body = json.loads(content) if kind in ("stream", "error") else {}
        elif isinstance(message, str):
            whole = json.loads(message)
            kind, body = whole["header"]["msg_type"], whole["content"]
        else:  # in the older protocol, only widget messages are binary
            return None
        if kind == "error":
            return "\n".join(body["traceback"])
        return str(body["text"]) if kind == "stream" and body["name"] == "stderr" else None
