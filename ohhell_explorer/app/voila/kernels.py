"""A light kernel for each open page, and none for a page that has gone."""

import asyncio
import os
import sys
import tempfile
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.websocket import WebSocketHandler

from ohhell_explorer.app.classroom.visitor_limit import TABS_EACH, TEACHER, VisitorLimit

# Seconds that a kernel waits for its page: to fetch its scripts over a crowded network, and to
# come back after the connection drops.
FIRST_CONNECTION = 90
RECONNECTION = 45
_GOING_AWAY = 1001  # how a browser closes the websocket of a page that is closing
# Without its debugger, which no page can use, a kernel is 8 MB smaller and starts sooner.
_WITHOUT_DEBUGGER = (
    "import runpy, sys; sys.modules['debugpy'] = None; "
    "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
)
# Thirty kernels should not each start a thread for every core.
_THREAD_POOLS = ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM")
# Voilà starts the kernel deep inside the request, and this is how the request names it.
_opening: ContextVar[str] = ContextVar("opening")


def transport_in(folder: str) -> str:
    """Socket files have no ports to race for, but Windows lacks them and their paths are short."""
    longest = Path(folder, f"kernel-{uuid4()}-ipc-5")
    return "ipc" if os.name == "posix" and len(bytes(longest)) < 104 else "tcp"


def connection_folder() -> str:
    """A new private folder. On macOS the usual place is too long a path for socket files."""
    usual = tempfile.gettempdir()
    too_long = transport_in(f"{usual}/ohhell-12345678") != "ipc"
    short = too_long and os.name == "posix" and os.access("/tmp", os.W_OK)
    return tempfile.mkdtemp(prefix="ohhell-", dir="/tmp" if short else usual)


class OwnPython(KernelSpecManager):
    """Kernels come only from this environment, whatever else the user has installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        start = [sys.executable, "-c", _WITHOUT_DEBUGGER, "ipykernel_launcher"]
        options = ["-f", "{connection_file}", "--log-level=ERROR", "--HistoryManager.enabled=False"]
        options.append("--IPKernelApp.capture_fd_output=False")  # the terminal's, not the page's
        return KernelSpec(argv=start + options, display_name="Python 3", language="python")


@dataclass
class Tab:
    folder: Path  # of its notebook
    loading: bool = True
    sockets: set[WebSocketHandler] = field(default_factory=set)
    timer: asyncio.TimerHandle | None = None


class Kernels(AsyncMappingKernelManager):
    """Jupyter's own culler counts from a kernel's last work. That would end a page that is still
    loading, or one whose Wi-Fi blinks while the class is talking, so this counts from the
    connection instead."""

    seats: VisitorLimit | None = None  # in a class
    join_url = ""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.context.set(zmq.MAX_SOCKETS, 8192)  # a page takes up to ten, and the default is 1023
        self._tabs: dict[str, Tab] = {}
        self._endings: set[asyncio.Task[None]] = set()

    def reserve(self, visitor: str, folder: Path) -> str | None:
        """The id of the kernel that this request may start, or None if there is no room."""
        kernel_id = str(uuid4())
        if self.seats:
            if not (self.seats.admits(visitor) and self._make_room(visitor, self.seats)):
                return None
            self.seats.take(visitor, kernel_id)
        self._tabs[kernel_id] = Tab(folder)
        _opening.set(kernel_id)
        return kernel_id

    def _make_room(self, visitor: str, seats: VisitorLimit) -> bool:
        theirs = seats.kernels_of(visitor)
        if visitor == TEACHER or len(theirs) < TABS_EACH:
            return True
        loaded = [kernel_id for kernel_id in theirs if not self._tabs[kernel_id].loading]
        if loaded:  # the oldest gives way, a disconnected one first
            self.end(min(loaded, key=lambda kernel_id: bool(self._tabs[kernel_id].sockets)))
        return bool(loaded)

    def belongs_to(self, kernel_id: str, visitor: str) -> bool:
        return kernel_id in (self.seats.kernels_of(visitor) if self.seats else self._tabs)

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        options["env"] |= {f"{pool}_THREADS": "1" for pool in _THREAD_POOLS} | {
            "IPYTHONDIR": self.connection_dir,  # not the user's start-up files and history
            "OHHELL_JOIN_URL": self.join_url,
        }
        kernel_id = _opening.get()
        options |= {"path": None, "cwd": str(self._tabs[kernel_id].folder)}
        return await super().start_kernel(kernel_id=kernel_id, **options)

    def loaded(self, kernel_id: str) -> None:
        if tab := self._tabs.get(kernel_id):
            tab.loading = False
            self._end_if_left(kernel_id, FIRST_CONNECTION)

    def connected(self, kernel_id: str, socket: WebSocketHandler) -> None:
        if tab := self._tabs.get(kernel_id):
            tab.sockets.add(socket)
            self._end_if_left(kernel_id, RECONNECTION)

    def disconnected(self, kernel_id: str, socket: WebSocketHandler) -> None:
        if tab := self._tabs.get(kernel_id):
            tab.sockets.discard(socket)
            self._end_if_left(kernel_id, 2 if socket.close_code == _GOING_AWAY else RECONNECTION)

    def _end_if_left(self, kernel_id: str, seconds: float) -> None:
        tab = self._tabs[kernel_id]
        if tab.timer:
            tab.timer.cancel()
        if not tab.sockets:
            tab.timer = asyncio.get_running_loop().call_later(seconds, self.end, kernel_id)

    def dismiss(self, kernel_id: str) -> None:
        """The page says that it is closing. If it is still being made, let that finish first."""
        if (tab := self._tabs.get(kernel_id)) and not tab.loading:
            self.end(kernel_id)

    def end(self, kernel_id: str) -> None:
        if not (tab := self._tabs.pop(kernel_id, None)):
            return
        if tab.timer:
            tab.timer.cancel()
        for socket in tab.sockets:
            socket.close()
        if self.seats:
            self.seats.release(kernel_id)
        ending = asyncio.create_task(self._kill(kernel_id))
        self._endings.add(ending)
        ending.add_done_callback(self._endings.discard)

    async def _kill(self, kernel_id: str) -> None:
        """A page's kernel has nothing to save, and one that is interrupted prints a traceback."""
        if kernel_id in self:
            if provisioner := self.get_kernel(kernel_id).provisioner:
                await provisioner.kill()
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def end_all(self) -> None:
        for kernel_id in list(self._tabs):
            self.end(kernel_id)
        await asyncio.gather(*self._endings, return_exceptions=True)
