"""A trump chosen for one deal, and its entry in a record."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import tr


class NamedTrump(NamedTuple):
    """A trump given for one deal. The engine needs it in the rules, but it is no house rule."""

    usual: str | Sequence[str]  # the game's own rule, which it stands in for
    named: str | Sequence[str]


def write_named_trump(trump: NamedTrump | None) -> Record:
    return {"named_trump": list(trump)} if trump else {}


def read_named_trump(record: Record) -> NamedTrump | None:
    if "named_trump" not in record:
        return None
    match record["named_trump"]:
        case [usual, named]:
            trump = NamedTrump(Rules(trump=usual).trump, Rules(trump=named).trump)
            return None if trump.usual == trump.named else trump
    raise OhHellError(tr("The record is damaged: “named_trump” is not a pair of trumps."))
