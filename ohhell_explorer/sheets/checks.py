"""The problems in a sheet's hands, which stop it from being totalled."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ohhell_explorer.engine.errors import quoted
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.i18n import Message, lazy, listed, ngettext, ngettext_for, pgettext, tr, tr_for

from .cells import MISSED, UNKNOWN, UNTOLD, Count
from .rows import Entry, Finding, Row


def find_problems(players: Sequence[str], rows: Sequence[Row]) -> Iterator[Finding]:
    last_played = max((row.number for row in rows if row.is_played), default=-1)
    odd = _odd_sizes([row for row in rows if row.is_played])
    for row in rows:
        if found := list(row_problems(players, row)):
            yield from found
        elif not row.is_played and row.number < last_played:
            text = lazy(
                "Hand {hand}: no tricks are written, though later hands have been played.",
                hand=row.number,
            )
            yield Finding(text, row.number)
        elif row.number in odd:
            text = lazy(
                "Hand {hand}: the tricks add up to {taken}, which is out of step with the other "
                "hands. Correct the tricks, or write down how many cards were dealt.",
                hand=row.number,
                taken=row.size,
            )
            yield Finding(text, row.number)


def is_possible(row: Row, column: str, count: Count) -> bool:
    """Whether this can be a "bid", or the "tricks", in this hand."""
    if isinstance(count, int):
        return 0 <= count <= (row.sound_cards or MAX_CARDS)
    return column == "tricks" and count in UNTOLD


def row_problems(players: Sequence[str], row: Row) -> Iterator[Finding]:
    """What is wrong with one hand, taken alone."""
    hand = row.number
    if row.cards != row.sound_cards:
        yield Finding(Message(_wrong_cards, row), hand)
        return
    playing = [(name, e) for name, e in zip(players, row.entries, strict=True) if not e.is_away]
    faults = [
        Finding(Message(why, row, name, count), hand, name)
        for name, e in zip(players, row.entries, strict=True)
        for column, count, why in (("bid", e.bid, _wrong_bid), ("tricks", e.tricks, _wrong_tricks))
        if not (is_possible(row, column, count) or (e.is_away and e.tricks is None))
        if count is not None or row.is_played
    ]
    if len(playing) < 2:
        faults.append(
            Finding(lazy("Hand {hand}: a hand needs at least two players.", hand=hand), hand)
        )
    yield from faults or (_sum_problems(row, playing) if row.is_played else ())


def _sum_problems(row: Row, playing: list[tuple[str, Entry]]) -> Iterator[Finding]:
    hand, taken, cards = row.number, sum(row.tricks), row.sound_cards
    untold = [(name, entry) for name, entry in playing if not isinstance(entry.tricks, int)]
    if cards and (taken > cards or (taken < cards and not untold)):
        yield Finding(Message(_wrong_sum, row, playing), hand)
    elif untold:
        name, entry = untold[0]
        if cards and not untold[1:] and (entry.bid, entry.tricks) == (cards - taken, MISSED):
            text = Message(
                tr_for,
                name,
                "Hand {hand}: you missed, but the others’ tricks leave just the bid.",
                "Hand {hand}: {name} missed, but the others’ tricks leave just the bid.",
                hand=hand,
            )
            yield Finding(text, hand, name)
    elif not 1 <= taken <= MAX_CARDS:
        text = lazy(
            "Hand {hand}: the tricks add up to {taken}, but a hand has from 1 to {most}.",
            hand=hand,
            taken=taken,
            most=MAX_CARDS,
        )
        yield Finding(text, hand)
    else:
        for (name, _), bid in zip(playing, row.bids, strict=True):
            if bid > taken:
                yield Finding(Message(_bid_over_sum, row, name, bid), hand, name)


def _wrong_cards(row: Row) -> str:
    return tr(
        "Hand {hand}: the cards each must be a number from 1 to {most}, not {cell}.",
        hand=row.number,
        most=MAX_CARDS,
        cell=quoted(row.cards),
    )


def _wrong_sum(row: Row, playing: list[tuple[str, Entry]]) -> str:
    untold: dict[Count, str] = {MISSED: tr("missed"), UNKNOWN: tr("unknown")}
    each = (
        pgettext("tricks", "{name} {took}", name=name, took=untold.get(e.tricks, e.tricks))
        for name, e in playing
    )
    return ngettext(
        "Hand {hand}: the tricks add up to {taken}, but there was {count} to win ({each}).",
        "Hand {hand}: the tricks add up to {taken}, but there were {count} to win ({each}).",
        row.sound_cards or 0,
        hand=row.number,
        taken=sum(row.tricks),
        each=listed(each),
    )


def _bid_over_sum(row: Row, name: str, bid: int) -> str:
    return tr_for(
        name,
        "Hand {hand}: you bid {bid}, but the tricks add up to {taken}.",
        "Hand {hand}: {name} bid {bid}, but the tricks add up to {taken}.",
        hand=row.number,
        bid=bid,
        taken=sum(row.tricks),
    )


def _wrong_bid(row: Row, name: str, bid: Count) -> str:
    blanks = {"hand": row.number, "bid": quoted(bid) if isinstance(bid, str) else bid}
    if bid is None:
        return tr_for(
            name,
            "Hand {hand}: your bid is missing.",
            "Hand {hand}: {name}’s bid is missing.",
            **blanks,
        )
    if isinstance(bid, str) or bid < 0 or not row.sound_cards:
        return tr_for(
            name,
            "Hand {hand}: your bid must be a whole number from 0 to {most}, not {bid}.",
            "Hand {hand}: {name}’s bid must be a whole number from 0 to {most}, not {bid}.",
            most=row.sound_cards or MAX_CARDS,
            **blanks,
        )
    return ngettext_for(
        name,
        (
            "Hand {hand}: you bid {bid}, but there was only {count} to win.",
            "Hand {hand}: you bid {bid}, but there were only {count} to win.",
        ),
        (
            "Hand {hand}: {name} bid {bid}, but there was only {count} to win.",
            "Hand {hand}: {name} bid {bid}, but there were only {count} to win.",
        ),
        row.sound_cards,
        **blanks,
    )


def _wrong_tricks(row: Row, name: str, took: Count) -> str:
    blanks = {"hand": row.number, "took": quoted(took) if isinstance(took, str) else took}
    if took is None:
        return tr_for(
            name,
            "Hand {hand}: your tricks are missing.",
            "Hand {hand}: {name}’s tricks are missing.",
            **blanks,
        )
    if isinstance(took, str) or took < 0 or not row.sound_cards:
        return tr_for(
            name,
            "Hand {hand}: your tricks must be a whole number from 0 to {most}, not {took}.",
            "Hand {hand}: {name}’s tricks must be a whole number from 0 to {most}, not {took}.",
            most=row.sound_cards or MAX_CARDS,
            **blanks,
        )
    return ngettext_for(
        name,
        (
            "Hand {hand}: you took {took} tricks, but there was only {count} to win.",
            "Hand {hand}: you took {took} tricks, but there were only {count} to win.",
        ),
        (
            "Hand {hand}: {name} took {took} tricks, but there was only {count} to win.",
            "Hand {hand}: {name} took {took} tricks, but there were only {count} to win.",
        ),
        row.sound_cards,
        **blanks,
    )


def _odd_sizes(rows: Sequence[Row]) -> set[int]:
    """With no cards written, a slip shows only as a jump in sizes that otherwise go by ones."""
    sized = [row for row in rows if row.size]
    sizes = [row.size or 0 for row in sized]
    jumps = [abs(a - b) > 1 for a, b in pairwise(sizes)]
    if jumps.count(False) < max(2, jumps.count(True)):
        return set()
    odd = {
        i
        for i in range(1, len(sizes) - 1)
        if (jumps[i - 1] or jumps[i]) and abs(sizes[i - 1] - sizes[i + 1]) <= 2
    }
    ends = (0, 1, jumps[0]), (len(sizes) - 1, len(sizes) - 2, jumps[-1])
    odd |= {end for end, neighbour, jump in ends if jump and neighbour not in odd}
    return {sized[i].number for i in odd if sized[i].cards is None}
