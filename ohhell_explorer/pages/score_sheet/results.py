"""A score sheet on the page: its hands, its verdict and its charts."""

from collections.abc import Sequence

from ohhell_explorer.drawing.boards import tick
from ohhell_explorer.drawing.charts import chart
from ohhell_explorer.drawing.controls import button, fold, grid, notice, row, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.names import name_tag
from ohhell_explorer.drawing.rules_form import scheme_picker
from ohhell_explorer.drawing.standing_charts import sheet_race
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.words import capital, signed
from ohhell_explorer.sheets.rows import Entry, Finding, Row
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.verdicts import CAVEAT, Verdict, scheme_name
from ohhell_explorer.teaching.house_rules import chosen_scheme
from ohhell_explorer.teaching.rule_card import scoring_rule
from ohhell_explorer.teaching.shelf import Shelf, choice_of, id_of, is_own

FINDINGS_SHOWN = 3
ROOMY = 3  # up to so many columns have room on a phone for whole names


def sheet_grid(sheet: Sheet, open_hand: int | None) -> Html:
    """Every hand, with a button to correct it. There are no totals while there are problems."""
    after = [] if sheet.problems else sheet.running_totals()[1:]
    totals = dict(zip((hand.number for hand in sheet.played), after, strict=False))
    faults = {(problem.hand, problem.player) for problem in sheet.problems}
    lines: list[list[Content]] = []
    for hand in sheet.rows:
        cells = [
            _cell(hand, entry, totals[hand.number][seat] if hand.number in totals else None, wrong)
            for seat, (name, entry) in enumerate(zip(sheet.players, hand.entries, strict=True))
            for wrong in [bool(faults & {(hand.number, name), (hand.number, None)})]
        ]
        lines.append([_hand_button(hand, hand.number == open_hand, sheet.uncounted), *cells])
    if totals:
        lines.append(["Total", *_totals(sheet, sheet.rules.scoring)])
    heads = ["Hand", *_names(sheet)]
    return _by_seat(sheet, ".by-seat.sheet-grid", grid("Score sheet", heads, lines))


def _names(sheet: Sheet) -> list[Html]:
    if len(sheet.players) <= ROOMY:
        return [el("bdi.whole", name) for name in sheet.players]
    return [name_tag(name, sheet.players) for name in sheet.players]


def _hand_button(hand: Row, is_open: bool, uncounted: Sequence[int]) -> Html:
    counts = hand.number not in uncounted
    number = el("span" if counts else "s", hand.number)
    return button(
        [number, hand.size and el("small", f"{hand.size} each")],
        do("correct", hand.number),
        aria_label=f"Correct hand {hand.number}",
        aria_description=None if counts else "Not counted",
        aria_current=is_open or None,
    )


def _cell(hand: Row, entry: Entry, total: int | None, wrong: bool) -> Html:
    bid, took = (signed(n) if isinstance(n, int) else "?" for n in (entry.bid, entry.tricks))
    content: Content
    if not hand.is_played:
        content = entry.bid is not None and el("small", f"bid {bid}")
    elif total is None:
        content = wrong and el("b", "!"), el("span.unsummed", f"{took} of {bid}")
    else:
        made = tick(entry.bid == entry.tricks)
        content = el("b", signed(total), made), el("small", f"{took} of {bid}")
    return el(".entry", content, data_do=do("correct", hand.number), classes={"wrong": wrong})


def _totals(sheet: Sheet, scoring: Scoring) -> list[Html]:
    winners = sheet.winners(scoring)
    return [_points(total, name in winners) for name, total in sheet.totals(scoring).items()]


def _points(total: int, wins: bool) -> Html:
    spoken = wins and el("span.unseen", " (top)")
    return el("span.sheet-points", signed(total), spoken, classes={"top": wins})


def findings(found: Sequence[Finding], tone: str) -> Content:
    shown = [notice(str(finding), tone) for finding in found]
    rest = shown[FINDINGS_SHOWN:]
    return shown[:FINDINGS_SHOWN], bool(rest) and fold(f"{len(rest)} more", rest)


def verdict_banner(verdict: Verdict, reveal: bool) -> Html:
    return el(
        ".sheet-verdict",
        el("h2", verdict.result, "."),
        verdict.ending and el("p", verdict.ending),
        el("p", capital(verdict.otherwise), "."),
        role="status",
        data_reveal="verdict" if reveal else None,
    )


def verdict_against(sheet: Sheet, choice: str | None) -> Verdict:
    other = chosen_scheme(choice) if choice else None
    # A verdict would call both of them "your own scoring".
    both_own = other and is_own(other) and is_own(sheet.rules.scoring)
    return sheet.verdict(other=None if both_own else other)


def comparison(sheet: Sheet, verdict: Verdict, shelf: Shelf) -> Content:
    """The totals under both schemes, and the hands that decided the game."""
    scoring = sheet.rules.scoring
    others: dict[str | None, str] = {
        name: name for name, scheme in SCHEMES.items() if scheme != scoring
    }
    if not is_own(scoring):
        others |= {id_of(scheme): name for scheme, name in shelf.names(Scoring).items()}
    if verdict.other and is_own(verdict.other):  # it may have been removed since
        others.setdefault(id_of(verdict.other), scheme_name(verdict.other))
    choices = others if verdict.other else {None: "choose one", **others}
    pickers = row(
        scheme_picker(scoring, shelf, "set_rule", label="Your scoring"),
        select("Compare with", choices, verdict.other and choice_of(verdict.other), "compare"),
    )
    schemes = [scoring, *filter(None, [verdict.other])]
    columns = [_totals(sheet, scheme) for scheme in schemes]
    totals = list(sheet.totals().values())
    lines: list[list[Content]] = [
        [el("bdi.whole", sheet.players[seat]), *(column[seat] for column in columns)]
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]
    decided = bool(verdict.hands) and (
        el("h3", "The hands that decided it" if verdict.hands[1:] else "The hand that decided it"),
        el("ul.deciders", (el("li", str(hand)) for hand in verdict.hands)),
    )
    names = {scheme: shelf.name_of(scheme) or scheme_name(scheme) for scheme in schemes}
    return (
        el(".sheet-pickers", pickers),
        grid("Totals", ["Player", *map(names.get, schemes)], lines),
        _head_start(sheet),
        decided,
        el("p", CAVEAT),
        (el("p.sheet-hint", el("b", names[each], ": "), scoring_rule(each)) for each in schemes),
    )


def races(sheet: Sheet, verdict: Verdict) -> list[Html]:
    """The race under each of the two schemes."""
    return [
        chart(*sheet_race(sheet, scheme))
        for scheme in filter(None, [sheet.rules.scoring, verdict.other])
    ]


def every_scheme(sheet: Sheet) -> Html:
    lines = [[name, *_totals(sheet, scheme)] for name, scheme in SCHEMES.items()]
    heads = ["Scheme", *_names(sheet)]
    table = grid("Totals under every scheme", heads, lines)
    by_seat = _by_seat(sheet, ".by-seat.schemes", table)
    return fold("Totals under every scheme", by_seat, _head_start(sheet))


def _head_start(sheet: Sheet) -> Content:
    if sheet.rules.lives is None:
        return None
    start = f"Every total starts from {sheet.rules.lives}, the lives that each player began with."
    return el("p.sheet-hint", start)


def _by_seat(sheet: Sheet, selector: str, table: Html) -> Html:
    """A table with a column for each player, which the style sheet fits to a phone."""
    return el(selector, table, style=f"--seats:{len(sheet.players)}")
