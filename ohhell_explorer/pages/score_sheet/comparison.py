"""A sheet's verdict, beside what other scoring would have made of it."""

from dataclasses import replace

from ohhell_explorer.drawing.charts.figures import chart
from ohhell_explorer.drawing.charts.standings import sheet_totals_chart
from ohhell_explorer.drawing.controls import fold, grid, link, row, select, switch
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import scheme_picker
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import listed, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import SCORING
from ohhell_explorer.sheets.leaders import scheme_name
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.verdicts import Verdict, alone
from ohhell_explorer.teaching.rules.editing import chosen_scheme
from ohhell_explorer.teaching.rules.saved import SavedRules, choice_of, is_own

from .column_roles import ask_roles
from .model import ScoreSheetModel
from .sheet_table import by_seat, name_cells, total_cells


def verdict_banner(verdict: Verdict, reveal: bool) -> Html:
    return el(
        ".sheet-verdict",
        el("h2", alone(verdict.result)),
        verdict.doubt and el("p.doubt", alone(verdict.doubt)),
        verdict.ending and el("p", verdict.ending),
        verdict.otherwise and el("p", alone(verdict.otherwise)),
        role="status",
        data_reveal="verdict" if reveal else None,
    )


def verdict_against(sheet: Sheet, choice: str | None, saved: SavedRules) -> Verdict:
    other = saved.named_scheme(chosen_scheme(choice)) if choice else None
    if saved.name_of(sheet.rules.scoring):
        sheet = replace(sheet, rules=saved.named_rules(sheet.rules))
    if other and sheet.problems_under(other):  # it is asked about, and nothing stands in for it
        return replace(sheet.verdict(), otherwise="", other=None, hands=())
    return sheet.verdict(other=other if other and sheet.can_score(other) else None)


def compared(model: ScoreSheetModel, verdict: Verdict, frame: Frame) -> Content:
    """The totals under both schemes, and the hands that decided the game."""
    sheet, saved = model.open_editor.sheet, frame.saved_rules
    scoring = sheet.scheme()
    offers = {scheme: name for name, scheme in SCHEMES.items()}
    if sheet.own and sheet.own.scoring and is_own(sheet.own.scoring):
        offers[sheet.own.scoring] = tr("the sheet’s formula")
    if verdict.other:
        offers[verdict.other] = scheme_name(verdict.other)
    offers |= saved.names(Scoring)
    waiting = {s: found for s in offers if (found := sheet.problems_under(s))}
    others: dict[str | None, str] = {
        choice_of(scheme): name
        for scheme, name in offers.items()
        if scheme != scoring and (scheme in waiting or sheet.can_score(scheme))
    }
    chosen = choice_of(verdict.other) if verdict.other else model.other
    choices = others if chosen in others else {None: tr("choose one"), **others}
    pickers = row(
        scoring is not None and scheme_picker(scoring, saved, "set_rule", label=tr("Your scoring")),
        bool(others) and select(tr("Compare with"), choices, chosen, "compare"),
    )
    schemes = [scoring, *filter(None, [verdict.other])]
    columns = [total_cells(sheet, scheme) for scheme in schemes]
    totals = list(sheet.totals().values())
    lines: list[list[Content]] = [
        [el("bdi.whole", sheet.players[seat]), *(column[seat] for column in columns)]
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]
    decided = bool(verdict.hands) and (
        el(
            "h3",
            tr("The hands that decided it")
            if verdict.hands[1:]
            else tr("The hand that decided it"),
        ),
        el("ul.deciders", (el("li", str(hand)) for hand in verdict.hands)),
    )
    names = {each: (each and saved.name_of(each)) or scheme_name(each) for each in schemes}
    return (
        _own_scores(sheet, frame),
        el(".sheet-pickers", pickers),
        grid(tr("Totals"), [tr("Player"), *map(names.get, schemes)], lines),
        _head_start(sheet),
        bool(waiting)
        and (
            el("p", tr("No totals yet under {schemes}.", schemes=listed(map(offers.get, waiting)))),
            ask_roles(model, next(iter(waiting.values())), frame),
        ),
        decided,
        verdict.other is not None
        and el(
            "p",
            tr(
                "These are the same bids, rescored. "
                "Under other scoring, people might have bid otherwise."
            ),
        ),
        (
            el("p.sheet-hint", _labelled(names[each], scoring_rule(each)))
            for each in schemes
            if each and not (sheet.own and each == sheet.own.scoring)
        ),
    )


def _own_scores(sheet: Sheet, frame: Frame) -> Content:
    """The formula that the sheet's own scores follow, and whether they are what is counted."""
    if (own := sheet.own) is None:
        return None
    choice = (sheet.is_as_written or not own.count) and switch(
        tr("Count the scores as written"), own.count, do("count_own", not own.count)
    )
    formula: Content = None
    if own.scoring:
        lab = frame.links.to(SCORING, to_record(sheet.rules.replace(scoring=own.scoring)))
        words = _labelled(tr("The sheet’s formula"), scoring_rule(own.scoring))
        formula = el("p.sheet-formula", words, " ", link(tr("Try it in the scoring lab"), lab))
    return formula, choice, frame.said_at("count_own")


def _labelled(label: str, text: str) -> str:
    return tr("{label}: {value}", label=el("b", label), value=text)


def races(sheet: Sheet, verdict: Verdict, saved: SavedRules) -> list[Html]:
    """The race under each of the two schemes."""
    return [
        chart(*sheet_totals_chart(sheet, scheme and saved.named_scheme(scheme)))
        for scheme in (sheet.scheme(), *filter(None, [verdict.other]))
    ]


def every_scheme(sheet: Sheet) -> Content:
    able = {name: scheme for name, scheme in SCHEMES.items() if sheet.can_score(scheme)}
    if not able:
        return None
    lines = [[name, *total_cells(sheet, scheme)] for name, scheme in able.items()]
    heads = [tr("Scheme"), *name_cells(sheet)]
    table = grid(tr("Totals under every scheme"), heads, lines)
    table = by_seat(sheet, ".by-seat.schemes", table)
    return fold(tr("Totals under every scheme"), table, _head_start(sheet), key="every-scheme")


def _head_start(sheet: Sheet) -> Content:
    if sheet.rules.lives is None:
        return None
    start = tr(
        "Every total starts from {lives}, the lives that each player began with.",
        lives=sheet.rules.lives,
    )
    return el("p.sheet-hint", start)
