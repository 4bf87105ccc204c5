"""Who is in the class. A pupil is a browser, and is known everywhere by its id."""

import re
import time
import unicodedata
from collections import Counter
from itertools import count

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import is_you

from .store import Ledger

MOST_PUPILS = 200
LONGEST_NICKNAME = 16
# Seconds for which a phone that has locked still counts as being in the room.
STILL_HERE = 300
_JOINERS = "\u200c\u200d"  # which some scripts and emoji need


def tidied(text: object, what: str, longest: int) -> str:
    """As typed, less what cannot be seen or would turn other text round."""
    spaced = " ".join(unicodedata.normalize("NFC", str(text)).split())
    name = "".join(c for c in spaced if c.isprintable() or c in _JOINERS).strip(f" {_JOINERS}")
    if len(name) > longest:
        raise OhHellError(f"{what} can have {longest} characters, and that has {len(name)}.")
    return name


def _likeness(name: str) -> str:
    return re.sub(f"[ {_JOINERS}]", "", unicodedata.normalize("NFKC", name).casefold())


class Roster:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.names: dict[str, str] = {pupil: name for pupil, _, name in ledger.read("nickname")}
        self._screens: Counter[str] = Counter()
        self._left_at: dict[str, float] = {}

    def check(self, pupil: object) -> str:
        if not isinstance(pupil, str) or pupil not in self.names:
            raise OhHellError("That pupil is no longer in the class.")
        return pupil

    def name(self, pupil: str, typed: object) -> None:
        """The second Sam becomes “Sam 2”."""
        wanted = tidied(typed, "A nickname", LONGEST_NICKNAME)
        if not wanted:
            raise OhHellError("Type a nickname first.")
        if is_you(wanted) or re.fullmatch(r"bot\d+", _likeness(wanted)):
            raise OhHellError(f"{quoted(wanted)} would be confusing at the table. Choose another.")
        if pupil not in self.names and len(self.names) >= MOST_PUPILS:
            raise OhHellError(f"The class is full: it can have {MOST_PUPILS} pupils.")
        taken = {_likeness(name) for other, name in self.names.items() if other != pupil}
        tries = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        name = next(name for name in tries if _likeness(name) not in taken)
        self._ledger.write("nickname", "", name, pupil)
        self.names[pupil] = name

    def came(self, pupil: str) -> None:
        self._screens[pupil] += 1

    def went(self, pupil: str) -> None:
        self._screens[pupil] -= 1
        self._left_at[pupil] = time.monotonic()

    def is_away(self, pupil: str) -> bool:
        return not self._screens[pupil]

    @property
    def here(self) -> list[str]:
        since = time.monotonic() - STILL_HERE
        return [p for p in self.names if self._screens[p] or self._left_at.get(p, since) > since]
