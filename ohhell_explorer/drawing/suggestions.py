"""Suggestions in a notebook: each in words, and then the figures beside the table's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ohhell_explorer.analysis.simulation.suggestions.report import name_for
from ohhell_explorer.i18n import sentences
from ohhell_explorer.teaching import suggestion_findings as findings

from .html import el
from .summaries import rule_comparison_html

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.suggestions.result import Suggestions


def suggestions_html(result: Suggestions) -> str:
    report = result.report
    picks = (
        el(
            "li",
            el("b", name_for(report.request, pick.rules)),
            el("p", sentences(*findings.changes(report, pick), findings.length(pick))),
            el("p", sentences(*(text for _, text in findings.effects(report, pick)))),
        )
        for pick in report.picks
    )
    words = (
        el("p", findings.verdict(report)),
        el("ol", picks),
        el("p", sentences(findings.cost_of_time(report), findings.search_note(report))),
    )
    return str(el("div", words)) + rule_comparison_html(result.with_own)
