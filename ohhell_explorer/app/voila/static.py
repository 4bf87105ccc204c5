"""Scripts and style sheets: compressed once, and kept by the browser."""

import asyncio
import gzip
import mimetypes
import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError

from .errors import Handler

# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css"}


@lru_cache(maxsize=512)
def _compressed(file: Path, _modified: int) -> asyncio.Future[bytes]:
    """A future, so that thirty requests share the work and clicks are answered meanwhile."""
    return asyncio.get_running_loop().run_in_executor(
        None, lambda: gzip.compress(file.read_bytes())
    )


class StaticHandler(Handler):
    """Every address here holds a version or a hash, so none need be asked for twice.

    They need no token: they are the same for everyone, and the page that asks for the token
    has a style sheet too.
    """

    def initialize(self, folders: Sequence[str]) -> None:
        self.folders = folders

    @allow_unauthenticated
    async def get(self, name: str) -> None:
        file = next(filter(None, (file_in(Path(folder), name) for folder in self.folders)), None)
        if file is None:
            raise HTTPError(404)
        media_type = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.set_header("Content-Type", media_type or "application/octet-stream")
        self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(await _compressed(file, file.stat().st_mtime_ns))
        else:
            self.write(file.read_bytes())

    def compute_etag(self) -> None:
        return None


def file_in(folder: Path, name: str) -> Path | None:
    """The file that an address names, if it is inside this folder and not hidden."""
    parts = name.split("/")
    if any(not part or part.startswith(".") or "\\" in part or ":" in part for part in parts):
        return None
    file = folder.joinpath(*parts)
    return file if os.path.isfile(file) else None  # noqa: PTH113 (Path's raises for a long name)
