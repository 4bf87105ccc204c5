"""Where the notebooks are, and making a user's own copy of them."""

import contextlib
from pathlib import Path

from ohhell_explorer.pages.site_map import HOME

_PACKAGE = Path(__file__).parent.parent


def notebooks_folder() -> Path:
    """A checkout's own notebooks, or else the copy inside the installed package."""
    checkout = _PACKAGE.parent
    if (checkout / "pyproject.toml").exists() and (checkout / "notebooks" / HOME.path).exists():
        return checkout / "notebooks"
    return _PACKAGE / "notebooks"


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
