"""How each kind of record has changed its shape, oldest change first.

A change turns JSON into JSON. It never calls today's models, which will move on without it.
A new option of `Rules` needs no row here: its own row says which version added it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

Record = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Migration:
    """`change` takes a record from before `version`, which it may alter, and returns the new."""

    version: int
    kinds: str  # a pattern, such as "lesson-*"
    change: Callable[[Record], Record]

    def covers(self, kind: str) -> bool:
        return fnmatchcase(kind, self.kinds)


MIGRATIONS: tuple[Migration, ...] = ()
