"""A link as a QR code."""

from functools import lru_cache

from .html import Html, el


@lru_cache(maxsize=8)
def qr_code(address: str) -> Html:
    """It fills the width that a style sheet gives it, and needs a light background."""
    import segno  # which the static site fetches on first use

    svg = segno.make(address, error="l", micro=False).svg_inline(omitsize=True, border=3)
    return el("div", Html(svg), role="img", aria_label="QR code of the link")
