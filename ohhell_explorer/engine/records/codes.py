"""Share codes: any record, made short and safe to put in a link."""

import base64
import json
import re
import zlib
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from ohhell_explorer.engine.errors import NewerRecord, OhHellError
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.i18n import tr

from .envelope import MAX_BYTES, Record, read_json, upgraded

MAX_CODE = 50_000
_CODE = re.compile(r"(?<![A-Za-z0-9])OH(\d{1,3})-([A-Za-z0-9_-]*)")

# What most records say, so that a code need not. Codes that start "OH1-" depend on every byte.
_USUAL = (
    b'"kind":"game""seed":,"hands":[{"kind":"rules""tarot""all""long""rotating""none""one-card"'
    b'{"format":"ohhell","version":1,"kind":"hand","rules":{"min_players":3,"max_players":7,'
    b'"partners":false,"deck":"standard","ordinary_cards":false,"schedule":"down-up",'
    b'"most_cards":7,"everyone_deals_one":false,"everyone_deals_most":false,"trump":"turned",'
    b'"hook":true,"hook_from":1,"first_lead":"dealers-left","must_trump":false,'
    b'"forehead":"never","fool_on_forehead":true,"scoring":{"bonus":10,"per_bid":1,'
    b'"bid_curve":"linear","zero_bid":null,"zero_per_card":0,"per_trick":0,"per_miss":0,'
    b'"miss_curve":"linear","per_bid_missed":0,"penalty":0},"lives":null,"repeat":false,'
    b'"ties":"shared"},"players":["You","West","North","East"],"number":1,"dealer":"East",'
    b'"dealt":["],"turn_up":","bids":[],"played":"'
)
# The options that it lacks. A code leaves out those that have their defaults.
_LATER = {name: row.default for name, row in OPTIONS.items() if row.since > 1}
_FIRST = OPTIONS.keys() - _LATER.keys()


def _each_rules(value: Any, change: Callable[[Record], Record]) -> Any:
    """A copy of a record in which all rules are changed, wherever they are in it."""
    if isinstance(value, list):
        return [_each_rules(each, change) for each in value]
    if not isinstance(value, dict):
        return value
    if value.keys() >= _FIRST:
        return change(value)
    return {key: _each_rules(each, change) for key, each in value.items()}


def _shortened(rules: Record) -> Record:
    return {name: value for name, value in rules.items() if (name, value) not in _LATER.items()}


def to_code(record: Record) -> str:
    packer = zlib.compressobj(9, zdict=_USUAL)
    text = json.dumps(_each_rules(record, _shortened), separators=(",", ":"), ensure_ascii=False)
    packed = packer.compress(text.encode()) + packer.flush()
    # The last letter is padding: apps that detect links would drop a final "_" or "-".
    return f"OH1-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}Z"


def has_code(text: str) -> bool:
    return bool(_CODE.search(unquote(text[:MAX_CODE])))


def from_code(text: Any) -> Record:
    """The record in a code, or in a link or message that carries one."""
    if not isinstance(text, str) or not text.strip():
        raise OhHellError(tr("Paste a code or a link first. A code starts with OH1-."))
    if len(text) > MAX_CODE:
        raise OhHellError(
            tr("That is too long for a code: the limit is {limit} characters.", limit=MAX_CODE)
        )
    text = unquote(text)
    found = _CODE.search(text)
    if not found:
        raise OhHellError(tr("There is no code in that. A code starts with OH1-."))
    if found[1] != "1":
        raise NewerRecord(
            tr("This code is from a newer version of this app, so please update this one.")
        )
    # Mail programs break long lines. What follows the code's own end is ignored by zlib.
    letters = re.split(r"[^A-Za-z0-9_-]", "".join(text[found.start(2) :].split()))[0]
    unpacker = zlib.decompressobj(zdict=_USUAL)
    try:
        packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        unpacked = unpacker.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        unpacked = b""
    if len(unpacked) <= MAX_BYTES and not unpacker.eof:
        raise OhHellError(tr("This code is cut off or mistyped. Copy the whole of it again."))
    record: Record = _each_rules(upgraded(read_json(unpacked)), lambda rules: _LATER | rules)
    return record
