"""The picture that a widget leaves for where it cannot run: on GitHub, or in an exported file."""

from typing import Any

from IPython.display import publish_display_data

from ohhell_explorer.drawing.audience import in_voila, is_for_a_file
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.page import Page

SVG = "image/svg+xml"


def with_still(bundle: dict[str, Any], page: Page[Any]) -> dict[str, Any]:
    if in_voila():  # which saves no output
        return bundle
    still = {SVG: _picture(page)}
    if not is_for_a_file():
        return bundle | still
    # nbconvert would pick the widget from one bundle, and then show nothing without the network.
    publish_display_data(still | {"text/plain": bundle["text/plain"]})  # type: ignore[no-untyped-call]
    return bundle


def _picture(page: Page[Any]) -> str:
    from ohhell_explorer.drawing.pictures import poster
    from ohhell_explorer.drawing.pictures.scene import Scene
    from ohhell_explorer.drawing.pictures.table import draw

    if table := page.still():
        return draw(Scene(table.position, table.seat, table.show_trump, table.show_bids))
    lines = str(page.place.about), tr("Run this cell to use it.")
    return poster(str(page.place.title), filter(None, lines))
