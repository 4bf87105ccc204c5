"""The felt that every picture is drawn on, and the words and cards that lie on it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator

from ohhell_explorer.drawing.cards import FRAME, card_art, pip_shape
from ohhell_explorer.drawing.html import Content, Html, el, join
from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.teaching.title import titled

WIDTH = 640
GOLD, PALE, PLATE, PAPER = "#f4c95d", "#d5e8dc", "#08301f", "#fffefb"

_BLANK = f'<rect width="100" height="140" rx="9" fill="{PAPER}" stroke="#0006" stroke-width="2"'
_BACK = (
    f'<g stroke="none">{_BLANK}/><rect x="7" y="7" width="86" height="126" rx="5" fill="#9c2632"/>'
    '<path d="M50 18l34 52-34 52-34-52zm0 26l17 26-17 26-17-26z" fill="none" stroke="#fff5" '
    'stroke-width="3"/></g>'
)
_BOTH_WAYS = re.compile(r'(<text(?:(?!<g ).)+?)<g (transform="rotate\(180 50 70\)")>\1</g>')
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def picture(title: str, description: str, height: float, *content: Content) -> str:
    body = _NOT_XML.sub("", titled(join(el("title", title), el("desc", description), content)))
    # Pictures that are inlined on one page share their ids, so each names its own after itself.
    own = "p" + hashlib.sha256(body.encode()).hexdigest()[:5]
    words, end, drawn = body.partition("</desc>")
    height = round(height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img" style="max-width:100%;height:auto" '
        'font-family="Helvetica Neue,Arial,Liberation Sans,sans-serif" font-weight="700" '
        f'text-anchor="middle" fill="#fff">{words}{end}'
        f'<radialGradient id="{own}" r=".7"><stop stop-color="#1d7a54"/>'
        '<stop offset=".65" stop-color="#115a3d"/><stop offset="1" stop-color="#0c4630"/>'
        f'</radialGradient><rect x="2" y="2" width="{WIDTH - 4}" height="{height - 4}" rx="20" '
        f'fill="url(#{own}) #115a3d" stroke="#5a3a20" stroke-width="4"/>'
        f"{_each_shape_once(drawn, own)}</svg>"
    )


def _each_shape_once(drawn: str, own: str) -> str:
    """Define what repeats and refer to it, since a notebook may keep dozens of pictures."""
    shapes: list[str] = []

    def defined(shape: str) -> str:
        name = f"{own}{len(shapes)}"
        shapes.append(shape.replace(" ", f' id="{name}" ', 1))
        return f'<use href="#{name}"'

    if _BACK in drawn:
        drawn = drawn.replace(_BACK, defined(_BACK) + "/>")
    for start in (_BLANK, FRAME.removesuffix("/>"), *map(pip_shape, Suit)):
        if start in drawn:
            drawn = drawn.replace(start, defined(start + "/>"))

    def mirrored(halves: re.Match[str]) -> str:
        half = defined(f"<g >{halves[1]}</g>")
        return f"{half}/>{half} {halves[2]}/>"

    drawn = _BOTH_WAYS.sub(mirrored, drawn)
    return f"<defs>{''.join(shapes)}</defs>{drawn}"


def card_at(card: Card | None, x: float, y: float, width: float, ordinary: bool = False) -> Html:
    """A card by its top left corner. None is face down."""
    art = f"{_BLANK}/>{card_art(card, ordinary)}" if card else _BACK
    return Html(f'<g transform="translate({x:.0f} {y:.0f})scale({width / 100})">{art}</g>')


def box(x: float, y: float, width: float, height: float, radius: int, **paint: object) -> Html:
    """A rounded box by the middle of its top edge."""
    left, top = round(x - width / 2), round(y)
    return el("rect", x=left, y=top, width=round(width), height=round(height), rx=radius, **paint)


def text_line(
    text: str, x: float, y: float, size: int, room: float = WIDTH, **paint: object
) -> Html:
    """A centred line, squeezed if it is wider than its `room`."""
    if text_width(text, size) > room:
        paint |= {"textLength": round(room), "lengthAdjust": "spacingAndGlyphs"}
    return el("text", text, x=round(x), y=round(y), font_size=size, **paint)


def tag(text: str, x: float, y: float) -> Html:
    """A gold label by its centre."""
    pill = box(x, y - 8, text_width(text, 11) + 10, 16, 8, fill=GOLD)
    return pill + text_line(text, x, y + 4, 11, fill="#2b2305")


def text_width(text: str, size: int) -> float:
    """About how wide a bold line is. The reader's machine picks the font, so nothing is exact."""
    return size * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.15
    if letter in "mwMW@%…" or letter > "\u052f":
        return 0.95
    return 0.33 if letter in " ijlftI.,:·" else 0.75 if letter.isupper() else 0.6


def poster(title: str, lines: Iterable[str]) -> str:
    """A strip of felt with a title and a few lines of words."""
    lines, left, y = list(map(str, lines)), 150, 20
    drawn, room = [], WIDTH - left - 20
    paragraphs: list[tuple[str, int, dict[str, object]]] = [(str(title), 22, {"fill": GOLD})]
    paragraphs += [(line, 15, {"font_weight": 400}) for line in lines]
    for text, size, paint in paragraphs:
        for line in _wrapped(text, size, room):
            y += size + 6
            drawn.append(text_line(line, left, y, size, room, **paint))
        y += 5
    height = max(y + 20, 124)
    fan = (
        el("g", card_at(Card(card), -25, -88, 50), transform=f"rotate({turn})")
        for card, turn in (("AS", -20), ("AH", 0), ("AC", 20))
    )
    return picture(
        title,
        " ".join(lines),
        height,
        el("g", fan, transform=f"translate(78 {height // 2 + 50})"),
        el("g", drawn, text_anchor="start"),
    )


def _wrapped(text: str, size: int, room: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and text_width(f"{line} {word}", size) > room:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line
