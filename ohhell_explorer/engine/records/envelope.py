"""The versioned JSON envelope that everything stored or shared has."""

import copy
import json
import re
from typing import Any, TypeVar

from ohhell_explorer.engine.errors import NewerRecord, OhHellError, quoted
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.i18n import tr

from .migrations import MIGRATIONS

FORMAT = "ohhell"
_LATEST_OPTION = max(option.since for option in OPTIONS.values())
VERSION = max([_LATEST_OPTION, *(step.version for step in MIGRATIONS)])
MAX_BYTES = 500_000
MAX_DEPTH = 12

Record = dict[str, Any]
T = TypeVar("T")

# A string, even an unfinished one, or a bracket.
_TOKEN = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[][{}]', re.DOTALL)


def new_record(kind: str, **body: Any) -> Record:
    """The envelope that everything stored or shared has."""
    return {"format": FORMAT, "version": VERSION, "kind": kind, **body}


def kind_of(record: Any) -> str:
    """Check the envelope, and say what is in it."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise OhHellError(tr("This is not one of this app’s records."))
    version = part(record, "version", int)
    if version > VERSION:
        raise NewerRecord(
            tr(
                "This record is in format version {version}, from a newer version of this app. "
                "This one reads up to version {latest}, so please update it.",
                version=quoted(version),
                latest=VERSION,
            )
        )
    if version < 1:
        raise OhHellError(
            tr(
                "The record is damaged: there is no format version {version}.",
                version=quoted(version),
            )
        )
    return part(record, "kind", str)


def upgraded(record: Any) -> Record:
    """A copy of the record after each migration that it lacks, and so of every record inside it."""
    kind, version = kind_of(record), record["version"]
    for step in MIGRATIONS:
        if step.version > version and step.covers(kind):
            try:
                record = step.change(copy.deepcopy(record)) | {"version": step.version}
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
                raise OhHellError(
                    tr(
                        "The record is damaged: it does not fit format version {version}.",
                        version=version,
                    )
                ) from error
    return {key: _upgraded_part(value) for key, value in record.items()}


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
        raise OhHellError(tr("The record is damaged: “{key}” is missing.", key=key))
    value = record[key]
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise OhHellError(
            tr("The record is damaged: “{key}” cannot be {value}.", key=key, value=quoted(value))
        )
    return value


def read_json(text: str | bytes, limit: int = MAX_BYTES) -> Any:
    if not isinstance(text, str | bytes):
        raise OhHellError(tr("A record is text, not {type}.", type=type(text).__name__))
    if len(text) > limit:
        raise OhHellError(
            tr("The record is too large: the limit is {limit} KB.", limit=limit // 1000)
        )
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
    except UnicodeError:
        raise OhHellError(
            tr("This is not one of this app’s records: it is not UTF-8 text.")
        ) from None
    if not text.lstrip("\ufeff \t\r\n").startswith(("{", "[")):
        raise OhHellError(tr("This is not one of this app’s records, which are JSON files."))
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise OhHellError(
                tr("The record is nested too deeply: the limit is {limit} levels.", limit=MAX_DEPTH)
            )
    try:
        return json.loads(text.lstrip("\ufeff"), object_pairs_hook=_no_repeats)
    except OhHellError:
        raise
    except json.JSONDecodeError as error:
        raise OhHellError(
            tr(
                "The record is damaged or cut off: it stops being JSON at line {line}.",
                line=str(error.lineno),
            )
        ) from None
    except ValueError:
        raise OhHellError(tr("The record is damaged or cut off: it stops being JSON.")) from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> Record:
    entries: Record = {}
    for key, value in pairs:
        if key in entries:
            raise OhHellError(tr("The record is damaged: {key} is in it twice.", key=quoted(key)))
        entries[key] = value
    return entries
