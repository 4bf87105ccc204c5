"""A page as an ipywidget, for Voilà, JupyterLab and Binder."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ohhell_explorer.drawing.assets import script
from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.page import Page

from .joining import join_link


class PageWidget(anywidget.AnyWidget):
    _esm = script(Path(__file__).parent / "scripts" / "widget.js")

    screen = traitlets.Dict().tag(sync=True)
    storage_keys = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, page: Page[Any]) -> None:
        self._page, self._css = page, page.css
        page.host = _Host(self)
        super().__init__(screen=page.screen(), storage_keys=list(page.saving.readers))
        self.on_msg(self._receive)

    def _receive(self, _: object, message: Record, buffers: Sequence[memoryview]) -> None:
        def reply(answer: Record, data: Sequence[bytes]) -> None:
            self.send(answer | {"view": message.get("view")}, list(data))

        self._page.receive(message, [bytes(buffer) for buffer in buffers], reply)


class _Host:
    """Apart from the widget, whose public names are a lasting promise."""

    def __init__(self, widget: PageWidget) -> None:
        self.widget = widget

    def show(self, screen: Record) -> None:
        self.widget.screen = screen

    def tell(self, message: Record) -> None:
        self.widget.send(message)

    def join_link(self, home: str, path: str, code: str, polite: bool) -> str | None:
        return join_link(os.environ, home, path, code, polite)
