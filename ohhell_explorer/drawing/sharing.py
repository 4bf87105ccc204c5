"""Taking a hand or a game elsewhere: a link, a code, or a file."""

from ohhell_explorer.engine.records import MAX_BYTES

from .controls import button, copyable, row, upload
from .html import Content, Html, do, el


def record_upload() -> Html:
    return upload("Upload a record", do("upload"), ".json,application/json", MAX_BYTES)


def share_box(address: str, problem: Content) -> Html:
    """`address` is a link that carries a code."""
    return el(
        ".stack",
        copyable("Link", address),
        copyable("Code", address.partition("#")[2]),
        el("p.muted", "The code works in any copy of this site, even where the link does not."),
        row(button("Download the record", do("download_record")), record_upload()),
        problem,
    )
