"""Frames that Jupyter would take for a list of millions of parts."""

import contextlib
import json
from uuid import uuid4

import pytest
import websocket
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from tests.app.launch import LESSON, ohhell
from tests.app.visitor import Visitor, open_websocket

BROWSERS = "v1.kernel.websocket.jupyter.org"
HEADER = {"msg_id": "1", "msg_type": "comm_info_request", "session": "tab", "version": "5.3"}
FRAME = serialize_msg_to_ws_v1([json.dumps(HEADER).encode(), b"{}", b"{}", b"{}"], "shell")
# The readers only say that they were reached, so a failure here costs no memory.
TELLING = """
from jupyter_server.services.kernels.connection import channels
def read(frame):
    print("Read a frame of", len(frame), flush=True)
    return "nowhere", []
channels.deserialize_msg_from_ws_v1 = read
channels.deserialize_binary_message = lambda frame: {"channel": read(frame)[0]}
"""


@pytest.fixture(scope="module")
def server():
    with ohhell("--class", "--ip", "127.0.0.1", changes=TELLING) as server:
        yield server


@pytest.fixture
def tab(server):
    visitor = Visitor(server.url)
    tab = visitor.open(LESSON + server.url.removeprefix(visitor.base))
    yield tab
    tab.leave()


def connect(tab, *protocols):
    base = tab.visitor.base.replace("http:", "ws:")
    address = f"{base}api/kernels/{tab.kernel}/channels?session_id={uuid4()}"
    socket = open_websocket(address, cookie=tab.visitor.cookie, subprotocols=protocols)
    socket.ping()  # which is answered only once the socket to the kernel is open
    while socket.recv_frame().opcode != websocket.ABNF.OPCODE_PONG:
        pass
    return socket


def frames_read(server, socket, *frames):
    earlier = server.output
    for frame in frames:
        socket.send_binary(frame)
    socket.send_close()
    with contextlib.suppress(websocket.WebSocketConnectionClosedException, ConnectionError):
        while True:  # the server hangs up once it has dealt with them all
            socket.recv_frame()
    socket.shutdown()
    return server.output.removeprefix(earlier).splitlines()


def test_a_reload_after_the_kernel_was_killed_leaves_no_frame_to_misread(server, tab):
    socket = connect(tab, BROWSERS)
    for kernel in server.kernels():
        kernel.kill()
    assert tab.leave() == 204  # the server closes the socket, and the page has yet to hear
    assert frames_read(server, socket, FRAME) == []


def test_a_frame_with_more_parts_than_it_has_room_for_is_dropped(server, tab):
    older = (1).to_bytes(4) + (8).to_bytes(4) + b"{}"
    for protocols, sound, unsound in (([BROWSERS], FRAME, older), ([], older, FRAME)):
        read = frames_read(server, connect(tab, *protocols), unsound, sound)
        assert read == [f"Read a frame of {len(sound)}"]
