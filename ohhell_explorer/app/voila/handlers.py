"""The pages, and each page's line to its own kernel."""

import asyncio
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from nbformat import NotebookNode
from tornado.web import HTTPError

from ohhell_explorer.app.classroom.login import LocalLogin
from ohhell_explorer.app.notebooks import notebooks_folder, read_notebook
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.site_map import HOME

from .errors import Handler
from .internals import NotebookHandler, WidgetSocket, is_saved
from .kernels import Kernels
from .own_notebooks import OWN, OwnNotebooks
from .static import file_in

PAGES, ROOM = "voila/render/", "room/"
PLOTLY = f"ohhell/plotly.min.js?v={version('plotly')}"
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
    """The join link leads to the room. The home page keeps its notebook's address, so that its
    relative links work."""

    def get(self) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        asked = self.request.query_arguments
        joining = self.identity_provider.auth_enabled and "token" in asked and "code" not in asked
        self.redirect(f"{self.base_url}{ROOM if joining else PAGES + HOME.path}{query}")


class PageHandler(_VisitorHandler, NotebookHandler):
    _abandoned = False

    async def get(self, path: str) -> None:
        door = self.identity_provider
        if isinstance(door, LocalLogin) and door.shows_teacher_token(self):
            # The address bar is about to be on a projector, and the cookie remembers.
            rest = [pair for pair in parse_qsl(self.request.query) if pair[0] != "token"]
            self.redirect(f"{self.request.path}?{urlencode(rest)}".rstrip("?"))
        else:
            await self.write_page(path)

    async def write_page(self, path: str) -> None:
        notebook, folder = await asyncio.to_thread(self._read, path)
        if is_saved(notebook):  # it needs no kernel, and so no seat
            await self.write_notebook(path, notebook)
            return
        kernel_id = self.kernels.reserve(self.current_user.username, folder)
        if kernel_id is None:
            raise HTTPError(503)
        # Reading it sets the cookie, without which a closing tab may not end its kernel.
        _ = self.xsrf_token
        try:
            async with asyncio.timeout(LONGEST_START):
                await self.write_notebook(path, notebook)
        except BaseException:
            self.kernels.end(kernel_id)
            raise
        self.kernels.loaded(kernel_id)
        if self._abandoned:
            self.kernels.end(kernel_id)

    def _read(self, path: str) -> tuple[NotebookNode, Path]:
        """The notebook at this address, and the folder in which it runs."""
        own: OwnNotebooks | None = self.settings["own_notebooks"]
        name = path.removeprefix(OWN)
        file = own.file(name) if own and name != path else file_in(notebooks_folder(), path)
        if not (file and path.endswith(".ipynb")):
            raise HTTPError(404)
        try:
            notebook = read_notebook(file)
        except OhHellError as error:
            self.log.error("%s", error)
            raise HTTPError(500) from None
        if own and name != path:
            own.add_metadata(notebook, name)
        elif own and path == HOME.path:
            heading = tr("From your teacher") if self.kernels.seats else tr("Your notebooks")
            notebook.metadata.ohhell.listing = {"heading": heading, "notebooks": own.listing()}
        return notebook, file.parent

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


class ChannelHandler(_VisitorHandler, WidgetSocket):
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
        if not self.ws_connection:  # closed, while the kernel still had something to say
            return None
        if (trouble := self.trouble_in(message)) is None:
            return super().write_message(message, binary)
        if "Traceback" in trouble:  # the rest is the libraries' chatter
            self.log.error("A page reported:\n%s", trouble)
        return None
