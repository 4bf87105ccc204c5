"""A page of the live room, over its real websocket but with no browser."""

import json
import re
import time

import pytest
import websocket

from tests.app.visitor import Visitor, open_websocket

WAIT = 60  # seconds


class Closed(Exception):
    pass


class RoomClient:
    def __init__(self, visitor, page="phone", **options):
        address = f"{visitor.base.replace('http', 'ws', 1)}room/line/{page}"
        options |= {"sslopt": {"context": visitor.tls}} if visitor.tls else {}
        self.socket = open_websocket(address, cookie=visitor.cookie, http_no_proxy=["*"], **options)
        self.html, self.disk, self.turn = "", "", None
        self.do("arrive", visitor.base, {}, "")

    def hear(self):
        deadline, kind = time.monotonic() + WAIT, websocket.ABNF.OPCODE_PING
        while kind == websocket.ABNF.OPCODE_PING:  # which would put off the socket's own timeout
            assert time.monotonic() < deadline, re.sub("<.*?>", "", self.html)
            kind, data = self.socket.recv_data(control_frame=True)
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise Closed(int.from_bytes(data[:2], "big"))
        message = json.loads(data)
        self.html = message.get("html", self.html)
        self.turn = message.get("turn", self.turn)
        self.disk = message.get("problem", self.disk)
        return message

    def do(self, *action):
        self.socket.send(json.dumps({"action": action, "turn": self.turn}))
        while self.hear()["kind"] != "done":
            pass
        return self

    def until(self, text):
        while text not in self.html:
            self.hear()

    def closes_with(self):
        with pytest.raises(Closed) as closed:
            self.until("what no page says")
        return closed.value.args[0]


def pupil(server):
    visitor = Visitor(server.url)
    assert visitor.ask(server.url).url.startswith(f"{visitor.base}room/?token=")
    return visitor


def teachers_link(server):
    return re.search(r"http://\S+classroom\S+", server.output)[0]


def teacher(server):
    visitor = Visitor(teachers_link(server).partition("voila/")[0])
    visitor.ask(teachers_link(server))
    return visitor
