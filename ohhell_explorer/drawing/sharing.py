"""Taking a hand or a game elsewhere: a link, a code, or a file."""

from ohhell_explorer.engine.records.envelope import MAX_BYTES
from ohhell_explorer.i18n import tr

from .controls import button, copyable, row, upload
from .html import Content, Html, do, el


def record_upload() -> Html:
    return upload(tr("Upload a record"), do("upload"), ".json,application/json", MAX_BYTES)


def share_box(shared: tuple[str, str] | None, problem: Content) -> Html:
    """`shared` is a link and its code. Without them, a button asks for them."""
    link: Content = (
        row(button(tr("Make a link and a code"), do("share"))),
        el("p.muted", tr("They hold the whole deal, with everyone’s cards.")),
    )
    if shared:
        address, code = shared
        link = (
            copyable(tr("Link"), address),
            copyable(tr("Code"), code),
            el(
                "p.muted",
                tr("The code works in any copy of this site, even where the link does not."),
            ),
        )
    files = row(button(tr("Download the record"), do("download_record")), record_upload())
    return el(".stack", link, files, problem)
