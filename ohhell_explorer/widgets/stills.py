"""The picture that a widget leaves for where it cannot run: on GitHub, or in an exported file."""

import os
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from ohhell_explorer.pages.page import Page

SVG = "image/svg+xml"


def with_still(bundle: dict[str, Any], page: Page[Any]) -> dict[str, Any]:
    if os.environ.get("SERVER_SOFTWARE", "").startswith("voila/"):  # which saves no output
        return bundle
    still = {SVG: _picture(page)}
    if not _is_unattended():
        return bundle | still
    # nbconvert would pick the widget from one bundle, and then show nothing without the network.
    publish_display_data(still | {"text/plain": bundle["text/plain"]})  # type: ignore[no-untyped-call]
    return bundle


def _is_unattended() -> bool:
    """A program that runs notebooks, as nbconvert does, says that nobody can type an answer."""
    kernel = getattr(get_ipython(), "kernel", None)  # type: ignore[no-untyped-call]
    return kernel is not None and kernel.get_parent().get("content", {}).get("allow_stdin") is False


def _picture(page: Page[Any]) -> str:
    from ohhell_explorer.drawing.pictures import poster, table_picture

    if table := page.still():
        return table_picture(table.position, None, table.show_trump, table.show_bids)
    return poster(page.place.title, filter(None, [page.place.about, "Run this cell to use it."]))
