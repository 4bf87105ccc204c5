"""A score sheet on the page: its hands, its problems and its notes."""

from collections.abc import Sequence

from ohhell_explorer.drawing.boards import tick
from ohhell_explorer.drawing.controls import button, fold, grid, notice
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.names import ROW_LETTERS, name_tag, short_names
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import (
    ngettext,
    number,
    tr,
)
from ohhell_explorer.sheets.rows import Entry, Row
from ohhell_explorer.sheets.sheet import Sheet

FINDINGS_SHOWN = 3
ROOMY = 3  # up to so many columns have room on a phone for whole names
UPRIGHT_LETTERS = 16


def sheet_grid(sheet: Sheet, open_hand: int | None) -> Html:
    """Every hand, with a button to correct it. There are no totals while there are problems."""
    after = [] if sheet.problems else sheet.running_totals()[1:]
    totals = dict(zip((hand.number for hand in sheet.played), after, strict=False))
    faults = {(problem.hand, problem.player) for problem in sheet.problems}
    slips = {(each.hand, each.seat): each.written for each in sheet.differences if each.is_slip}
    lines: list[list[Content]] = []
    for hand in sheet.rows:
        cells = [
            _cell(hand, entry, total, wrong, slips.get((hand.number, seat)))
            for seat, (name, entry) in enumerate(zip(sheet.players, hand.entries, strict=True))
            for total in [totals[hand.number][seat] if hand.number in totals else None]
            for wrong in [bool(faults & {(hand.number, name), (hand.number, None)})]
        ]
        lines.append([_hand_button(hand, hand.number == open_hand, sheet.uncounted), *cells])
    if totals:
        lines.append([tr("Total"), *total_cells(sheet, None)])
    heads = [tr("Hand"), *name_cells(sheet)]
    return by_seat(sheet, ".by-seat.sheet-grid", grid(tr("Score sheet"), heads, lines))


def name_cells(sheet: Sheet) -> list[Html]:
    if len(sheet.players) <= ROOMY:
        return [el("bdi.whole", name) for name in sheet.players]
    if len(sheet.players) * max(map(len, sheet.players)) > ROW_LETTERS:
        return [el("bdi.upright", name) for name in short_names(sheet.players, UPRIGHT_LETTERS)]
    return [name_tag(name, sheet.players) for name in sheet.players]


def _hand_button(hand: Row, is_open: bool, uncounted: Sequence[int]) -> Html:
    counts = hand.number not in uncounted
    shown = el("span" if counts else "s", hand.number)
    return button(
        [shown, hand.size and el("small", tr("{cards} each", cards=hand.size))],
        do("correct", hand.number),
        aria_label=tr("Correct hand {hand}", hand=hand.number),
        aria_description=None if counts else tr("Not counted"),
        aria_current=is_open or None,
    )


def _cell(hand: Row, entry: Entry, total: float | None, wrong: bool, slip: float | None) -> Html:
    """`slip` is a score or total that was written wrongly."""
    extra = bool(entry.extra) and el("small.extra", number(entry.extra, sign=True))
    content: Content
    if entry.is_away:
        content = (
            total is not None and bool(extra) and el("b", number(total)),
            el("small", tr("away")),
        )
    elif not hand.is_played:
        bid = number(entry.bid) if isinstance(entry.bid, int) else "?"
        content = entry.bid is not None and el("small", tr("bid {bid}", bid=bid))
    elif total is None:
        content = wrong and el("b", "!"), el("span.unsummed", entry.in_brief)
    else:
        made = entry.is_made is not None and tick(entry.is_made)
        content = el("b", number(total), made), el("small", entry.in_brief)
    content = (
        content,
        extra,
        slip is not None and el("small.extra", tr("wrote {number}", number=slip)),
    )
    wrong = wrong or slip is not None
    return el(".entry", content, data_do=do("correct", hand.number), classes={"wrong": wrong})


def total_cells(sheet: Sheet, scoring: Scoring | None) -> list[Html]:
    totals = sheet.running_totals(scoring)[-1]
    top = sum(sheet.leaders(totals), ()) if sheet.played else ()
    return [_points(total, seat in top) for seat, total in enumerate(totals)]


def _points(total: float, wins: bool) -> Html:
    spoken = wins and el("span.visually-hidden", " ", tr("(top)"))
    return el("span.sheet-points", number(total), spoken, classes={"top": wins})


def problems(sheet: Sheet) -> Content:
    return _first_few([notice(str(problem), "problem") for problem in sheet.problems])


def notes(sheet: Sheet) -> Content:
    """One that doubts a cell in a hand leads to that cell. Both results are in the verdict."""
    return _first_few(
        [
            el(
                ".sheet-offer",
                notice(str(note)),
                button(tr("Correct it"), do("correct", note.hand)),
            )
            if note.kind == "cell" and note.hand is not None
            else notice(str(note))
            for note in sheet.notes
            if note.kind != "result"
        ]
    )


def _first_few(shown: list[Html]) -> Content:
    rest = shown[FINDINGS_SHOWN:]
    return shown[:FINDINGS_SHOWN], bool(rest) and fold(
        ngettext("{count} more", "{count} more", len(rest)), rest, key="more-findings"
    )


def by_seat(sheet: Sheet, selector: str, table: Html) -> Html:
    """A table with a column for each player, which the style sheet fits to a phone."""
    return el(selector, table, style=f"--seats:{len(sheet.players)}")
