"""A score sheet on the page: its hands, its verdict and its charts."""

from collections.abc import Sequence
from dataclasses import replace

from ohhell_explorer.drawing.boards import tick
from ohhell_explorer.drawing.charts.figures import chart
from ohhell_explorer.drawing.charts.standings import sheet_race
from ohhell_explorer.drawing.controls import button, fold, grid, link, notice, row, select, switch
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.names import ROW_LETTERS, name_tag, short_names
from ohhell_explorer.drawing.rules_form import scheme_picker
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.words import capital, signed
from ohhell_explorer.i18n import listed, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import SCORING
from ohhell_explorer.sheets.own_scores import note_on
from ohhell_explorer.sheets.rows import Entry, Finding, Row, with_sign
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.verdicts import CAVEAT, Verdict, scheme_name
from ohhell_explorer.teaching.rules.editing import chosen_scheme
from ohhell_explorer.teaching.rules.rule_card import scoring_rule
from ohhell_explorer.teaching.rules.saved import SavedRules, choice_of, is_own

from .column_roles import ask_roles
from .model import ScoreSheetModel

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
        lines.append(["Total", *_totals(sheet, None)])
    heads = ["Hand", *_names(sheet)]
    return _by_seat(sheet, ".by-seat.sheet-grid", grid("Score sheet", heads, lines))


def _names(sheet: Sheet) -> list[Html]:
    if len(sheet.players) <= ROOMY:
        return [el("bdi.whole", name) for name in sheet.players]
    if len(sheet.players) * max(map(len, sheet.players)) > ROW_LETTERS:
        return [el("bdi.upright", name) for name in short_names(sheet.players, UPRIGHT_LETTERS)]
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


def _cell(hand: Row, entry: Entry, total: float | None, wrong: bool, slip: float | None) -> Html:
    """`slip` is a score or total that was written wrongly."""
    extra = bool(entry.extra) and el("small.extra", with_sign(entry.extra))
    content: Content
    if entry.is_away:
        content = total is not None and bool(extra) and el("b", signed(total)), el("small", "away")
    elif not hand.is_played:
        bid = signed(entry.bid) if isinstance(entry.bid, int) else "?"
        content = entry.bid is not None and el("small", f"bid {bid}")
    elif total is None:
        content = wrong and el("b", "!"), el("span.unsummed", entry.in_brief)
    else:
        made = entry.is_made is not None and tick(entry.is_made)
        content = el("b", signed(total), made), el("small", entry.in_brief)
    content = content, extra, slip is not None and el("small.extra", f"wrote {signed(slip)}")
    wrong = wrong or slip is not None
    return el(".entry", content, data_do=do("correct", hand.number), classes={"wrong": wrong})


def _totals(sheet: Sheet, scoring: Scoring | None) -> list[Html]:
    totals = sheet.running_totals(scoring)[-1]
    top = sum(sheet.leaders(totals), ()) if sheet.played else ()
    return [_points(total, seat in top) for seat, total in enumerate(totals)]


def _points(total: float, wins: bool) -> Html:
    spoken = wins and el("span.unseen", " (top)")
    return el("span.sheet-points", signed(total), spoken, classes={"top": wins})


def problems(sheet: Sheet) -> Content:
    return _first_few([notice(str(problem), "problem") for problem in sheet.problems])


def notes(sheet: Sheet, found: Sequence[Finding]) -> Content:
    """One that doubts a cell in a hand leads to that cell."""
    doubts = {note_on(each, sheet.players) for each in sheet.differences if each.hand is not None}
    return _first_few(
        [
            el(".sheet-offer", notice(str(note)), button("Correct it", do("correct", note.hand)))
            if note in doubts
            else notice(str(note))
            for note in found
        ]
    )


def _first_few(shown: list[Html]) -> Content:
    rest = shown[FINDINGS_SHOWN:]
    return shown[:FINDINGS_SHOWN], bool(rest) and fold(f"{len(rest)} more", rest)


def verdict_banner(verdict: Verdict, reveal: bool) -> Html:
    return el(
        ".sheet-verdict",
        el("h2", verdict.result, "."),
        verdict.doubt and el("p.doubt", capital(verdict.doubt), "."),
        verdict.ending and el("p", verdict.ending),
        verdict.otherwise and el("p", capital(verdict.otherwise), "."),
        role="status",
        data_reveal="verdict" if reveal else None,
    )


def verdict_against(sheet: Sheet, choice: str | None, shelf: SavedRules) -> Verdict:
    other = shelf.named_scheme(chosen_scheme(choice)) if choice else None
    if shelf.name_of(sheet.rules.scoring):
        sheet = replace(sheet, rules=shelf.named_rules(sheet.rules))
    if other and sheet.problems_under(other):  # it is asked about, and nothing stands in for it
        return replace(sheet.verdict(), otherwise="", other=None, hands=())
    return sheet.verdict(other=other if other and sheet.can_score(other) else None)


def comparison(book: ScoreSheetModel, verdict: Verdict, frame: Frame) -> Content:
    """The totals under both schemes, and the hands that decided the game."""
    sheet, shelf = book.kept.sheet, frame.shelf
    scoring = sheet.scheme()
    offers = {scheme: name for name, scheme in SCHEMES.items()}
    if sheet.own and sheet.own.scoring and is_own(sheet.own.scoring):
        offers[sheet.own.scoring] = "the sheet’s formula"
    if verdict.other:
        offers[verdict.other] = scheme_name(verdict.other)
    offers |= shelf.names(Scoring)
    waiting = {s: found for s in offers if (found := sheet.problems_under(s))}
    others: dict[str | None, str] = {
        choice_of(scheme): name
        for scheme, name in offers.items()
        if scheme != scoring and (scheme in waiting or sheet.can_score(scheme))
    }
    chosen = choice_of(verdict.other) if verdict.other else book.other
    choices = others if chosen in others else {None: "choose one", **others}
    pickers = row(
        scoring is not None and scheme_picker(scoring, shelf, "set_rule", label="Your scoring"),
        bool(others) and select("Compare with", choices, chosen, "compare"),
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
    names = {each: (each and shelf.name_of(each)) or scheme_name(each) for each in schemes}
    return (
        _own_scores(sheet, frame),
        el(".sheet-pickers", pickers),
        grid("Totals", ["Player", *map(names.get, schemes)], lines),
        _head_start(sheet),
        bool(waiting)
        and (
            el("p", tr("No totals yet under {schemes}.", schemes=listed(map(offers.get, waiting)))),
            ask_roles(book, next(iter(waiting.values())), frame),
        ),
        decided,
        verdict.other is not None and el("p", CAVEAT),
        (
            el("p.sheet-hint", el("b", names[each], ": "), scoring_rule(each))
            for each in schemes
            if each and not (sheet.own and each == sheet.own.scoring)
        ),
    )


def _own_scores(sheet: Sheet, frame: Frame) -> Content:
    """The formula that the sheet's own scores follow, and whether they are what is counted."""
    if (own := sheet.own) is None:
        return None
    choice = (sheet.is_as_written or not own.count) and switch(
        "Count the scores as written", own.count, do("count_own", not own.count)
    )
    formula: Content = None
    if own.scoring:
        lab = frame.links.to(SCORING, to_record(sheet.rules.replace(scoring=own.scoring)))
        words = el("b", "The sheet’s formula: "), scoring_rule(own.scoring)
        formula = el("p.sheet-formula", words, " ", link("Try it in the scoring lab", lab))
    return formula, choice, frame.said_at("count_own")


def races(sheet: Sheet, verdict: Verdict, shelf: SavedRules) -> list[Html]:
    """The race under each of the two schemes."""
    return [
        chart(*sheet_race(sheet, scheme and shelf.named_scheme(scheme)))
        for scheme in (sheet.scheme(), *filter(None, [verdict.other]))
    ]


def every_scheme(sheet: Sheet) -> Content:
    able = {name: scheme for name, scheme in SCHEMES.items() if sheet.can_score(scheme)}
    if not able:
        return None
    lines = [[name, *_totals(sheet, scheme)] for name, scheme in able.items()]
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
