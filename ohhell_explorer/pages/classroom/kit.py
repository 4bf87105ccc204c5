"""The teacher's kit: what to teach, the printouts and the plan."""

from ohhell_explorer.drawing.controls import (
    button,
    field,
    panel,
    row,
    segments,
    switch,
    text_field,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker
from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import counted, listed
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import MARKS

from .model import Presentation
from .printouts import WITHOUT_ROOM, plan_table

_PRINTOUTS = {"rules": "Rule card", "scores": "Score sheet", "worksheet": "Worksheet and key"}
_NO_ROOM = f"{WITHOUT_ROOM} For a live room, run "


def kit(show: Presentation, frame: Frame) -> Html:
    hold, polite = show.hold, frame.links.polite
    sizes = {size: str(size) for size in show.rules.table_sizes if show.rules.can_seat(size)}
    lesson = panel(
        "The lesson",
        preset_picker(show.rules, frame.shelf, "teach"),
        frame.said_at("teach"),
        _subjects(show),
        frame.shelf_box(),
        frame.paste_box(),
        switch("Hold each answer back until the next click", hold, do("hold_answers", not hold)),
        switch("Call the game “Oh Pshaw”", polite, do("set_title", not polite)),
        row(button("Download the slides", do("export"))),
        el("p.muted", "That one file works with no server and no network."),
    )
    refusal = frame.said_at("set_seed", "print_out")
    promise = f"Deal number {show.seed} always gives the same worksheet and challenge."
    paper = panel(
        f"Print for {frame.shelf.title_of(show.rules)}",
        row(
            field("Players", segments("Players", sizes, show.players, "set_players")),
            text_field(
                "Deal number", str(show.seed), data_change=do("set_seed"), inputmode="numeric"
            ),
        ),
        el("div", refusal, data_reveal=refusal.striptags()) if refusal else el("p.muted", promise),
        row(button(label, do("print_out", name)) for name, label in _PRINTOUTS.items()),
    )
    no_room = el("p", _NO_ROOM, el("code", "ohhell --class"), " on your own laptop.")
    plan = panel(
        "A fifty-minute plan",
        not frame.links.in_class and no_room,
        plan_table(),
        row(
            button("Print the plan", do("print_out", "plan")),
            # Not on this screen, which the class can see.
            el(
                "a.button",
                "Set homework",
                href=frame.links.to(MARKS),
                data_page=True,
                target="_blank",
            ),
        ),
    )
    return el(".columns", el(".stack", lesson, paper), plan)


def _subjects(show: Presentation) -> Content:
    """What is being presented, if it is not the worked example, and the ways back."""
    own = not isinstance(show.subject, Rules) and (
        el("p", f"Presenting {subject_name(show.subject)}."),
        row(button("Use the worked example instead", do("worked_example"))),
    )
    earlier = (
        button(f"Back to {subject_name(subject)}", do("resume", place))
        for place, subject in enumerate(show.earlier)
    )
    return own, bool(show.earlier) and el(".choices", earlier)


def subject_name(subject: Hand | Game) -> str:
    if isinstance(subject, Game):
        return f"a game of {counted(len(subject.hands), 'hand')} for {listed(subject.players)}"
    cards = [subject.rules.label(card) for card in arranged(subject.dealt[0])]
    return f"the deal with {' '.join(cards[:5])}{'…' * (len(cards) > 5)}"
