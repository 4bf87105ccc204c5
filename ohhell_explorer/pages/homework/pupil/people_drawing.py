"""Saying whose work is on show, and asking who is at the browser."""

from ohhell_explorer.drawing.controls import button, fold, form, panel, row, text_field
from ohhell_explorer.drawing.html import NOTHING, Content, Html, do, el
from ohhell_explorer.i18n import lazy, sentences, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.homework.hand_in import MAX_NAME

from .people import People

_APART = lazy("Each person’s lessons, homework and games are kept apart.")


def whose_work(people: People, frame: Frame) -> Html:
    name = people.name
    if not (name or people.others):
        return NOTHING
    summary = tr("This is {name}’s work. Not {name}?", name=name) if name else tr("Not your work?")
    parts = el("p", _APART), _someone_else(people, "", frame)
    return el(
        ".people", fold(summary, *parts, key="people", opened=bool(frame.said_at("add_person")))
    )


def who_are_you(people: People, typed: str, frame: Frame) -> Html:
    """`typed` is another name that they have just given."""
    name, is_new = people.name, bool(typed) and people.called(typed) is None
    title, why, yes = (
        tr("Are you {name}?", name=name),
        tr("This browser has {name}’s work.", name=name),
        tr("Yes, I am {name}", name=name),
    )
    if not name:
        title, yes = tr("Is this your work?"), tr("Yes, it is mine")
        why = tr("Someone who gave no name has used this browser.")
    rename = is_new and button(
        tr("Yes, but call me {name}", name=typed), do("confirm", typed), once=True
    )
    answers = row(button(yes, do("confirm"), "primary", once=True, data_twice=True), rename)
    others = el("h3", tr("No, I am someone else")), _someone_else(people, typed * is_new, frame)
    asking = panel(
        title, el("p", sentences(why, _APART)), answers, others, frame.said_at("confirm")
    )
    return el(".people", asking, data_reveal="people")


def _someone_else(people: People, typed: str, frame: Frame) -> Content:
    known = [
        button(
            tr("I am {name}", name=name) if name else tr("I gave no name"),
            do("choose_person", id_),
            once=True,
        )
        for id_, name in sorted(people.others.items(), key=lambda item: item[1].casefold())
    ]
    field = text_field(tr("New here? Your name"), typed, name="name", maxlength=MAX_NAME)
    newcomer = form(do("add_person"), tr("Start"), field, clears=True)
    return bool(known) and row(known), newcomer, frame.said_at("add_person")
