"""Sentences, with cards set off and the game's words explaining themselves."""

import re

from ohhell_explorer.i18n import Text
from ohhell_explorer.teaching.glossary import TERM_PATTERN, term_of

from .html import Content, Html, el, join

_CARD = re.compile(r"(?<!\w)((?:10|[2-9JQKA])[♠♥♣♦])")


def with_cards(text: str) -> Html:
    if isinstance(text := str(text), Text):
        return join(part if isinstance(part, Html) else with_cards(part) for part in text.parts)
    return join(
        el("b.named-card", part, classes={"red": part[-1] in "♥♦"}) if index % 2 else part
        for index, part in enumerate(_CARD.split(text))
    )


def prose(text: str, marks: int = 3) -> Html:
    """A paragraph in which up to `marks` glossary words are marked, each the first time."""
    text = str(text)
    parts: list[Content] = []
    marked: set[str] = set()
    done = 0
    for match in TERM_PATTERN.finditer(text):
        term = term_of(match)
        if term.word not in marked and len(marked) < marks:
            marked.add(term.word)
            word = el("span.term", match[0], tabindex=0, role="button", data_tip=term.meaning)
            parts += [with_cards(text[done : match.start()]), word]
            done = match.end()
    return el("p", parts, with_cards(text[done:]))
