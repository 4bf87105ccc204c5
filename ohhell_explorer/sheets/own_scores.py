"""What is said of a sheet's own scores, and of where they part from their formula or their sums."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.engine.words import counted, signed, whose

from .accounts import LAST_ROW, Account, Difference, OwnScores
from .formulas import Result
from .points import neat
from .rows import Finding, Row, hands_named

MOST_LISTED = 12
RARE = 10  # slips are at most one score in so many


def find_differences(rows: Sequence[Row], accounts: Sequence[Account]) -> list[Difference]:
    """In the order of the sheet. A slip that is carried on to later sums is still one."""
    found = [each for account in accounts for each in account.differences.values()]
    entries = {(row.number, seat): (row, e) for row in rows for seat, e in enumerate(row.entries)}
    results = {at: row.results(e) for at, (row, e) in entries.items() if e.has_points}
    places = [(each.hand or 0, each.seat) for each in found if each.hand is not None]
    agreeing = {result for at, result in results.items() if at not in places}
    hands, alike = Counter(hand for hand, _ in places), Counter(map(results.get, places))

    def is_slip(each: Difference) -> bool:
        if each.hand is None:  # most of the last row adds up
            finals = [LAST_ROW in a.differences for a in accounts if LAST_ROW in a.written]
            return 2 * sum(finals) < len(finals)
        result = results[each.hand, each.seat]
        has_score = each.cell[1] == "total" and entries[each.hand, each.seat][1].score is not None
        # What is common, or strikes a hand twice, or one result twice, may be a house rule.
        is_rare = RARE * len(places) <= len(entries) and hands[each.hand] == alike[result] == 1
        return not each.gain or (is_rare and (has_score or _is_witnessed(result, agreeing)))

    return [replace(d, is_slip=is_slip(d)) for d in sorted(found, key=lambda d: d.cell[0])]


def _is_witnessed(results: tuple[Result, ...], agreeing: set[tuple[Result, ...]]) -> bool:
    """Whether the sheet scores this very result otherwise, so that no formula can give both."""
    if len(results) != 1 or results[0].tricks is None:
        return False
    zeros = sum((Result(0, 0, cards),) in agreeing for cards in range(1, MAX_CARDS + 1))
    return results in agreeing or (results[0][:2] == (0, 0) and zeros > 1)


def note_on(each: Difference, players: Sequence[str]) -> Finding:
    """It names the cell to correct, and the number that would agree with the rest."""
    name, wrong, right = whose(players[each.seat]), signed(each.written), signed(each.right)
    if each.hand is None:
        text = f"The last row gives {name} total as {wrong}, not {right}."
    elif each.cell[1] == "score":
        text = (
            f"Hand {each.hand}: {name} score is written as {wrong}, but the formula gives {right}."
        )
    else:
        before, added = signed(neat(each.before)), neat(each.right - each.before)
        sums = f"{before} {'−' if added < 0 else '+'} {abs(added)}"
        text = f"Hand {each.hand}: {name} total is written as {wrong}, but {sums} is {right}."
    harmless = f" A later total agrees with {right}, so the result is not affected."
    return Finding(text if each.gain else text + harmless, each.hand, players[each.seat])


def describe(own: OwnScores, rows: Sequence[Row], found: Sequence[Difference]) -> Iterator[Finding]:
    slips = sum(each.is_slip for each in found)
    parts = [counted(slips, "slip")] * bool(slips)
    if doubts := len(found) - slips:
        parts.append(f"{counted(doubts, 'number')} that may follow a rule of the table’s own")
    but = f"but for {' and '.join(parts)}" if found else "and add up"
    differs = any(each.gain for each in found) or not own.scoring
    stand = " They count as written." if own.count and differs else ""
    if own.scoring is None:
        sums = f" They add up, {but}." if found else ""
        text = f"follow no formula that could be found.{sums}{stand}"
    elif own.scoring.name == "custom":
        text = f"follow a formula of their own, {but}.{stand} {scoring_rule(own.scoring)}"
    else:
        text = f"follow {own.scoring.name} scoring, {but}.{stand}"
    yield Finding(f"The sheet’s own scores {text}")
    blank = [row.number for row in rows if not any(entry.has_points for entry in row.entries)]
    if own.count and own.scoring is None and 0 < len(blank) < len(rows):
        yield Finding(
            f"No scores are written for {hands_named(blank)}, so none are counted.", blank[0]
        )


def rewards_misses(rows: Sequence[Row], accounts: Sequence[Account]) -> bool:
    """Whether the points are such as a table keeps when the lowest total wins."""
    points: dict[bool | None, list[float]] = {True: [], False: [], None: []}
    for row in rows:
        for entry, account in zip(row.entries, accounts, strict=True):
            points[entry.is_made] += [account.points[row.number] - entry.extra] * entry.has_points
    made, missed = points[True], points[False]
    return bool(made and missed) and max(made) <= min(missed) and max(made) < max(missed)
