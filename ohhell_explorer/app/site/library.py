"""In the browser: the large libraries, each fetched when it is first imported."""

import gzip
import io
import site
import sys
import zipfile
from collections.abc import Callable, Mapping


class NotFetched(BaseException):
    """No `Exception`, or a page would take a saved game that needs the part for a damaged one."""

    def __init__(self, part: str) -> None:
        self.part = part


class Library:
    """For `sys.meta_path`. `fetch` waits for a part, and gives None if it cannot be had."""

    def __init__(self, parts: Mapping[str, str], fetch: Callable[[str], bytes | None]) -> None:
        self._missing, self._fetch = dict(parts), fetch
        self.may_wait = True

    def find_spec(self, module: str, *_: object) -> None:
        """Put the module where the finders after this one will look."""
        if part := self._missing.get(module):
            packed = self._fetch(part) if self.may_wait else None
            if packed is None:
                raise NotFetched(part)
            self.add(part, packed)

    def add(self, part: str, packed: bytes) -> None:
        if part in self._missing.values():
            folder = site.getsitepackages()[0]
            with zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))) as archive:
                archive.extractall(folder)
            self._missing = {name: its for name, its in self._missing.items() if its != part}
            # Not importlib.invalidate_caches(), which itself imports a late part.
            for path in [path for path in sys.path_importer_cache if path.startswith(folder)]:
                del sys.path_importer_cache[path]
