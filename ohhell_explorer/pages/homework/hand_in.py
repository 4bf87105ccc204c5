"""The code that a pupil hands in, and finding such codes in whatever a teacher pastes."""

from __future__ import annotations

import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import tr

from .packing import GROUP, LETTERS, group_of

START = "OHW1-"
MAX_NAME, MAX_PASTE = 30, 200_000
_MAX_TYPED = 3000  # characters after the name: more than the longest code has

# A line may have been broken anywhere, and a pen's 0 and 1 look like letters.
# A group of a code can itself be 0HW1.
_START = re.compile(r"(?:O|(?<![-/])(?<![-/]\n)0)\n?H\n?W\n?(\d|[IL])\n?-", re.IGNORECASE)
_REST = re.compile(rf"([^/]{{1,{2 * MAX_NAME}}})/([0-9A-Za-z\s-]{{0,{_MAX_TYPED}}})")
_HEADLESS = re.compile(r"\S{0,30}/[0-9A-Za-z]{4}(?:-[0-9A-Za-z]{4}){3}")
_LOOKALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True)
class HandIn:
    name: str
    browser: str  # a group of letters, drawn once, that tells two Sams apart
    label: str  # the homework's
    work: str  # packed
    taken: int = field(default=0, compare=False)  # when the teacher pasted it, if that is known
    in_class: bool = field(default=False, compare=False)  # merged into a pupil in the live room

    @property
    def pupil(self) -> str:
        """An id, which is the same in every homework. It is stored, so it stays."""
        return f"{self.browser}/{folded(self.name)}"

    def __str__(self) -> str:
        letters = self.browser + self.label + self.work
        letters += _checksum(self.name, letters)
        groups = (letters[start : start + GROUP] for start in range(0, len(letters), GROUP))
        return f"{START}{self.name}/{'-'.join(groups)}"


@dataclass(frozen=True)
class Unreadable:
    whose: str  # the name in it, or else how it begins
    why: Literal["mistyped", "version", "start"]


def folded(name: str) -> str:
    """What of a name survives being copied by hand: no case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def checked_name(name: object) -> str:
    name = " ".join(_plain(name).split()) if isinstance(name, str) else ""
    if len(name) > MAX_NAME:
        raise OhHellError(
            tr(
                "A name can have {limit} characters, not {length}.",
                limit=MAX_NAME,
                length=len(name),
            )
        )
    for letter in name:
        if unicodedata.category(letter)[0] not in "LMN" and letter not in " -.'’":
            raise OhHellError(
                tr(
                    "Use letters and numbers for your name, without {letter}.",
                    letter=quoted(letter),
                )
            )
    if not folded(name) or has_hand_in(name):
        raise OhHellError(tr("Type your name, so that your teacher knows whose work it is."))
    return name


def has_hand_in(text: str) -> bool:
    return bool(_START.search(_plain(text[:MAX_PASTE])))


def hand_ins(text: str) -> Iterator[HandIn | Unreadable]:
    """Everything in the text that looks like a code, in order. All else is passed over."""
    if len(text) > MAX_PASTE:
        raise OhHellError(
            tr(
                "Paste {limit} characters at a time, not {length}.",
                limit=MAX_PASTE,
                length=len(text),
            )
        )
    # A forwarded message has a mark at the start of each line.
    lines = (line.lstrip("> \t").rstrip() for line in _plain(text).splitlines())
    before, *parts = _START.split("\n".join(lines))
    yield from _headless(before)
    for version, chunk in zip(parts[::2], parts[1::2], strict=True):
        found = _REST.match(chunk)
        name = _unwrapped(found[1]) if found else chunk.partition("\n")[0]
        if version.upper() not in "1IL":
            yield Unreadable(name, "version")
        else:
            yield (found and _read(name, found[2])) or Unreadable(name, "mistyped")
        yield from _headless(chunk[found.start(2) if found else 0 :])


def _headless(text: str) -> Iterator[Unreadable]:
    return (Unreadable(rest, "start") for rest in _HEADLESS.findall(text))


def _plain(text: str) -> str:
    """Without what word processors and chat programs slip in: long dashes and unseen marks."""
    text = unicodedata.normalize("NFKC", text)
    changes = {"Pd": "-", "Cf": None, "Cs": None}
    kinds = {ord(letter): unicodedata.category(letter) for letter in set(text)}
    return text.translate({code: changes[kind] for code, kind in kinds.items() if kind in changes})


def _unwrapped(name: str) -> str:
    """A break before a capital was a space, and any other was in the middle of a word."""
    return re.sub(r"\n(.?)", lambda found: " " * found[1].isupper() + found[1], name).strip()


def _read(name: str, typed: str) -> HandIn | None:
    """Words may follow a code, so it ends at the first group that is the checksum of the rest."""
    letters = re.sub(r"[\s-]", "", typed).upper().translate(_LOOKALIKES).partition("U")[0]
    try:
        name = checked_name(name)
    except OhHellError:
        return None
    for end in range(3 * GROUP, len(letters), GROUP):
        if letters[end : end + GROUP] == _checksum(name, letters[:end]):
            return HandIn(
                name, letters[:GROUP], letters[GROUP : 2 * GROUP], letters[2 * GROUP : end]
            )
    return None


def _checksum(name: str, letters: str) -> str:
    return group_of(zlib.crc32(f"{folded(name)}/{letters}".encode()))


def checked_group(group: str) -> str:
    if len(group) != GROUP or not set(group) <= set(LETTERS):
        raise OhHellError(
            tr("The record is damaged: {value} is no part of a code.", value=quoted(group))
        )
    return group
