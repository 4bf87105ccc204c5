"""The teacher's kit: what to teach, the printouts and the plan."""

from ohhell_explorer.drawing.controls import (
    button,
    field,
    panel,
    revealed,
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
from ohhell_explorer.i18n import lazy, listed, ngettext, sentences, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import MARKS
from ohhell_explorer.teaching.rules.rule_card import seatings

from .model import Presentation
from .printouts import WITHOUT_ROOM, plan_table

_PRINTOUTS = {
    "rules": lazy("Rule card"),
    "scores": lazy("Score sheet"),
    "worksheet": lazy("Worksheet and key"),
}


def kit(model: Presentation, frame: Frame) -> Html:
    hold, polite = model.hold, frame.links.polite
    sizes = {size: str(size) for size in seatings(model.rules)}
    lesson = panel(
        tr("The lesson"),
        preset_picker(model.rules, frame.saved_rules, "teach"),
        frame.said_at("teach"),
        _subjects(model),
        frame.saved_rules_box(),
        frame.paste_box(),
        switch(
            tr("Hold each answer back until the next click"), hold, do("hold_answers", not hold)
        ),
        switch(tr("Call the game “Oh Pshaw”"), polite, do("set_title", not polite)),
        row(button(tr("Download the slides"), do("export"))),
        el("p.muted", tr("That one file works with no server and no network.")),
    )
    refusal = frame.said_at("set_seed", "print_out")
    promise = tr(
        "Deal number {seed} always gives the same worksheet and challenge.", seed=str(model.seed)
    )
    paper = panel(
        tr("Print for {game}", game=frame.saved_rules.title_of(model.rules)),
        row(
            field(tr("Players"), segments(tr("Players"), sizes, model.players, "set_players")),
            text_field(
                tr("Deal number"), str(model.seed), data_change=do("set_seed"), inputmode="numeric"
            ),
        ),
        revealed(refusal) or el("p.muted", promise),
        row(button(label, do("print_out", name)) for name, label in _PRINTOUTS.items()),
    )
    how = tr(
        "For a live room, run {command} on your own laptop.", command=el("code", "ohhell --class")
    )
    no_room = el("p", sentences(WITHOUT_ROOM, how))
    plan = panel(
        tr("A fifty-minute plan"),
        not frame.links.in_class and no_room,
        plan_table(),
        row(
            button(tr("Print the plan"), do("print_out", "plan")),
            # Not on this screen, which the class can see.
            el(
                "a.button",
                tr("Set homework"),
                href=frame.links.to(MARKS),
                data_page=True,
                target="_blank",
            ),
        ),
    )
    return el(".columns", el(".stack", lesson, paper), plan)


def _subjects(model: Presentation) -> Content:
    """What is being presented, if it is not the worked example, and the ways back."""
    own = not isinstance(model.subject, Rules) and (
        el("p", _presenting(model.subject)),
        row(button(tr("Use the worked example instead"), do("worked_example"))),
    )
    earlier = (
        button(_back_to(subject), do("resume", place))
        for place, subject in enumerate(model.earlier)
    )
    return own, bool(model.earlier) and el(".choices", earlier)


def subject_name(subject: Hand | Game) -> str:
    if isinstance(subject, Hand):
        return tr("the deal with {cards}", cards=_first_cards(subject))
    return ngettext(
        "a game of {count} hand for {names}",
        "a game of {count} hands for {names}",
        len(subject.hands),
        names=listed(subject.players),
    )


def _presenting(subject: Hand | Game) -> str:
    if isinstance(subject, Hand):
        return tr("Presenting the deal with {cards}.", cards=_first_cards(subject))
    return ngettext(
        "Presenting a game of {count} hand for {names}.",
        "Presenting a game of {count} hands for {names}.",
        len(subject.hands),
        names=listed(subject.players),
    )


def _back_to(subject: Hand | Game) -> str:
    if isinstance(subject, Hand):
        return tr("Back to the deal with {cards}", cards=_first_cards(subject))
    return ngettext(
        "Back to a game of {count} hand for {names}",
        "Back to a game of {count} hands for {names}",
        len(subject.hands),
        names=listed(subject.players),
    )


def _first_cards(hand: Hand) -> str:
    cards = [c.corner if c.is_joker else hand.rules.label(c) for c in arranged(hand.dealt[0])]
    return " ".join(cards[:5]) + "…" * (len(cards) > 5)
