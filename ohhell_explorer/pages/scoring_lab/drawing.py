"""The schemes, the table, and the answer to the open question."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.simulation.line_up import USUAL_GAMES, LineUp
from ohhell_explorer.drawing.controls import button, link, notice, panel, segments
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import prose
from ohhell_explorer.drawing.runs import results, run_settings
from ohhell_explorer.i18n import ngettext, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import RULES_LAB
from ohhell_explorer.teaching.scheme_findings import lengths_note, provenance, scope_note

from . import answers, settings
from .answers import TOPICS
from .model import ScoringLabModel
from .setup import MIN_GAMES, QUESTIONS

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment


def draw(model: ScoringLabModel, frame: Frame) -> Content:
    model = model.showing(model.setup.with_saved_names(frame.saved_rules))
    setup, record = model.setup, model.setup.to_record()
    tabs = {question: topic.tab for question, topic in TOPICS.items()}
    editor = model.editing is not None and settings.scheme_editor(
        setup, model.editing, model.bid, model.tricks
    )
    return (
        settings.scheme_cards(setup, frame.saved_rules, model.editing),
        frame.said_at("set_scheme", "add", "remove"),
        editor,
        frame.saved_rules_box(opened=bool(editor)),
        settings.table_setup(setup, frame.saved_rules, frame.said_at("set_rule", "set_players")),
        el(
            ".questions",
            segments(tr("Questions"), tabs, setup.question, "ask"),
            data_reveal=f"{setup.question} {model.edits_done}",
        ),
        el(".answer", _answer(model, frame)),
        el(
            "p.small-print.scope",
            scope_note(setup),
            " ",
            link(tr("Compare whole games"), frame.links.to(RULES_LAB)),
        ),
        frame.share_fold(record),
    )


def _answer(model: ScoringLabModel, frame: Frame) -> Content:
    question, topic = model.setup.question, TOPICS[model.setup.question]
    following = QUESTIONS[QUESTIONS.index(question) + 1 :][:1]
    onward = (
        button(tr("Next: {title}", title=TOPICS[q].title), do("ask", q), once=True)
        for q in following
    )
    in_turn = tr("Your table bids together, so it has no hook. Here the bots bid in turn.")
    return panel(
        topic.title,
        topic.lead and el(".lead", prose(topic.lead, marks=int(question == "hook"))),
        question == "hook" and model.setup.rules.bids_together and notice(in_turn),
        answers.points(model.setup) if question == "points" else _simulated(model, frame),
        el(".row.onward", onward),
    )


def _simulated(model: ScoringLabModel, frame: Frame) -> Content:
    def answer(experiment: Experiment[LineUp]) -> Content:
        return (
            notice(lengths_note(experiment)),
            answers.answer(experiment, model.game, model.raced, frame.saved_rules),
            el("p.small-print.provenance", provenance(experiment)),
        )

    setup, played = model.setup, frame.run.with_figures
    start = ngettext("Play {count} game", "Play {count} games", setup.games_due)
    problem = frame.said_at("set_seed", "set_games", "save_csv")
    downloads = _downloads(model, played) if played else None
    return (
        results(frame.run, button(start, do("start"), "primary"), answer),
        run_settings(setup, (MIN_GAMES, USUAL_GAMES), problem, downloads),
    )


def _downloads(model: ScoringLabModel, experiment: Experiment[LineUp]) -> Iterator[Content]:
    from .experiment_csv import games_in_csv

    yield button(tr("These figures as CSV"), do("save_csv", "figures"))
    if model.setup.question == "rescore":
        label = ngettext(
            "Every hand of {count} game as CSV",
            "Every hand of {count} games as CSV",
            games_in_csv(experiment),
        )
        yield button(label, do("save_csv", "hands"))
