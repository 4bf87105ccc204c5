"""The loop for Windows, against a select() that has Windows' limit."""

import contextlib
import select
import selectors
import socket
import sys

import pytest

from ohhell_explorer.app.voila import loop
from tests.app.launch import LESSON, ohhell
from tests.app.visitor import Visitor

FEW = 4
AS_ON_WINDOWS = f"""
import select, types
from ohhell_explorer.app.voila import loop
def limited(*given, select=select.select):
    assert all(len(sockets) <= {FEW} for sockets in given[:3]), "too many file descriptors"
    return select(*given)
select.select, loop.MOST_SOCKETS = limited, {FEW}
loop.sys = types.SimpleNamespace(platform="win32")
"""


@pytest.fixture
def waits(monkeypatch):
    """How long each select() was asked to wait. None of them does."""
    asked, real = [], select.select

    def limited(readers, writers, failing, seconds):
        if max(len(readers), len(writers), len(failing)) > FEW:
            raise ValueError("too many file descriptors in select()")
        asked.append(seconds)
        return real(readers, writers, failing, 0)

    monkeypatch.setattr(select, "select", limited)
    monkeypatch.setattr(loop, "MOST_SOCKETS", FEW)
    return asked


@contextlib.contextmanager
def watching(count):
    with contextlib.ExitStack() as stack:
        selector = stack.enter_context(loop.BatchSelector())
        pairs = [[*map(stack.enter_context, socket.socketpair())] for _ in range(count)]
        for near, _ in pairs:
            selector.register(near, selectors.EVENT_READ)
        yield selector, pairs


def test_every_socket_is_heard_however_many_there_are(waits):
    with watching(2 * FEW + 1) as (selector, pairs):
        assert selector.select() == []
        assert sum(waits) == loop.BATCH_WAIT
        for near, far in pairs:
            far.send(b"x")
            assert selector.select() == [(selector.get_key(near), selectors.EVENT_READ)]
            near.recv(1)
        key = selector.modify(near, selectors.EVENT_READ | selectors.EVENT_WRITE)
        assert selector.select() == [(key, selectors.EVENT_WRITE)]
        assert waits[-1] == 0


def test_an_idle_loop_comes_up_to_hear_ctrl_c(waits):
    with watching(1) as (selector, _):
        for timeout in (None, 3600, 0.1, 0):
            selector.select(timeout)
    assert waits == [loop.LONGEST_WAIT, loop.LONGEST_WAIT, 0.1, 0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.slow
def test_a_page_works_with_more_sockets_than_select_takes():
    with ohhell(changes=AS_ON_WINDOWS) as server:
        tab = Visitor(server.url).open(LESSON).connect()
        assert "Next" in tab.state["screen"]["html"]
        assert server.interrupt() == 0
        assert "too many" not in server.output
