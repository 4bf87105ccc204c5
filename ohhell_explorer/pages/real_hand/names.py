"""Players' names as they are typed in the form: alone, or before a bid or a card."""

import re
import unicodedata
from collections.abc import Callable

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import is_you, listed, tr

Names = tuple[str, ...]
Pieces = list[tuple[str | None, str]]

_ME = ("me", "I", "you")


def player(text: str, names: Names, seat: str | None = None) -> str:
    """By their name, or enough of its start. "Me" is the seat, once that is known."""
    typed = _folded(text)
    found = [name for name in names if name.casefold() == text.strip().casefold()]
    found = found or [name for name in names if _folded(name) == typed]
    if not found and is_you(typed):
        found = [seat] if seat else [*filter(is_you, names)]
    elif not found:
        found = [name for name in names if _folded(name).startswith(typed)]
    if len(found) != 1:
        facts = {"value": quoted(text), "names": listed(found or names, "or")}
        if found:
            raise OhHellError(tr("{value} could be more than one player. Write {names}.", **facts))
        raise OhHellError(tr("{value} is not one of the players. Write {names}.", **facts))
    return found[0]


def labelled(
    text: str, names: Names, seat: str, is_label: Callable[[str, bool, str], bool]
) -> Pieces:
    """The text in pieces, each with the player whose name, or its start, comes before it.

    Where no colon follows, `is_label` decides: it is given the word, whether that is a whole name,
    and the text after it.
    """
    text, whole = unicodedata.normalize("NFC", text), {*map(_folded, (*names, *_ME))}
    starts = {name[:size] for name in map(_folded, names) for size in range(1, len(name))}
    longest = max(map(len, whole))
    pieces: Pieces = []
    name, done = None, 0
    for start in (word.start() for word in re.finditer(r"(?<!\w)\S", text)):
        for end in range(min(start + longest, len(text)), start, -1) if start >= done else ():
            label, rest = text[start:end], text[end:]
            if rest[:1].isalpha() or label[-1].isspace():
                continue
            is_whole = _folded(label) in whole
            is_start = _folded(label) in starts
            if rest.lstrip().startswith(":"):
                found = is_whole or is_start
            else:
                is_word = is_whole or (is_start and any(map(str.isalpha, label)))
                found = is_word and is_label(label, is_whole, rest)
            if found:
                pieces.append((name, text[done:start]))
                name, done = player(label, names, seat), end
                break
    return [*pieces, (name, text[done:])]


def _folded(name: str) -> str:
    """Without case or accents. A phone's capitals turn Strauß into STRAUSS, and Işık into IŞIK."""
    letters = unicodedata.normalize("NFKD", " ".join(name.split()).upper().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
