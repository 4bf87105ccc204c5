"""One HTML file that steps through slides with no server. Every screen is drawn beforehand."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from ohhell_explorer.drawing.assets import script, styles
from ohhell_explorer.drawing.controls import switch
from ohhell_explorer.drawing.document import document
from ohhell_explorer.drawing.html import Html, do, el
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.teaching.title import APP

from .deck import deck, full_screen_button, slide_buttons, slide_picture, slide_words
from .slides import Slide, played_slides

HERE = Path(__file__).parent


def hand_file(played: Hand | Game) -> str:
    return slides_file(told_slides(played))


def told_slides(played: Hand | Game) -> list[Slide]:
    return [slide for slide in played_slides(played) if not slide.asks]


def slides_file(slides: Sequence[Slide], *style_sheets: Path) -> str:
    # Each card is drawn on many screens, so the file holds its picture once.
    pictures: dict[str, int] = {}

    def numbered(svg: re.Match[str]) -> str:
        return f"<svg {pictures.setdefault(svg[0], len(pictures))}>"

    screens = [
        [re.sub(r"<svg.*?</svg>", numbered, _screen(slides, index, on)) for on in (False, True)]
        for index in range(len(slides))
    ]
    data = json.dumps({"screens": screens, "pictures": list(pictures)}, ensure_ascii=False)
    safe = data.replace("</", "<\\/").replace("<!", "\\u003c!")
    return document(
        APP,
        styles(*style_sheets, HERE / "style.css", HERE / "offline.css"),
        el(
            "p.too-old",
            tr(
                "This browser is too old. These slides need Safari 16, Chrome or Edge 120, or "
                "Firefox 121."
            ),
        ),
        el("main", el("h1", APP, hidden=True), el("div", id="slides")),
        el("script", Html(safe), type="application/json", id="screens"),
        el("script", Html(script(HERE / "offline.js")), type="module"),
    )


def _screen(slides: Sequence[Slide], index: int, all_hands: bool) -> str:
    slide = slides[index]
    picture = slide_picture(slide, slide.hand.players if all_hands else slide.face_up, live=False)
    hands = switch(tr("Show all hands"), all_hands, do("show_all", not all_hands))
    tools = slide_buttons(slides, index), hands, full_screen_button()
    return str(deck(slide.hand, picture, slide_words(slide), tools))
