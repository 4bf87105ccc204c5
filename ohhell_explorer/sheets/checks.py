"""Problems, which stop a sheet from being totalled, and notes, which do not."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.engine.words import capital, counted, listed, signed, whom, whose

from .cells import MISSED, UNKNOWN, UNTOLD, Count
from .rows import Finding, Row, hands_named, with_sign


def find_problems(players: Sequence[str], rows: Sequence[Row]) -> Iterator[Finding]:
    last_played = max((row.number for row in rows if row.is_played), default=-1)
    odd = _odd_sizes([row for row in rows if row.is_played])
    for row in rows:
        found = list(row_problems(players, row))
        if not found and not row.is_played and row.number < last_played:
            found = [_about(row, "no tricks are written, though later hands have been played")]
        if not found and row.number in odd:
            fault = (
                f"the tricks add up to {row.size}, which is out of step with the other hands. "
                "Correct the tricks, or write down how many cards were dealt"
            )
            found = [_about(row, fault)]
        yield from found


def row_problems(players: Sequence[str], row: Row) -> Iterator[Finding]:
    """What is wrong with one hand, taken alone."""
    if isinstance(row.cards, str) or not (row.cards is None or 1 <= row.cards <= MAX_CARDS):
        fault = f"the cards each must be a number from 1 to {MAX_CARDS}, not {quoted(row.cards)}"
        yield _about(row, fault)
        return
    most = row.cards or MAX_CARDS
    faults = [
        _about(row, why, name)
        for name, entry in zip(players, row.entries, strict=True)
        for count, what in ((entry.bid, "bid"), (entry.tricks, "tricks"))
        if not (entry.is_away and entry.tricks is None)
        if (why := _impossible(name, count, what, row, most))
    ]
    if row.playing < 2:
        faults.append(_about(row, "a hand needs at least two players"))
    yield from faults
    if faults or not row.is_played:
        return
    taken = sum(row.tricks)
    playing = [(name, e) for name, e in zip(players, row.entries, strict=True) if not e.is_away]
    untold = [(name, entry) for name, entry in playing if not isinstance(entry.tricks, int)]
    if row.cards is not None and (taken > row.cards or (taken < row.cards and not untold)):
        each = listed(f"{name} {entry.tricks}" for name, entry in playing)
        yield _about(row, f"the tricks add up to {taken}, but there {_were(row.cards)} ({each})")
    elif untold:
        name, entry = untold[0]
        if len(untold) == 1 and entry.tricks == MISSED and entry.bid == (row.cards or -1) - taken:
            yield _about(
                row, f"{whom(name)} missed, but the others’ tricks leave just the bid", name
            )
    elif not 1 <= taken <= MAX_CARDS:
        yield _about(row, f"the tricks add up to {taken}, but a hand has from 1 to {MAX_CARDS}")
    else:
        for (name, _), bid in zip(playing, row.bids, strict=True):
            if bid > taken:
                yield _about(row, f"{whom(name)} bid {bid}, but the tricks add up to {taken}", name)


def _impossible(name: str, count: Count, what: str, row: Row, most: int) -> str | None:
    if count is None:
        missing = f"{whose(name)} {what} {'is' if what == 'bid' else 'are'} missing"
        return missing if row.is_played else None
    if what == "tricks" and count in UNTOLD:
        return None
    if isinstance(count, str):
        return f"{whose(name)} {what} must be a whole number, not {quoted(count)}"
    did = f"bid {signed(count)}" if what == "bid" else f"took {counted(count, 'trick')}"
    if count < 0:
        return f"{whom(name)} {did}, but the least is 0"
    if count > most:
        limit = f"there {_were(most, 'only ')}" if row.cards else "no hand is so long"
        return f"{whom(name)} {did}, but {limit}"
    return None


def _were(cards: int, only: str = "") -> str:
    return f"{'was' if cards == 1 else 'were'} {only}{cards} to win"


def _about(row: Row, fault: str, player: str | None = None) -> Finding:
    return Finding(f"Hand {row.number}: {fault}.", row.number, player)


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


def find_notes(
    rules: Rules, players: Sequence[str], rows: Sequence[Row], unscored: Row | None
) -> Iterator[Finding]:
    played = [row for row in rows if row.is_played]
    yield from _comings_and_goings(players, played)
    if untold := [row.number for row in played if len(row.tricks) < row.playing]:
        where = "" if len(untold) == len(played) else f" for {hands_named(untold)}"
        known = all(entry.tricks != UNKNOWN for row in played for entry in row.entries)
        can = "only by schemes that do not need the size of a miss" if known else "by no scheme"
        yield Finding(
            f"The sheet does not give all the tricks{where}, so it can be rescored {can}."
        )
    if unsized := [row.number for row in played if row.cards is None and row.size]:
        where = "" if len(unsized) == len(played) else f" for {hands_named(unsized)}"
        yield Finding(
            f"The sheet does not say how many cards were dealt{where}, so the tricks taken stand "
            "in for that, and a small slip in them cannot be seen."
        )
    for before, after in pairwise([0, *(row.number for row in rows)]):
        if after - before > 1:
            gap = range(before + 1, after)
            yield Finding(f"The sheet has no {hands_named(gap)}.")
    if level := [row.number for row in rows if breaks_hook(rules, row)]:
        yield Finding(
            f"In {hands_named(level)} the bids add up to the tricks, which the hook forbids. "
            "They are scored as they stand.",
            level[0],
        )
    for playing, cards in sorted({(row.playing, row.size or 1) for row in played}, reverse=True):
        try:
            rules.check_table(playing, cards)
        except OhHellError:
            table = f"{playing} players with {counted(cards, 'card')} each"
            yield Finding(f"This is not the usual table ({table}), but it is scored all the same.")
            break
    if unscored:
        text = f"Hand {unscored.number} was still being written, so it is not counted yet."
        yield Finding(text, unscored.number)
        rows = [row for row in rows if row.number != unscored.number]
    if waiting := [row.number for row in rows if row.bids and not row.is_played]:
        has, it = ("have", "they are") if len(waiting) > 1 else ("has", "it is")
        text = f"{capital(hands_named(waiting))} {has} bids but no tricks, so {it} not counted yet."
        yield Finding(text, waiting[0])
    if owed := [r.number for r in rows if not r.is_played and any(e.extra for e in r.entries)]:
        yield Finding(f"Penalties and bonuses in {hands_named(owed)} are not counted yet.")


def _comings_and_goings(players: Sequence[str], played: Sequence[Row]) -> Iterator[Finding]:
    for seat, name in enumerate(players):
        if away := [row.number for row in played if row.entries[seat].is_away]:
            yield Finding(f"{capital(whom(name))} did not play {hands_named(away)}.", away[0], name)
        extras = [
            f"{with_sign(extra)} in hand {row.number}"
            for row in played
            if (extra := row.entries[seat].extra)
        ]
        if extras:
            text = f"{whose(name)} penalties and bonuses count as written: {listed(extras)}."
            yield Finding(capital(text))


def breaks_hook(rules: Rules, row: Row) -> bool:
    """Whoever dealt: the last bid is barred exactly when any of them would be."""
    if not row.size or len(row.bids) < max(1, row.playing):
        return False
    return rules.barred_bid(row.size, row.bids[:-1]) == row.bids[-1]
