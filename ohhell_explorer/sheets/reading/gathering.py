"""Gathering the lines of a sheet into its players and its hands."""

import dataclasses
from collections import Counter, defaultdict
from itertools import pairwise, permutations

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.cells import Count, check_length, same_name
from ohhell_explorer.sheets.rows import Entry, Row, check_players, hands_named

from .headings import is_summary
from .lines import Line

Hands = dict[int, dict[str, Line]]  # by the hand's number, then by `same_name`


def gather(
    lines: list[Line], unscored: int | None
) -> tuple[tuple[str, ...], tuple[Row, ...], list[str]]:
    """The players, the hands in order, and notes on whatever had to be worked out.

    Hand `unscored` was still being written, so its blanks stay blank.
    """
    if not lines:
        raise OhHellError("This sheet has its headings, but no hands under them.")
    notes: list[str] = []
    hands = _by_hand(lines, notes)
    check_length(len(hands))
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for hand in hands.values():
        for key, line in hand.items():
            spellings[key][line.player] += 1
    names = {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
    for key in [key for key in names if is_summary(key) and _adds_up_the_rest(key, hands)]:
        notes.append(f"{quoted(names.pop(key))} was read as a sum, not as a player.")
    players = check_players(names.values())
    _check_spelling(names, hands)

    written = [_row(number, hand, names) for number, hand in hands.items()]
    rows = tuple(row if row.number == unscored else _with_zeros(row) for row in written)
    if filled := [row.number for row, old in zip(rows, written, strict=True) if row != old]:
        notes.append(
            f"Blank tricks in {hands_named(filled)} were read as 0, since the rest add up."
        )
    return players, rows, notes


def _by_hand(lines: list[Line], notes: list[str]) -> Hands:
    unnumbered = [line for line in lines if line.hand is None]
    if len(unnumbered) == len(lines):
        return _in_order(lines)
    if unnumbered:
        raise OhHellError(
            f"The hand in {unnumbered[0].place} has no number. "
            "Number it, or remove it if it is not a hand."
        )
    if _numbers_are_sizes(lines):
        notes.append("The hands’ numbers match their tricks, so they were read as the cards each.")
        return _in_order([dataclasses.replace(line, cards=line.hand) for line in lines])
    hands: Hands = defaultdict(dict)
    for line in lines:
        first = hands[line.hand or 0].setdefault(same_name(line.player), line)
        if first is not line:
            raise OhHellError(
                f"{quoted(line.player)} is in hand {line.hand} twice: in {first.place} and "
                f"{line.place}. Correct the hand’s number or the name. If these are two games, "
                "give each a sheet of its own."
            )
    return dict(sorted(hands.items()))


def _in_order(lines: list[Line]) -> Hands:
    """A player's third line is their third hand, whether the sheet goes by hand or by player."""
    hands: Hands = defaultdict(dict)
    seen: Counter[str] = Counter()
    for line in lines:
        key = same_name(line.player)
        seen[key] += 1
        hands[seen[key]][key] = line
    return dict(hands)


def _numbers_are_sizes(lines: list[Line]) -> bool:
    """Many tables call the seven-card hand "round 7", both times that it is played."""
    if any(line.cards not in (None, line.hand) for line in lines):
        return False
    hands = [list(hand.values()) for hand in _in_order(lines).values()]
    sizes = [hand[0].hand or 0 for hand in hands]
    if any(line.hand != hand[0].hand for hand in hands for line in hand):
        return False
    if sizes == list(range(1, len(sizes) + 1)) or any(abs(a - b) > 1 for a, b in pairwise(sizes)):
        return False
    if len(set(sizes)) == len(sizes) and lines[0].cards is not None:
        return False
    taken = [_sum([line.entry.tricks for line in hand]) for hand in hands]
    fits = [size == tricks for size, tricks in zip(sizes, taken, strict=True) if tricks]
    return 3 * sum(fits) > 2 * len(fits)


def _sum(counts: list[Count]) -> int:
    return sum(count for count in counts if isinstance(count, int))


def _adds_up_the_rest(key: str, hands: Hands) -> bool:
    """Tells a "Total" column from a player who is called Sum."""
    fits = []
    for hand in hands.values():
        others = [line.entry for other, line in hand.items() if other != key]
        bids, tricks = _sum([e.bid for e in others]), _sum([e.tricks for e in others])
        if key in hand and tricks:
            entry, cards = hand[key].entry, hand[key].cards
            needed = cards == tricks + _sum([entry.tricks]) != tricks
            fits.append(entry.bid in (bids, None) and entry.tricks in (tricks, None) and not needed)
    return 2 * sum(fits) > len(fits)


def _check_spelling(names: dict[str, str], hands: Hands) -> None:
    played = {key: {number for number, hand in hands.items() if key in hand} for key in names}
    for rare, usual in permutations(names, 2):
        if not played[rare] & played[usual] and len(played[rare]) <= len(played[usual]):
            place = hands[min(played[rare])][rare].place
            raise OhHellError(
                f"{quoted(names[rare])}, in {place}, is never in the same hand as "
                f"{quoted(names[usual])}. If they are one player, spell the name one way."
            )


def _row(number: int, hand: dict[str, Line], names: dict[str, str]) -> Row:
    lines = [hand[key] for key in names if key in hand]
    sizes = list(dict.fromkeys(line.cards for line in lines if line.cards is not None))
    dealers = {names.get(same_name(line.dealer)) for line in lines} - {None}
    return Row(
        number=number,
        cards=listed(sizes[:3], "or") if len(sizes) > 1 else next(iter(sizes), None),
        entries=tuple(hand[key].entry if key in hand else Entry() for key in names),
        dealer=dealers.pop() if len(dealers) == 1 else None,
    )


def _with_zeros(row: Row) -> Row:
    """Once every trick is accounted for, a blank can only be a zero."""
    tricks = [entry.tricks for entry in row.entries]
    if not row.cards or _sum(tricks) != row.cards or any(isinstance(t, str) for t in tricks):
        return row
    entries = (
        dataclasses.replace(entry, tricks=entry.tricks or 0) if entry.bid is not None else entry
        for entry in row.entries
    )
    return dataclasses.replace(row, entries=tuple(entries))
