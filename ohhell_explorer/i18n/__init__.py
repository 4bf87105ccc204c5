"""Translating a message, and writing numbers and lists. Standard library only.

CONTRIBUTING.md says how to write a message.
"""

from .catalogue import current_language, language, translate
from .formats import listed, listed_players, percent, sentences, short_date
from .messages import (
    Message,
    capitalised,
    lazy,
    ngettext,
    ngettext_for,
    number,
    pgettext,
    tr,
    tr_for,
)
from .people import AsWritten, is_you, with_one_you
from .text import GlossaryWord, Text

__all__ = [
    "AsWritten",
    "GlossaryWord",
    "Message",
    "Text",
    "capitalised",
    "current_language",
    "is_you",
    "language",
    "lazy",
    "listed",
    "listed_players",
    "ngettext",
    "ngettext_for",
    "number",
    "percent",
    "pgettext",
    "sentences",
    "short_date",
    "tr",
    "tr_for",
    "translate",
    "with_one_you",
]
