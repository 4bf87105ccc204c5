"""The classes that are kept: starting one, bringing one back, exporting and deleting."""

import json

from ohhell_explorer.drawing.controls import button, form, notice, panel, text_field
from ohhell_explorer.drawing.html import Html, do, el
from ohhell_explorer.drawing.marks import marks_csv
from ohhell_explorer.engine.errors import quoted
from ohhell_explorer.engine.records import part
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.page import M, action
from ohhell_explorer.room.school import LONGEST_NAME
from ohhell_explorer.room.store import Ledger

from .base import RoomPage

_ABOUT_LINKS = (
    "Each class has its own link, which works while it is in the room. "
    "Homework codes belong to their homework, not to a class, and are kept in this browser."
)
_ABOUT_CLASSES = ("new_class", "resume_class", "export_class", "delete_class")


class ClassesPage(RoomPage[M]):
    def classes_panel(self, frame: Frame) -> Html:
        now = self.room.ledger
        name = text_field("Name for a new class", name="name", maxlength=LONGEST_NAME)
        return panel(
            "Your classes",
            el(
                "div", (_class_row(each, each.id == now.id) for each in self.school.store.classes())
            ),
            form(do("new_class"), "Start it", name),
            el("p.muted", _ABOUT_LINKS),
            el("div", said, data_reveal=said.striptags())
            if (said := frame.said_at(*_ABOUT_CLASSES))
            else None,
        )

    def _say_who_is_in(self) -> None:
        self.say(
            notice(
                f"{quoted(self.room.ledger.name)} is in the room. The slides have its link.", "good"
            )
        )

    @action
    def new_class(self, fields: dict[str, str]) -> None:
        self.school.begin(part(fields, "name", str))
        self._say_who_is_in()

    @action
    def resume_class(self, id_: int) -> None:
        if id_ != self.room.ledger.id:
            self.school.resume(self.school.class_with(id_))
        self._say_who_is_in()

    @action
    def export_class(self, id_: int, as_csv: bool) -> None:
        room = self.school.look_at(self.school.class_with(id_))
        name = f"ohhell-class-{room.ledger.started}-{room.ledger.id}"
        if as_csv:
            self.files.download(f"{name}.csv", "text/csv", marks_csv(room.marks()))
        else:
            self.files.download(f"{name}.json", "application/json", json.dumps(room.to_record()))

    @action
    def delete_class(self, id_: int, sure: bool) -> None:
        ledger = self.school.class_with(id_)
        if sure:
            self.school.delete(ledger)
            self.say(notice(f"{quoted(ledger.name)} is deleted."))
        else:
            really = button("Delete it for good", do("delete_class", id_, True), "quiet", once=True)
            lost = f"The names, answers and games of {quoted(ledger.name)} would be gone. "
            self.say(el("p.notice", lost, really))


def _class_row(ledger: Ledger, is_in: bool) -> Html:
    about = el(
        "p",
        el("b", el("bdi", ledger.name)),
        el("small", f" since {ledger.started}"),
        is_in and el("span.tag", "in the room"),
    )
    choices = {
        "Marks as CSV": do("export_class", ledger.id, True),
        "Everything as JSON": do("export_class", ledger.id, False),
    }
    if not is_in:
        choices |= {
            "Bring it in": do("resume_class", ledger.id),
            "Delete…": do("delete_class", ledger.id, False),
        }
    buttons = (
        button(label, act, "quiet", aria_label=f"{label}: {ledger.name}")
        for label, act in choices.items()
    )
    return el(".row.kept-class", about, buttons, data_key=ledger.id)
