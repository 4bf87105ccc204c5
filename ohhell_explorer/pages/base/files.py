"""Files on their way to the browser, to be saved or printed."""

import gzip
import json

from ohhell_explorer.drawing.assets import plotly_script
from ohhell_explorer.engine.records.envelope import Record

from .messages import PageAnswer


class Files:
    """Each is a message and its bytes, which go with the answer to the action that made them."""

    def __init__(self) -> None:
        self._waiting: list[tuple[PageAnswer, list[bytes]]] = []

    def download(self, name: str, media_type: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._waiting.append(({"kind": "download", "name": name, "type": media_type}, [data]))

    def download_record(self, record: Record) -> None:
        self.download(f"ohhell-{record['kind']}.json", "application/json", json.dumps(record))

    def print(self, document: str) -> None:
        self._waiting.append(({"kind": "print", "html": document}, []))

    def send_plotly(self) -> None:
        script = gzip.compress(plotly_script().read_bytes(), compresslevel=3)
        self._waiting.append(({"kind": "plotly"}, [script]))

    def take(self) -> list[tuple[PageAnswer, list[bytes]]]:
        waiting, self._waiting = self._waiting, []
        return waiting
