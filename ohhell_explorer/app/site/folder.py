"""Writing the site into a folder, and over nothing but what an earlier build put there."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ohhell_explorer.engine.errors import OhHellError

LIST = "ohhell-site.txt"
_HEADING = "Format 1. `ohhell site` wrote these files, and will replace them."


def our_files(folder: Path) -> set[str]:
    """What earlier builds wrote there. Any other folder that has something in it is refused."""
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    listing = folder / LIST
    lines = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
    if lines[:1] != [_HEADING]:
        raise OhHellError(
            f"{folder} is not empty, and `ohhell site` did not make it. Name a new folder."
        )
    return set(lines[1:]) & {file.relative_to(folder).as_posix() for file in folder.rglob("*")}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given. What someone has added, such as .git or CNAME, stays."""
    earlier = our_files(folder)
    for path in files.keys() - earlier:
        if (folder / path).exists():
            raise OhHellError(f"{folder / path} is in the way, and `ohhell site` did not write it.")
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, earlier | files.keys())  # first, so that a build cut short can be run again
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    for path in earlier - files.keys():
        (folder / path).unlink()
    _list(folder, files)


def _list(folder: Path, paths: Iterable[str]) -> None:
    (folder / LIST).write_text("\n".join([_HEADING, *sorted(paths), ""]), encoding="utf-8")
