"""The versioned JSON envelope that everything stored or shared has."""

import copy
import json
import re
from typing import Any, TypeVar

from ohhell_explorer.engine.errors import NewerRecord, OhHellError, quoted
from ohhell_explorer.engine.options import OPTIONS

from .migrations import MIGRATIONS
from .migrations import Record as Record

FORMAT = "ohhell"
_LATEST_OPTION = max(option.since for option in OPTIONS.values())
VERSION = max([_LATEST_OPTION, *(step.version for step in MIGRATIONS)])
_POINTS_SINCE = 2  # the version in which a scheme could first be a table of points
MAX_BYTES = 500_000
MAX_DEPTH = 12

T = TypeVar("T")

# A string, even an unfinished one, or a bracket.
_TOKEN = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[][{}]', re.DOTALL)


def new_record(kind: str, **body: Any) -> Record:
    """The envelope that everything stored or shared has."""
    version = max(_version_of(kind), _version_needed(body))
    return {"format": FORMAT, "version": version, "kind": kind, **body}


def _version_needed(value: Any) -> int:
    """The lowest that holds all the rules and schemes in this part of a record."""
    if isinstance(value, list):
        return max(map(_version_needed, value), default=1)
    if not isinstance(value, dict):
        return 1
    if value.keys() == {"points"}:
        return _POINTS_SINCE
    are_rules = "min_players" in value and "scoring" in value  # under whatever key
    return max(newest_option(value) if are_rules else 1, _version_needed([*value.values()]))


def newest_option(entries: Record) -> int:
    return max((row.since for name, row in OPTIONS.items() if name in entries), default=1)


def _version_of(kind: str) -> int:
    """The lowest that holds this kind today, so that older releases open all that they can."""
    return max([1, *(step.version for step in MIGRATIONS if step.covers(kind))])


def kind_of(record: Any) -> str:
    """Check the envelope, and say what is in it."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise OhHellError("This is not an Oh Hell Explorer record.")
    version = part(record, "version", int)
    if version > VERSION:
        raise NewerRecord(
            f"This record is in format version {quoted(version)}, from a newer Oh Hell Explorer. "
            f"This one reads up to version {VERSION}, so please update it."
        )
    if version < 1:
        raise OhHellError(f"The record is damaged: there is no format version {quoted(version)}.")
    return part(record, "kind", str)


def upgraded(record: Any) -> Record:
    """A copy of the record as it would be written today, and so of every record inside it."""
    kind, version = kind_of(record), record["version"]
    for step in MIGRATIONS:
        if step.version > version and step.covers(kind):
            try:
                record = step.change(copy.deepcopy(record))
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
                raise OhHellError(
                    f"The record is damaged: it does not fit format version {version}."
                ) from error
    body = {key: _upgraded_part(value) for key, value in record.items()}
    return body | {"version": max(version, _version_of(kind))}


def _upgraded_part(value: Any) -> Any:
    if isinstance(value, list):
        return [_upgraded_part(each) for each in value]
    if not isinstance(value, dict):
        return value
    if value.get("format") == FORMAT:
        return upgraded(value)
    return {key: _upgraded_part(each) for key, each in value.items()}


def part(record: Any, key: str, kind: type[T]) -> T:
    """One entry of a record, which must be there and of this type."""
    if not isinstance(record, dict) or key not in record:
        raise OhHellError(f"The record is damaged: “{key}” is missing.")
    value = record[key]
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise OhHellError(f"The record is damaged: “{key}” cannot be {quoted(value)}.")
    return value


def read_json(text: str | bytes, limit: int = MAX_BYTES) -> Any:
    if not isinstance(text, str | bytes):
        raise OhHellError(f"A record is text, not {type(text).__name__}.")
    if len(text) > limit:
        raise OhHellError(f"The record is too large: the limit is {limit // 1000:,} KB.")
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
    except UnicodeError:
        raise OhHellError("This is not an Oh Hell Explorer record: it is not UTF-8 text.") from None
    if not text.lstrip("\ufeff \t\r\n").startswith(("{", "[")):
        raise OhHellError("This is not an Oh Hell Explorer record, which is a JSON file.")
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise OhHellError(f"The record is nested too deeply: the limit is {MAX_DEPTH} levels.")
    try:
        return json.loads(text.lstrip("\ufeff"), object_pairs_hook=_no_repeats)
    except OhHellError:
        raise
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise OhHellError(
            f"The record is damaged or cut off: it stops being JSON{where}."
        ) from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> Record:
    entries: Record = {}
    for key, value in pairs:
        if key in entries:
            raise OhHellError(f"The record is damaged: {quoted(key)} is in it twice.")
        entries[key] = value
    return entries
