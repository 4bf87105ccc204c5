import json
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.records.codec import MAY_BE_MISSING, NOT_STORED, Storable


@dataclass(frozen=True)
class Seat:
    name: str
    bid: int | None


@dataclass(frozen=True)
class Evening(Storable):
    seats: tuple[Seat, ...]
    rules: oh.Rules
    hand: oh.Hand | None
    day: date
    solved: frozenset[tuple[int, str]]
    shares: dict[str, float]
    last: Card | None
    trump: Suit
    pace: Literal["slow", "fast"] = field(metadata={"key": "speed"})
    hints: bool = field(default=True, metadata=MAY_BE_MISSING)
    tab: str = field(default="", metadata=NOT_STORED)


EVENING = Evening(
    (Seat("Ada", 1), Seat("Ben", None)),
    oh.Rules(hook=False),
    oh.Hand.deal(["Ada", "Ben", "Cleo"], cards=2, seed=1),
    date(2026, 1, 2),
    frozenset({(2, "b"), (1, "a")}),
    {"Ada": 0.5},
    Card("AS"),
    Suit.CLUBS,
    "slow",
)
RECORD = json.loads(json.dumps(EVENING.to_record()))


def test_a_dataclass_comes_back_from_json():
    back = Evening.from_record(RECORD)
    assert back == EVENING
    assert (type(back.last), type(back.trump)) == (Card, Suit)
    assert (RECORD["speed"], RECORD["solved"]) == ("slow", [[1, "a"], [2, "b"]])
    assert "tab" not in RECORD


@pytest.mark.parametrize("key", RECORD)
def test_only_a_field_that_says_so_may_be_missing(key):
    record = {name: value for name, value in RECORD.items() if name != key}
    if key == "hints":
        assert Evening.from_record(record) == EVENING
    else:
        with pytest.raises(oh.OhHellError, match=f"“{key}” is missing"):
            Evening.from_record(record)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("seats", [{"name": "Ada", "bid": True}]),
        ("seats", "Ada"),
        ("rules", None),
        ("hand", json.loads(oh.dumps(oh.Rules()))),
        ("day", "Friday"),
        ("solved", [[1]]),
        ("shares", {"Ada": "half"}),
        ("last", "ZZ"),
        ("speed", "quick"),
        ("hints", 1),
    ],
)
def test_a_value_of_the_wrong_type_is_refused(key, value):
    with pytest.raises(oh.OhHellError, match="The record is damaged"):
        Evening.from_record(RECORD | {key: value})
