"""A visitor with no browser: cookies, pages and the widget protocol. The load benchmark's too."""

import contextlib
import gzip
import http.client
import json
import re
import ssl
import time
import urllib.request
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit
from uuid import uuid4

import websocket

Message = dict[str, Any]
PATIENCE = 200
WEBSOCKETS = contextlib.ExitStack()  # conftest.py closes them after each file of tests


def open_websocket(url: str, **options: Any) -> websocket.WebSocket:
    socket = websocket.create_connection(url, PATIENCE, **options)
    WEBSOCKETS.callback(socket.shutdown)  # `close` does nothing once the server has hung up
    return socket


@dataclass
class Reply:
    url: str
    status: int
    headers: http.client.HTTPMessage
    sent: bytes

    @property
    def text(self) -> str:
        packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.sent) if packed else self.sent).decode()


class Visitor:
    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        assert str(urlsplit(url).hostname).startswith("127.0.0.")
        self.tls = tls
        self.base = url.partition("?")[0]
        self.cookies: dict[str, str] = {}

    @property
    def cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def ask(self, address: str, method: str = "GET", **headers: str) -> Reply:
        """Request an address as it is given, and follow any redirect."""
        url = address if address.startswith(("http:", "https:")) else self.base + address
        scheme, host, *_ = urlsplit(self.base)
        connection = http.client.HTTPConnection(host, timeout=PATIENCE)
        if self.tls:
            connection = http.client.HTTPSConnection(host, timeout=PATIENCE, context=self.tls)
        usual = {
            "Accept-Encoding": "gzip",
            "Cookie": self.cookie,
            "X-XSRFToken": self.cookies.get("_xsrf", ""),
        }
        with contextlib.closing(connection):
            connection.request(
                method, url.removeprefix(f"{scheme}://{host}"), None, usual | headers
            )
            response = connection.getresponse()
            reply = Reply(url, response.status, response.headers, response.read())
        for cookie in reply.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        onward = reply.headers["Location"]
        return self.ask(urljoin(url, onward), **headers) if onward else reply

    def stream(self, address: str) -> http.client.HTTPResponse:
        """A page, to be read while it is still being made."""
        request = urllib.request.Request(self.base + address, headers={"Cookie": self.cookie})
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        response: http.client.HTTPResponse = direct.open(request, timeout=PATIENCE)
        return response

    def open(self, address: str) -> "Tab":
        return Tab(self, self.ask(address))


class Tab:
    def __init__(self, visitor: Visitor, page: Reply) -> None:
        assert page.status == 200, f"{page.status} for {page.url}"
        self.visitor, self.page = visitor, page
        self.kernel = re.findall(r'"kernelId": "(.*?)"', page.text)[0]
        self.widget = re.findall(r'"model_id": "(.*?)"', page.text)[0]
        self.state: dict[str, Any] = {}
        self.heard: list[Message] = []

    def listen(self, **options: Any) -> "Tab":
        base = self.visitor.base.replace("http:", "ws:")
        self.socket = open_websocket(
            f"{base}api/kernels/{self.kernel}/channels?session_id={uuid4()}",
            skip_utf8_validation=True,  # in Python it is slower than the server
            **{"cookie": self.visitor.cookie, **options},
        )
        return self

    def connect(self, **options: Any) -> "Tab":
        self.listen(**options)
        self.wait_for(self.send("comm_msg", comm_id=self.widget, data={"method": "request_state"}))
        return self

    def send(self, kind: str, **content: Any) -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "tab", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps(message | {"channel": "shell"}))
        return header["msg_id"]

    def tell(self, content: Message) -> None:
        """Send the widget a message, and wait until it has dealt with it."""
        data = {"method": "custom", "content": content}
        self.wait_for(self.send("comm_msg", comm_id=self.widget, data=data))

    def do(self, *action: object) -> None:
        self.tell({"action": action})

    def wait_for(self, request: str) -> None:
        while True:
            message = self.hear()
            idle = message["content"].get("execution_state") == "idle"
            if idle and message["parent_header"].get("msg_id") == request:
                return

    def linger(self, seconds: float) -> None:
        """Do nothing but answer the server's pings."""
        self.socket.settimeout(0.1)
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            with contextlib.suppress(websocket.WebSocketTimeoutException):
                self.hear()
        self.socket.settimeout(PATIENCE)

    def hear(self) -> Message:
        if not (text := self.socket.recv()):
            raise ConnectionError("The server closed the websocket")
        if isinstance(text, bytes):  # a download
            return {"content": {}}
        message: Message = json.loads(text)
        self.heard.append(message)
        if message["content"].get("comm_id") == self.widget:
            self.state |= message["content"]["data"].get("state", {})
        return message

    def leave(self) -> int:
        return self.visitor.ask(f"voila/api/shutdown/{self.kernel}", "POST").status
