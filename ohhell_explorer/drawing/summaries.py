"""How rules and results show in a notebook: HTML that needs no style, since GitHub strips it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import (
    ngettext,
    number,
    pgettext,
    sentences,
    tr,
)
from ohhell_explorer.teaching.coaching import (
    chance_label,
    chance_of,
    margins_of,
    move_name,
    review_figures,
    share_margin,
    solution_in_words,
)
from ohhell_explorer.teaching.rules.rule_card import TOPICS, rules_by_topic, scoring_rule, title_of
from ohhell_explorer.teaching.title import titled

from .html import Content, Html, el

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice
    from ohhell_explorer.analysis.coach.review import Review
    from ohhell_explorer.analysis.estimates import Estimate
    from ohhell_explorer.analysis.exact.solver import Solution
    from ohhell_explorer.analysis.simulation.comparison import Comparison
    from ohhell_explorer.sheets.rows import Row
    from ohhell_explorer.sheets.sheet import Sheet

CARDS = 3  # the size of hand that stands for a scoring scheme
MOST_PROBLEMS = 10


def rules_html(rules: Rules) -> str:
    topics = (
        el("li", _heading(TOPICS[topic]), " ", text)
        for topic, text in rules_by_topic(rules).items()
    )
    return _summary(title_of(rules), None, el("ul", topics))


def scoring_html(scoring: Scoring) -> str:
    counts = range(CARDS + 1)
    rows = (
        [
            pgettext("past tense", "Bid {bid}", bid=bid),
            *(_bold(number(scoring.score(bid, t, CARDS)), t == bid) for t in counts),
        ]
        for bid in counts
    )
    name = (
        tr("Your own scoring")
        if scoring.name == "custom"
        else tr("“{scheme}” scoring", scheme=scoring.name)
    )
    heads = [
        ngettext("With {count} card", "With {count} cards", CARDS),
        *(tr("Took {tricks}", tricks=tricks) for tricks in counts),
    ]
    return _summary(scoring.title or name, scoring_rule(scoring), _table(heads, rows))


def sheet_html(sheet: Sheet) -> str:
    title = ngettext(
        "Score sheet, {count} hand played", "Score sheet, {count} hands played", len(sheet.played)
    )
    if sheet.problems:
        refusal = ngettext(
            "It has {count} problem to correct before it can be totalled.",
            "It has {count} problems to correct before it can be totalled.",
            len(sheet.problems),
        )
        problems = el("ul", (el("li", str(each)) for each in sheet.problems[:MOST_PROBLEMS]))
        return _summary(title, refusal, problems)
    running = sheet.running_totals()
    rows = [_sheet_row(*hand) for hand in zip(sheet.played, running[1:], strict=True)]
    rows.append([tr("Total"), "", *(el("b", number(total)) for total in running[-1])])
    key = tr("Running totals, with tricks taken of those bid.") if sheet.played else None
    return _summary(title, key, _table([tr("Hand"), tr("Cards"), *sheet.players], rows))


def _sheet_row(row: Row, totals: Sequence[float]) -> list[Content]:
    results = zip(totals, row.entries, strict=True)
    cells = ([number(total), " ", el("small", f"({entry.in_brief})")] for total, entry in results)
    return [row.number, row.size, *cells]


def solution_html(solution: Solution) -> str:
    counts = range(solution.hand.cards + 1)
    rows = (
        [label, *(el("b", tr("yes")) if tricks in found else tr("no") for tricks in counts)]
        for label, found in (
            (tr("Possible"), solution.possible),
            (tr("Can be forced"), solution.guaranteed),
        )
    )
    return _summary(
        tr("With every card face up"),
        solution_in_words(solution),
        _table([tr("Tricks"), *counts], rows),
    )


def advice_html(advice: Advice) -> str:
    rows = []
    for option in advice.options:
        name = move_name(advice.view, option.move)
        of_chance, of_score = margins_of(advice, option)
        chance = chance_of(advice, option) + of_chance
        score = number(option.expected_score, 1) + of_score
        best = option.move == advice.move
        rows.append([_bold(text, best) for text in (f"★ {name}" if best else name, chance, score)])
    table = _table([tr("Move"), tr("Makes the bid"), tr("Expected points")], rows)
    return _summary(move_name(advice.view, advice.move), advice.reason, table)


def review_html(review: Review) -> str:
    items = [el("li", _bold(each.sentence, each.is_mistake)) for each in review.decisions]
    figures = review_figures(review)
    table = bool(figures) and _table(["", tr("Points")], figures)
    return _summary(tr("Review"), review.summary, bool(items) and el("ul", items), table)


def comparison_html(comparison: Comparison) -> str:
    # It brings NumPy, which rules and sheets do without.
    from ohhell_explorer.teaching.scheme_findings import lengths_note, provenance

    played = comparison.experiment
    heads, *columns = (
        [
            tr("Scheme"),
            tr("Mean total"),
            tr("Bids made"),
            tr("Bids of zero"),
            tr("Games tied"),
            tr("Skill wins"),
        ],
        played.line_up.names,
        [f"{number(t.value, 1)} ± {number(t.margin, 1)}" for t in played.usual_totals],
        [_share(habits.made) for habits in played.habits],
        [_share(habits.zero) for habits in played.habits],
        [_share(ties) for ties in played.ties],
        [_share(wins) for wins in played.better_wins],
    )
    table = _table(heads, zip(*columns, strict=True))
    note = el("p", el("small", sentences(lengths_note(played), provenance(played))))
    return _summary(tr("Scoring schemes, compared on the same deals"), None, table, note)


def _share(share: Estimate) -> str:
    return chance_label(share.value) + share_margin(share.margin)


def _bold(text: str, wanted: bool) -> Content:
    return el("b", text) if wanted else text


def _table(heads: Sequence[Content], rows: Iterable[Sequence[Content]]) -> Html:
    body = (
        el("tr", el("th", head, scope="row"), (el("td", cell) for cell in cells))
        for head, *cells in rows
    )
    top = el("tr", (el("th", head, scope="col") for head in heads))
    return el("table", el("thead", top), el("tbody", body))


def _heading(title: str) -> Html:
    return el("b", pgettext("a heading that starts a paragraph", "{title}.", title=title))


def _summary(title: str, sentence: str | None, *details: Content) -> str:
    lead = el("p", _heading(title), sentence and (" ", sentence))
    # MathJax would read a name between two dollar signs as a formula.
    return titled(el("div.tex2jax_ignore.mathjax_ignore", lead, details))
