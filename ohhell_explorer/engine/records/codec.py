"""A dataclass as a record and back, by the types of its fields.

A class that stores something other than its fields defines `to_record` and `from_record`, and is
asked wherever it is a field. Checks on values belong in `__post_init__`.
"""

import contextlib
import dataclasses
import sys
from collections.abc import Mapping
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, SimpleNamespace, UnionType
from typing import Any, Literal, Self, Union, get_args, get_origin, get_type_hints

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import tr

from . import games
from .envelope import Record, part

# For `dataclasses.field(metadata=…)`, which may also give a "key" that differs from the name.
NOT_STORED = {"stored": False}
MAY_BE_MISSING = {"may_be_missing": True}  # from older records: the default stands in


class Storable:
    """Gives a dataclass `to_record` and `from_record`."""

    def to_record(self) -> Record:
        return write_fields(self)

    @classmethod
    def from_record(cls, record: Any) -> Self:
        return cls(**read_fields(cls, record))


def write_fields(item: Any) -> Record:
    kind: type = type(item)
    return {key: write(getattr(item, field.name)) for key, field, _ in _stored(kind)}


def read_fields(kind: type, record: Any) -> dict[str, Any]:
    """The arguments for `kind`. The record may be damaged."""
    return {
        field.name: read(hint, part(record, key, object), key)
        for key, field, hint in _stored(kind)
        if not (field.metadata.get("may_be_missing") and key not in record)
    }


def write(value: Any) -> Any:
    match value:
        case None | str() | int() | float():
            return value
        case Rules():
            return games.write_rules(value)
        case Scoring():
            return games.write_scoring(value)
        case Hand() | Game():
            return games.to_record(value)
        case date():
            return value.isoformat()
        case set() | frozenset():
            return sorted(map(write, value))
        case tuple() | list():
            return list(map(write, value))
        case Mapping():
            return {key: write(each) for key, each in value.items()}
    return value.to_record() if hasattr(value, "to_record") else write_fields(value)


def read(hint: Any, value: Any, key: str) -> Any:
    """`value` as the type `hint`. `key` names it if it is refused."""
    kind, arguments = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        others = [each for each in arguments if each is not NoneType]
        if type(value) in arguments:
            return value
        if len(others) == 1:
            return read(others[0], value, key)
        if set(others) == {Game, Hand} and isinstance(value, dict):
            return read(Game if value.get("kind") == "game" else Hand, value, key)
    elif kind is Any or (kind is Literal and value in arguments):
        return value
    elif kind in (bool, int, float, str):
        if type(value) is kind or (kind, type(value)) == (float, int):
            return value
        if kind is str and isinstance(value, str):
            return value
    elif isinstance(value, list) and kind in (tuple, list, set, frozenset):
        is_fixed = kind is tuple and arguments[-1] is not ...
        hints = arguments if is_fixed else arguments[:1] * len(value)
        if len(hints) == len(value):
            return kind(read(*pair, key) for pair in zip(hints, value, strict=True))
    elif isinstance(value, dict) and kind in (dict, Mapping):
        return {name: read(arguments[1], each, name) for name, each in value.items()}
    elif isinstance(value, dict) and (item := _read_object(kind, value)) is not None:
        return item
    elif isinstance(value, str) and (kind in (date, Card) or isinstance(kind, type(Enum))):
        with contextlib.suppress(ValueError):
            return date.fromisoformat(value) if kind is date else kind(value)
    raise OhHellError(
        tr("The record is damaged: “{key}” cannot be {value}.", key=key, value=quoted(value))
    )


def _read_object(kind: Any, record: Record) -> Any:
    if kind is Rules:
        return games.read_rules(record)
    if kind is Scoring:
        return games.read_scoring(record)
    if kind in (Hand, Game):
        return item if isinstance(item := games.from_record(record), kind) else None
    if hasattr(kind, "from_record"):
        return kind.from_record(record)
    return kind(**read_fields(kind, record)) if hasattr(kind, "__dataclass_fields__") else None


@cache
def _stored(kind: type) -> list[tuple[str, dataclasses.Field[Any], Any]]:
    """Each stored field, with its key and its type. The others' types may not be imported yet."""
    fields = [field for field in dataclasses.fields(kind) if field.metadata.get("stored", True)]
    annotated = SimpleNamespace(__annotations__={field.name: field.type for field in fields})
    hints = get_type_hints(annotated, vars(sys.modules[kind.__module__]))
    return [(field.metadata.get("key", field.name), field, hints[field.name]) for field in fields]
