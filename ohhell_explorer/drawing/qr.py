"""A link as a QR code."""

from functools import lru_cache

from ohhell_explorer.i18n import tr

from .html import Html, el


def qr_code(address: str) -> Html:
    """It fills the width that a style sheet gives it, and needs a light background."""
    return el("div", _svg(address), role="img", aria_label=tr("QR code of the link"))


@lru_cache(maxsize=8)
def _svg(address: str) -> Html:
    import segno  # which the static site fetches on first use

    return Html(segno.make(address, error="l", micro=False).svg_inline(omitsize=True, border=3))
