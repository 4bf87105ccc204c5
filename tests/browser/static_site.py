"""A folder served as plain files, as the least of web hosts would: no compression, no headers."""

import contextlib
import json
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ohhell_explorer.pages import site_map
from ohhell_explorer.pages.site_map import Place

SUB_PATH = "/class%207/games/"
_NAMED = (value for value in vars(site_map).values() if isinstance(value, Place))
PLACES = list(dict.fromkeys([*_NAMED, *site_map.COURSE]))


def page_of(place: Place) -> str:
    return place.path.replace(".ipynb", ".html")


def facts_in(html: str) -> Any:
    """What a page tells its script."""
    return json.loads(re.findall('id="facts">(.*?)</script>', html)[0])


@dataclass
class WebSpace:
    folder: Path
    url: str = ""
    is_up: bool = True
    sent: list[Path] = field(default_factory=list)
    # While this is clear, Python's files are slow in coming.
    flowing: threading.Event = field(default_factory=threading.Event)


@contextlib.contextmanager
def web_space(folder: Path) -> Iterator[WebSpace]:
    space = WebSpace(folder)
    space.flowing.set()

    class Files(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            self.path = urlsplit(self.path).path  # as a proxy, it answers to any name
            if self.path.endswith(".bin"):
                space.flowing.wait(300)
            if not space.is_up:
                return
            if f"{self.path}/" == SUB_PATH:  # as Apache, nginx and http.server answer
                self.send_response(301)
                self.send_header("Location", SUB_PATH)
                self.send_header("Content-Length", "0")
                self.end_headers()
                return
            if not self.path.startswith(SUB_PATH):
                self.send_error(404)
                return
            self.directory, self.path = str(space.folder), self.path[len(SUB_PATH) - 1 :]
            del self.headers["If-Modified-Since"]  # two builds may be written within a second
            space.sent.append(Path(self.translate_path(self.path)))
            with contextlib.suppress(ConnectionError):
                super().do_GET()

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        space.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        try:
            yield space
        finally:
            space.flowing.set()
            server.shutdown()
