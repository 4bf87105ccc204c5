"""The schemes, the table, and the answer to the open question."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ohhell_explorer.drawing.controls import button, copyable, fold, notice, panel, row, segments
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import prose
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.teaching.scheme_findings import lengths_note, provenance

from . import answers, settings
from .answers import TOPICS
from .model import ScoringLabModel
from .setup import QUESTIONS

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment


def draw(lab: ScoringLabModel, frame: Frame) -> Content:
    lab = lab.naming(frame.shelf)
    setup, record = lab.setup, lab.setup.to_record()
    tabs = {question: topic.tab for question, topic in TOPICS.items()}
    editor = lab.editing is not None and settings.scheme_editor(
        setup, lab.editing, lab.bid, lab.tricks
    )
    return (
        settings.scheme_cards(setup, frame.shelf, lab.editing),
        frame.said_at("set_scheme", "add", "remove"),
        editor,
        frame.shelf_box(opened=bool(editor)),
        settings.table_setup(setup, frame.shelf, frame.said_at("set_rule", "set_players")),
        el(
            ".questions",
            segments("Questions", tabs, setup.question, "ask"),
            data_reveal=f"{setup.question} {lab.edits_done}",
        ),
        el(".answer", _answer(lab, frame)),
        fold(
            "Share this comparison",
            copyable("Link", frame.links.share(record)),
            copyable("Code, for someone on another computer", frame.links.code(record)),
        ),
    )


def _answer(lab: ScoringLabModel, frame: Frame) -> Content:
    question, topic = lab.setup.question, TOPICS[lab.setup.question]
    following = QUESTIONS[QUESTIONS.index(question) + 1 :][:1]
    onward = (button(f"Next: {TOPICS[q].title}", do("ask", q), once=True) for q in following)
    return panel(
        topic.title,
        topic.lead and el(".lead", prose(topic.lead, marks=int(question == "hook"))),
        answers.points(lab.setup) if question == "points" else _simulated(lab, frame),
        el(".row.onward", onward),
    )


def _simulated(lab: ScoringLabModel, frame: Frame) -> Content:
    experiment, due = lab.experiment, lab.setup.games_due
    problem = frame.said_at("set_seed", "set_games", "save_csv")
    # A run that has failed must not be asked for again and again.
    if experiment and lab.running and not frame.said_at("play_on"):
        bar = settings.progress_bar(*experiment.progress)
        return bar, settings.run_settings(lab.setup, problem)
    if not experiment or not experiment.count:
        start = button(f"Play {due:,} games", do("start"), "primary")
        return row(start), settings.run_settings(lab.setup, problem)
    stopped = not experiment.is_done and row(
        notice(f"These are the first {experiment.count:,} games of {due:,}."),
        button("Play the rest", do("start"), "primary"),
    )
    return (
        stopped,
        notice(lengths_note(experiment)),
        answers.answer(experiment, lab.game, lab.raced, frame.shelf),
        el("p.small-print.provenance", provenance(experiment)),
        settings.run_settings(lab.setup, problem, _downloads(lab, experiment)),
    )


def _downloads(lab: ScoringLabModel, experiment: Experiment) -> Iterator[Content]:
    from .experiment_csv import games_in_csv

    yield button("These figures as CSV", do("save_csv", "figures"))
    if lab.setup.question == "rescore":
        label = f"Every hand of {games_in_csv(experiment):,} games as CSV"
        yield button(label, do("save_csv", "hands"))
