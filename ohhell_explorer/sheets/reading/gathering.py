"""Gathering the lines of a sheet into its players and its hands."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise, permutations

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.adding_up import Written
from ohhell_explorer.sheets.cells import Count, check_length, read_number, same_name
from ohhell_explorer.sheets.points import Stray
from ohhell_explorer.sheets.rows import Entry, Row, check_players

from .body import Body, Line, Part
from .headings import is_summary

Hands = dict[int, dict[str, Line]]  # by the hand's number, then by `same_name`


def gather(
    body: Body, is_export: bool
) -> tuple[tuple[str, ...], tuple[Row, ...], Written, tuple[Stray, ...]]:
    """The players, the hands in order, and their points. What is worked out goes in the notes."""
    lines, notes = body.lines, body.notes
    hands = _by_hand(lines, notes)
    check_length(len(hands))
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for hand in hands.values():
        for key, line in hand.items():
            spellings[key][line.player] += 1
    names = {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
    for key in [key for key in names if is_summary(key) and _adds_up_the_rest(key, hands)]:
        notes.append(f"{quoted(names.pop(key))} was read as a sum, not as a player.")
    numbered = [] if is_export else [key for key in names if read_number(key) is not None]
    if numbered and len(numbered) < len(names):
        place = next(line.place for line in lines if same_name(line.player) == numbered[0])
        raise OhHellError(
            f"{quoted(numbered[0])}, in {place}, is a number. Write the player’s name."
        )
    names |= {key: f"Player {read_number(key)}" for key in numbered}
    players = check_players(names.values())
    _check_spelling(names, hands)

    cells = [
        [hand[key].entry if key in hand else Part() for key in names] for hand in hands.values()
    ]
    written = Written(
        [[each.score for each in hand] for hand in cells],
        [[each.total for each in hand] for hand in cells],
        [body.totals.get(key) for key in names],
    )
    strays = tuple(
        stray._replace(player=names.get(same_name(stray.player or "")), hand=number)
        for number, hand in hands.items()
        for line in hand.values()
        for stray in line.strays
    )
    rows = tuple(_row(number, hand, names) for number, hand in hands.items())
    return players, rows, written, strays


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


def hands_in_order(names: Sequence[str], cards: Sequence[Count]) -> list[int]:
    """A player's third line is their third hand, unless the sheet goes by hand and skips them."""
    by_player = sum(a != b for a, b in pairwise(names)) < len(set(names))
    by_hand = not by_player and len(set(Counter(names).values())) > 1
    hands: dict[int, dict[str, Count]] = defaultdict(dict)
    seen: Counter[str] = Counter()
    numbers = []
    for name, size in zip(names, cards, strict=True):
        seen[name] += 1
        if by_hand:
            latest = hands[len(hands) or 1]
            seen[name] = len(hands) + (name in latest or len({size, *latest.values()} - {None}) > 1)
        hands[seen[name]][name] = size
        numbers.append(seen[name])
    return numbers


def _in_order(lines: list[Line]) -> Hands:
    keys, hands = (
        [same_name(line.player) for line in lines],
        defaultdict[int, dict[str, Line]](dict),
    )
    for number, line in zip(hands_in_order(keys, [e.cards for e in lines]), lines, strict=True):
        hands[number][same_name(line.player)] = line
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
        alike = rare in usual or usual in rare or SequenceMatcher(None, rare, usual).ratio() > 0.6
        if alike and not played[rare] & played[usual] and len(played[rare]) <= len(played[usual]):
            place = hands[min(played[rare])][rare].place
            raise OhHellError(
                f"{quoted(names[rare])}, in {place}, is never in the same hand as "
                f"{quoted(names[usual])}. If they are one player, spell the name one way. If not, "
                "give one of them a row with the bid “away” in a hand that the other played."
            )


def _row(number: int, hand: dict[str, Line], names: dict[str, str]) -> Row:
    lines = [hand[key] for key in names if key in hand]
    cells = (hand[key].entry if key in hand else Part() for key in names)
    sizes = list(dict.fromkeys(line.cards for line in lines if line.cards is not None))
    dealers = {names.get(same_name(line.dealer)) for line in lines} - {None}
    return Row(
        number=number,
        cards=listed(sizes[:3], "or") if len(sizes) > 1 else next(iter(sizes), None),
        entries=tuple(Entry(each.bid, each.tricks, each.extra) for each in cells),
        dealer=dealers.pop() if len(dealers) == 1 else None,
    )
