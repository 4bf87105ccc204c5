"""`ohhell --notebooks DIR`: which of a folder's files are pages, and their metadata."""

import base64
import os
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, unquote

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from ohhell_explorer.app.notebooks import read_notebook
from ohhell_explorer.engine.errors import OhHellError

from .static import file_in

OWN = "own/"  # what their addresses start with, so that none can take the place of ours
_FIRST_CELL = """
from ohhell_explorer.app.voila.teacher_kernel import keep_errors_private
keep_errors_private(get_ipython(), {!r})
"""
_PICTURE_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_PICTURE = re.compile(r"""(!\[[^\]]*\]\()(<[^>]*>|[^)\s]+)|(<img\b[^>]*?\bsrc=["'])([^"']+)""")
_FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"^ {0,3}#{1,6} +(\S.*?)(?: +#+)? *$|^(\S.*)\n=+ *$", re.MULTILINE)
_MARKUP = re.compile(r"[*`]|</?(?:a|b|i|em|strong|span|font|center)\b[^>]*>|\[(.*?)\]\(.*?\)")


class OwnNotebooks:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            fault = "is not a folder" if folder.exists() else "does not exist"
            raise OhHellError(f"--notebooks needs a folder of notebooks, and {folder} {fault}.")
        self._folder = folder.resolve()
        if not any(self._notebooks()):
            raise OhHellError(f"There are no notebooks (.ipynb files) in {folder}.")

    def file(self, name: str) -> Path | None:
        """The file of this name, unless it is hidden or a link leads out of the folder."""
        if (file := file_in(self._folder, name)) is None:
            return None
        real = file.resolve()
        if not (real.is_relative_to(self._folder) and real.suffix == file.suffix):
            return None
        return file if file_in(self._folder, real.relative_to(self._folder).as_posix()) else None

    def _notebooks(self) -> Iterator[tuple[str, Path]]:
        for folder, inner, files in os.walk(self._folder):
            inner[:] = sorted((one for one in inner if not one.startswith(".")), key=_in_order)
            for one in sorted(files, key=_in_order):
                name = Path(folder, one).relative_to(self._folder).as_posix()
                if name.endswith(".ipynb") and (file := self.file(name)):
                    yield name, file

    def listing(self) -> list[dict[str, str]]:
        """What the home page lists."""
        return [
            {
                "title": _title_of(file, file.stat().st_mtime_ns),
                "folder": posixpath.dirname(name),
                "address": OWN + quote(name),
            }
            for name, file in self._notebooks()
        ]

    def add_metadata(self, notebook: NotebookNode, name: str) -> None:
        """Give a notebook what ours have in their files."""
        asked = notebook.metadata.get("ohhell", {})
        page = {key: asked.get(key, False) for key in ("show_code", "saved")}
        notebook.metadata = {
            "title": _title(notebook) or Path(name).stem,
            "kernelspec": {"name": "python3"},
            "ohhell": page | {"root": "../" * (OWN + name).count("/"), "layout": "own"},
        }
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = self._with_pictures(cell, posixpath.dirname(name))
            else:  # one broken cell should not take the rest of the lecture with it
                cell.metadata.tags = [*cell.metadata.get("tags", []), "raises-exception"]
        first = new_code_cell(_FIRST_CELL.format(name), metadata={"tags": ["ohhell-start"]})  # type: ignore[no-untyped-call]
        notebook.cells.insert(0, first)

    def _with_pictures(self, cell: NotebookNode, folder: str) -> str:
        """No file is served, so a picture that the prose shows has to travel inside it."""

        def inlined(found: re.Match[str]) -> str:
            before, address = filter(None, found.groups())
            name = unquote(address.strip("<>"))
            if name.startswith("attachment:"):
                forms = cell.get("attachments", {}).get(name.removeprefix("attachment:"), {})
                kind, data = next(iter(forms.items()), ("", ""))
            else:
                kind = _PICTURE_TYPES.get(Path(name).suffix.lower(), "")
                file = self.file(posixpath.normpath(posixpath.join(folder, name)))
                if not (kind and file):
                    return found[0]
                data = base64.b64encode(file.read_bytes()).decode()
            return f"{before}data:{kind};base64,{''.join(data.split())}"

        return _PICTURE.sub(inlined, cell.source)


def _in_order(name: str) -> str:
    """Week 2 comes before week 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name.casefold())


@lru_cache(maxsize=1024)
def _title_of(file: Path, _modified: int) -> str:
    try:
        return _title(read_notebook(file)) or file.stem
    except OhHellError:  # opening it says why
        return file.stem


def _title(notebook: NotebookNode) -> str:
    prose = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    found = _HEADING.search(_FENCED.sub("", prose))
    heading = _MARKUP.sub(r"\1", found[1] or found[2]) if found else ""
    return str(notebook.metadata.get("title") or heading).strip()
