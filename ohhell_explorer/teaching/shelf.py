"""People's own rules and scoring schemes, kept by name."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeVar

from ohhell_explorer.engine.codes import from_code, to_code
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records import (
    MAX_BYTES,
    Record,
    new_record,
    part,
    read_rules,
    read_scoring,
    write_rules,
    write_scoring,
)
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.scoring import SCHEMES, Scoring

from .rule_card import TITLES, title_of
from .title import titled

MAX_KEPT, MAX_REMOVED, MAX_NAME = 50, 10, 30
FALLING, RISING = (3, 2, 1), (1, 2, 3)  # the hand sizes of “Just three hands”
HEADING = "Your rules and schemes"
Own = Rules | Scoring
T = TypeVar("T", bound=Own)

_LISTED = (*SCHEMES, "custom", "your scheme", *TITLES.values())
_TAKEN = {titled(name, polite).casefold() for name in _LISTED for polite in (False, True)}


def is_own(item: Own) -> bool:
    return item.name not in (PRESETS if isinstance(item, Rules) else SCHEMES)


def own_parts(items: Iterable[Own]) -> tuple[Own, ...]:
    """Those that are no presets, and the schemes within them that are none."""
    items = list(items)
    items += [item.scoring for item in items if isinstance(item, Rules)]
    return tuple(filter(is_own, dict.fromkeys(items)))


@lru_cache(maxsize=256)
def id_of(item: Own) -> str:
    """What a control reports. It holds the item, so it is right even on an outdated screen."""
    return to_code(new_record("own", **_write(item)))


def choice_of(item: Own) -> str:
    """Its value in a list of games or schemes."""
    return id_of(item) if is_own(item) else item.name


def is_id(choice: object) -> bool:
    return str(choice).startswith("OH1-")


def item_with(id_: str) -> Own:
    return _read(from_code(id_))


def _write(item: Own) -> Record:
    if isinstance(item, Rules):
        return {"rules": write_rules(item)}
    return {"scoring": write_scoring(item)}


def _read(entry: Record) -> Own:
    if "rules" in entry:
        return read_rules(part(entry, "rules", dict))
    return read_scoring(part(entry, "scoring", dict))


def _tidy(name: str) -> str:
    # Of the unseen characters, only the joiner inside an emoji is any use in a name.
    seen = (c for c in name if c.isprintable() or c.isspace() or c == "\N{ZERO WIDTH JOINER}")
    name = " ".join(unicodedata.normalize("NFC", "".join(seen)).split())
    if not name.strip("\N{ZERO WIDTH JOINER} "):
        raise OhHellError("Type a name first.")
    if len(name) > MAX_NAME:
        raise OhHellError(f"A name can have {MAX_NAME} characters, and this has {len(name):,}.")
    return name


class Kept(NamedTuple):
    name: str
    item: Own


def _too_large(entries: tuple[Kept, ...]) -> bool:
    """Tables of points are large. Those kept and those removed each get half of the record."""
    return len(json.dumps([[name, _write(item)] for name, item in entries])) > MAX_BYTES * 0.49


def _check_room(kept: tuple[Kept, ...]) -> None:
    if _too_large(kept) or len(kept) > MAX_KEPT:
        raise OhHellError(
            f"There is no room to keep more than {len(kept) - 1} of your own rules and schemes, "
            f"so nothing has changed. Remove one under “{HEADING}”, and try again."
        )


@dataclass(frozen=True)
class Shelf:
    """Nothing is on it twice, and no two have the same name."""

    kept: tuple[Kept, ...] = ()
    removed: tuple[Kept, ...] = ()  # the latest first

    def names(self, kind: type[T]) -> dict[T, str]:
        return {item: name for name, item in self.kept if isinstance(item, kind)}

    def name_of(self, item: Own) -> str | None:
        return next((name for name, other in self.kept if other == item), None)

    def title_of(self, rules: Rules) -> str:
        if name := self.name_of(rules):
            return name
        if self.is_short_game(rules) and (full := self.full_game(rules)):
            return f"{self.title_of(full)}, three hands"
        return title_of(rules)

    def full_game(self, rules: Rules) -> Rules | None:
        """The named game that these rules are, but for their own list of hand sizes."""
        if isinstance(rules.schedule, str):
            return None
        length = {"schedule": rules.schedule} | ({} if rules.target else {"target": None})
        games = (game for game in (*PRESETS.values(), *self.names(Rules)) if game != rules)
        return next((game for game in games if game.replace(**length) == rules), None)

    def is_short_game(self, item: Own) -> bool:
        if not isinstance(item, Rules) or item.schedule not in (FALLING, RISING) or item.target:
            return False
        return self.full_game(item) is not None

    def has_met(self, item: Own) -> bool:
        return any(other == item for _, other in (*self.kept, *self.removed))

    def _is_free(self, name: str, item: Own) -> bool:
        others = {each.name.casefold() for each in self.kept if each.item != item}
        return name.casefold() not in _TAKEN | others

    def naming(self, item: Own, name: str) -> Shelf:
        """Keep it under this name, or rename it."""
        new = Kept(_tidy(name), item)
        if not self._is_free(new.name, item):
            raise OhHellError(f"The name {quoted(new.name)} is taken. Choose another.")
        kept = tuple(new if each.item == item else each for each in self.kept)
        if new not in kept:
            kept += (new,)
            _check_room(kept)
        return Shelf(kept, tuple(each for each in self.removed if each.item != item))

    def keeping(self, item: Own) -> Shelf:
        """Keep it under the name that it had when it was removed, or else the next number."""
        stem = "House rules" if isinstance(item, Rules) else "Scheme"
        for name, other in self.removed:
            if other == item and self._is_free(name, item):
                return self.naming(item, name)
        gone = {name for name, _ in self.removed}
        numbered = (f"{stem} {number}" for number in count(1))
        free = (name for name in numbered if self._is_free(name, item) and name not in gone)
        return self.naming(item, self.name_of(item) or next(free))

    def without(self, item: Own) -> Shelf:
        gone = tuple(each for each in self.kept if each.item == item)
        kept = tuple(each for each in self.kept if each.item != item)
        removed = (*gone, *self.removed)[:MAX_REMOVED]
        while _too_large(removed):
            removed = removed[:-1]
        return Shelf(kept, removed)

    def to_record(self) -> Record:
        return {
            key: [{"name": name, **_write(item)} for name, item in entries]
            for key, entries in (("kept", self.kept), ("removed", self.removed))
        }

    @staticmethod
    def from_record(saved: Record) -> Shelf:
        def entries(key: str) -> tuple[Kept, ...]:
            found = part(saved, key, list)
            return tuple(Kept(_tidy(part(each, "name", str)), _read(each)) for each in found)

        return Shelf(entries("kept"), entries("removed"))
