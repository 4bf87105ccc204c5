"""Hands, games and rules as versioned JSON. Loading replays every move through the engine."""

import copy
import dataclasses
import json
import re
from typing import Any, TypeVar

from .dealing import check_names, check_seed
from .errors import NewerRecord, OhHellError, quoted
from .game import Game, next_deal
from .hand import Hand
from .migrations import MIGRATIONS
from .migrations import Record as Record
from .options import OPTIONS
from .rules import Rules
from .scoring import PointsTable, Scoring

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
    return max(_newest_option(value) if are_rules else 1, _version_needed([*value.values()]))


def _newest_option(entries: Record) -> int:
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


def to_record(item: Hand | Game | Rules) -> Record:
    if isinstance(item, Rules):
        return new_record("rules", rules=write_rules(item))
    if not isinstance(item, Hand | Game):
        raise OhHellError(f"A hand, a game or rules can be saved, but not a {type(item).__name__}.")
    table = {"rules": write_rules(item.rules), "players": list(item.players)}
    if isinstance(item, Hand):
        return new_record("hand", **table, **_write_hand(item))
    return new_record("game", **table, seed=item.seed, hands=[_write_hand(h) for h in item.hands])


def from_record(record: Any) -> Hand | Game | Rules:
    record = upgraded(record)
    kind = record["kind"]
    if kind not in ("rules", "hand", "game"):
        raise OhHellError(f"This record holds {quoted(kind)}, not a hand, a game or rules.")
    rules = read_rules(part(record, "rules", dict))
    if kind == "rules":
        return rules
    players = check_names(part(record, "players", list))
    if kind == "hand":
        return _read_hand(record, players, rules)
    return _read_game(record, players, rules)


def rules_in(record: Record) -> Rules | None:
    """The rules of a record that has some."""
    return read_rules(part(record, "rules", dict)) if "rules" in record else None


def write_rules(rules: Rules) -> Record:
    """Every option of the oldest format that holds these rules."""
    version = max(row.version(name, rules) for name, row in OPTIONS.items())
    options = {name: getattr(rules, name) for name, row in OPTIONS.items() if row.since <= version}
    lists = {name: list(value) for name, value in options.items() if isinstance(value, tuple)}
    return options | lists | {"scoring": write_scoring(rules.scoring)}


def write_scoring(scoring: Scoring) -> Record:
    scoring = storable(scoring)
    if isinstance(scoring, PointsTable):
        return {"points": [list(row) for row in scoring.points]}
    return dataclasses.asdict(scoring)


def storable(scoring: Scoring) -> Scoring:
    """A scheme that a record can hold, and that scores as this one does, whatever its class."""
    if type(scoring) in (Scoring, PointsTable):
        return scoring
    terms = Scoring(
        **{term.name: getattr(scoring, term.name) for term in dataclasses.fields(Scoring)}
    )
    points = Scoring.from_function(scoring.score)
    return terms if points == Scoring.from_function(terms.score) else points


def read_rules(entries: Record) -> Rules:
    scoring = read_scoring(part(entries, "scoring", dict))
    version = _newest_option(entries)
    later = {name: row.default for name, row in OPTIONS.items() if row.since > version}
    return Rules(**_complete(Rules, {**later, **entries, "scoring": scoring}))


def read_scoring(entries: Record) -> Scoring:
    if entries.keys() != {"points"}:
        return Scoring(**_complete(Scoring, entries))
    rows = part(entries, "points", list)
    return PointsTable(points=tuple(tuple(row) if type(row) is list else () for row in rows))


def _complete(settings: type[Rules | Scoring], entries: Record) -> Record:
    """A default must not stand in for a lost option: it would change the game unseen."""
    options = {
        field.name: part(entries, field.name, object) for field in dataclasses.fields(settings)
    }
    if unknown := entries.keys() - options.keys():
        raise OhHellError(f"The record is damaged: there is no option {quoted(min(unknown))}.")
    return options


def _write_hand(hand: Hand) -> Record:
    return {
        "number": hand.number,
        "dealer": hand.dealer,
        "dealt": [" ".join(holding) for holding in hand.dealt],
        "turn_up": hand.turn_up and str(hand.turn_up),
        "bids": list(hand.bids.values()),
        "played": " ".join(hand.played),
    }


def _read_hand(entry: Any, players: tuple[str, ...], rules: Rules) -> Hand:
    dealt, dealer = part(entry, "dealt", list), part(entry, "dealer", str)
    bids, played = part(entry, "bids", list), part(entry, "played", str)
    number = part(entry, "number", int)
    turn_up = None if part(entry, "turn_up", object) is None else part(entry, "turn_up", str)
    if len(dealt) != len(players):
        raise OhHellError(f"The record is damaged: {len(players)} players, {len(dealt)} holdings.")
    try:
        hand = Hand.from_cards(
            dict(zip(players, dealt, strict=True)), dealer, turn_up, rules, number
        )
        for bid in bids:
            hand = hand.bid(bid)
        return hand.move(*played.split())
    except OhHellError as error:
        raise OhHellError(f"The record is damaged in hand {quoted(number)}. {error}") from None


def _read_game(record: Record, players: tuple[str, ...], rules: Rules) -> Game:
    seed = check_seed(part(record, "seed", int))
    hands: list[Hand] = []
    due: Hand | None = None
    for entry in part(record, "hands", list):
        hand = _read_hand(entry, players, rules)
        if not hands:
            due = Game.start(players, hand.dealer, seed, rules).hand
        if due is None or _place(hand) != _place(due):
            raise OhHellError(
                f"The record is damaged: hand {len(hands) + 1} does not fit the game so far."
            )
        hands.append(hand)
        due = next_deal(Game(seed=seed, hands=tuple(hands)))
    if due or not hands:
        raise OhHellError(f"The record is damaged: hand {len(hands) + 1} is missing.")
    return Game(seed=seed, hands=tuple(hands))


def _place(hand: Hand) -> tuple[int, int, str, bool]:
    return hand.number, hand.cards, hand.dealer, hand.turn_up is None
