"""Where the notebooks are, reading one, and making a user's own copy of them."""

import contextlib
from pathlib import Path

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.pages.site_map import HOME

_PACKAGE = Path(__file__).parent.parent


def notebooks_folder() -> Path:
    """A checkout's own notebooks, or else the copy inside the installed package."""
    checkout = _PACKAGE.parent
    if (checkout / "pyproject.toml").exists() and (checkout / "notebooks" / HOME.path).exists():
        return checkout / "notebooks"
    return _PACKAGE / "notebooks"


def read_notebook(file: Path) -> nbformat.NotebookNode:
    try:
        notebook: nbformat.NotebookNode = nbformat.read(file, 4, capture_validation_error={})  # type: ignore[no-untyped-call]
    except Exception as error:  # nbformat has no one error for a damaged file
        raise OhHellError(f"{file} cannot be read as a notebook: {error}") from None
    return notebook


def trust_copies(folder: Path) -> None:
    """JupyterLab hides the pictures in a notebook until it is signed. Sign exact copies of ours."""
    source, data = notebooks_folder(), Path(jupyter_data_dir())
    data.mkdir(parents=True, exist_ok=True)
    notary = NotebookNotary(data_dir=str(data))  # type: ignore[no-untyped-call]
    for notebook in source.rglob("*.ipynb"):
        copy = folder / notebook.relative_to(source)
        if copy.is_file() and copy.read_bytes() == notebook.read_bytes():
            notary.sign(read_notebook(notebook))  # type: ignore[no-untyped-call]
    notary.store.close()


def copy_notebooks(folder: Path) -> int:
    """Add the notebooks that `folder` lacks, and count them. No file is ever overwritten."""
    source, added = notebooks_folder(), 0
    for notebook in source.rglob("*.ipynb"):
        target = folder / notebook.relative_to(source)
        if ".ipynb_checkpoints" in notebook.parts:
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(FileExistsError), target.open("xb") as copy:
            copy.write(notebook.read_bytes())
            added += 1
    return added
