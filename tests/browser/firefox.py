"""A stock Firefox, which Playwright cannot drive, over the WebDriver BiDi that is built into it."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path

import websocket

from tests.browser.harness import PHONE, wait_until
from tests.browser.tab import BrowserTab

# Remote control turns off updates and telemetry. Whatever is left goes to a proxy whose name is
# never looked up, and so nowhere. Loopback is never proxied.
_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "proxy.invalid",
    "network.proxy.http_port": 1,
    "network.proxy.ssl": "proxy.invalid",
    "network.proxy.ssl_port": 1,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


def find_firefox():
    names = (os.environ.get("OHHELL_FIREFOX", ""), "firefox-esr", "firefox")
    return next(filter(None, map(shutil.which, names)), None)


class FirefoxTab(BrowserTab):
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._errors = []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._context = self._call("browsingContext.create", type="tab")["context"]
        self._do("browsingContext.setViewport", viewport=PHONE)

    def _call(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv())).get("id") != asked:
            if answer["params"]["type"] == "javascript":
                self._errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def _do(self, method, **params):
        return self._call(method, context=self._context, **params)

    def go(self, url):
        self._do("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._context}
        ran = self._call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert ran["type"] == "success", ran
        return ran["result"].get("value")

    def click(self, x, y):
        move = {"type": "pointerMove", "x": x, "y": y}
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [move, *click]}
        self._do("input.performActions", actions=[mouse])

    def errors(self):
        return self._errors


@contextlib.contextmanager
def firefox_tab(program, profile: Path):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--no-remote", "--profile", profile]
    process = subprocess.Popen(
        [*command, "--remote-debugging-port=0"], env=os.environ | {"HOME": str(profile)}
    )
    try:
        note = profile / "WebDriverBiDiServer.json"
        wait_until(lambda: process.poll() is not None or (note.exists() and note.stat().st_size))
        address = "ws://127.0.0.1:{ws_port}/session".format(**json.loads(note.read_text()))
        socket = websocket.create_connection(address, timeout=90, suppress_origin=True)
        with contextlib.closing(socket):
            yield FirefoxTab(socket)
    finally:
        process.terminate()
        process.wait(60)
