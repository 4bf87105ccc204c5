"""The parts of a score sheet: its players, a row for each hand, and what is found in them."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ohhell_explorer.engine.dealing import bidding_order, check_dealer, check_names
from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.words import listed

from .cells import MAX_NUMBER, MAX_PLAYERS, Count, same_name, tidy


@dataclass(frozen=True)
class Entry:
    """One player in one hand. `score` and `total` are the sheet's own, and are only checked."""

    bid: Count = None
    tricks: Count = None
    score: int | None = field(default=None, compare=False)
    total: int | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Row:
    """One hand as it was written down, slips included. The entries are in seat order."""

    number: int
    cards: Count
    entries: tuple[Entry, ...]
    dealer: str | None = None

    @property
    def bids(self) -> tuple[int, ...]:
        """Those that are numbers."""
        return tuple(entry.bid for entry in self.entries if isinstance(entry.bid, int))

    @property
    def tricks(self) -> tuple[int, ...]:
        """Those that are numbers."""
        return tuple(entry.tricks for entry in self.entries if isinstance(entry.tricks, int))

    @property
    def is_played(self) -> bool:
        return any(entry.tricks is not None for entry in self.entries)

    @property
    def size(self) -> int | None:
        """The cards each: as written, or else the tricks that were taken."""
        if self.cards is None and len(self.tricks) == len(self.entries):
            return sum(self.tricks)
        return self.cards if isinstance(self.cards, int) else None

    def bidding_order(self, players: tuple[str, ...]) -> tuple[str, ...]:
        """The order on the sheet, if it does not say who dealt."""
        return bidding_order(players, check_dealer(self.dealer, players))

    def barred_bid(self, players: tuple[str, ...], rules: Rules) -> int | None:
        """What the hook bars the dealer from, once everyone else has bid."""
        bids = [e.bid for name, e in zip(players, self.entries, strict=True) if name != self.dealer]
        earlier = [bid for bid in bids if isinstance(bid, int)]
        if self.dealer is None or self.size is None or len(earlier) < len(bids):
            return None
        return rules.barred_bid(self.size, earlier)

    def scores(self, scoring: Scoring) -> tuple[int, ...]:
        """For a played hand that has no problems."""
        results = zip(self.bids, self.tricks, strict=True)
        return tuple(scoring.score(bid, tricks, self.size or 0) for bid, tricks in results)

    def without_tricks(self) -> "Row":
        return dataclasses.replace(self, entries=tuple(Entry(e.bid) for e in self.entries))

    def without_points(self) -> "Row":
        entries = tuple(Entry(entry.bid, entry.tricks) for entry in self.entries)
        return dataclasses.replace(self, entries=entries)

    def renamed(self, old: str, new: str) -> "Row":
        return dataclasses.replace(self, dealer=new) if self.dealer == old else self

    def to_record(self) -> Record:
        entries = [[entry.bid, entry.tricks, entry.score, entry.total] for entry in self.entries]
        return {
            "number": self.number,
            "cards": self.cards,
            "dealer": self.dealer,
            "entries": entries,
        }

    @staticmethod
    def from_record(hand: Any, players: tuple[str, ...]) -> "Row":
        number = whole_number(part(hand, "number", int), "A hand’s number", 0, 2 * MAX_NUMBER)
        entries = part(hand, "entries", list)
        if len(entries) != len(players) or any(
            not isinstance(e, list) or len(e) != 4 for e in entries
        ):
            raise OhHellError(f"The record is damaged: hand {number} does not fit the players.")
        dealt = part(hand, "dealer", object) is not None
        return Row(
            number=number,
            cards=_stored_count(part(hand, "cards", object)),
            entries=tuple(
                Entry(
                    _stored_count(bid),
                    _stored_count(tricks),
                    stored_points(score),
                    stored_points(total),
                )
                for bid, tricks, score, total in entries
            ),
            dealer=check_dealer(part(hand, "dealer", str), players) if dealt else None,
        )


def _stored_count(value: Any) -> Count:
    return tidy(value) if isinstance(value, str) else stored_points(value)


def stored_points(value: Any) -> int | None:
    if value is None:
        return None
    return whole_number(value, "A number on a sheet", -MAX_NUMBER, MAX_NUMBER)


@dataclass(frozen=True)
class Finding:
    """A sentence about a sheet, and the hand and player that it is about, if any."""

    text: str
    hand: int | None = None
    player: str | None = None

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return repr(self.text)


def check_players(players: Iterable[str]) -> tuple[str, ...]:
    """The names as a sheet would read them back."""
    names = check_names([tidy(name) for name in check_names(players)])
    if not 2 <= len(names) <= MAX_PLAYERS:
        found = f": {listed(quoted(name) for name in names)}" if 0 < len(names) < 15 else ""
        count = len(names) if len(names) < 15 else "many more"
        raise OhHellError(
            f"A sheet has from 2 to {MAX_PLAYERS} players, and this one has {count}{found}."
        )
    if len(set(map(same_name, names))) < len(names):
        raise OhHellError("Two players have the same name. Each needs their own.")
    return names


def hands_named(numbers: Sequence[int]) -> str:
    """ "hand 3", "hands 3 and 5", or the first few of many."""
    shown: list[object] = [*numbers[:5], f"{len(numbers) - 5} more"]
    return f"hand{'s' * (len(numbers) > 1)} {listed(shown if len(numbers) > 6 else numbers)}"
