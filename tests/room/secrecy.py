"""Which cards a message gives away, however it names them."""

import html
import re

from ohhell_explorer.engine.cards import Card

_NAMED = re.compile(r"\b(?:10|[2-9TJQKA])[SHDC]\b|(?:10|[2-9JQKA])[♠♥♦♣]")
_SPOKEN = re.compile(r"\b\w+ of (?:spades|hearts|diamonds|clubs)")
_DRAWN = re.compile(r'data-card="(\w+)"')


def given_away(text, cards):
    """Those of these cards that the text draws or names."""
    text = html.unescape(re.sub(r"<path [^>]*/>", "", text))
    assert not re.search(r"OH\d+-", text), "A code holds the whole deal"
    named = {*_NAMED.findall(text), *_SPOKEN.findall(text.lower()), *_DRAWN.findall(text)}
    return {
        card
        for card in map(Card, cards)
        if named & {card, card.spoken.lower(), card.suit and card.label}
    }


def hidden_from(hand, name):
    seen = {card for holding in hand.view(name).holdings.values() for card in holding}
    return {card for holding in hand.holdings.values() for card in holding} - seen
