"""The foot of the home page: saving everything, opening what was saved, and the progress code."""

from collections.abc import Mapping, Set

from ohhell_explorer.drawing.controls import (
    button,
    copyable,
    fold,
    form,
    notice,
    panel,
    row,
    text_field,
    upload,
)
from ohhell_explorer.drawing.html import Html, do, el, join
from ohhell_explorer.engine.words import listed
from ohhell_explorer.pages.base.frame import Frame, save_everything
from ohhell_explorer.pages.base.history import code_with_games
from ohhell_explorer.pages.base.saving import Saving
from ohhell_explorer.pages.course.progress import Progress, progress_to_record

MAX_FILE = 8_000_000  # bytes: a browser keeps about five million characters
_ABOUT = (
    "Your lessons, games, score sheets, rules and marks are kept only in this browser. "
    "Save them to a file, to keep them safe or to move them. "
    "Opening the file adds to what a browser has, and replaces nothing."
)
_FULL = "This browser’s storage is full or turned off, so not all of it was added. Keep the file."


def your_work(started: Mapping[str, Progress], saving: Saving, frame: Frame) -> Html:
    said = frame.said_at("open_saved")
    if said and not saving.has_room:
        said = join(el("div", said, hidden=True), notice(_FULL, "problem"))
    opening = upload("Open a saved file", do("open_saved"), ".json,application/json", MAX_FILE)
    has_work = bool(saving.texts) or not saving.has_room
    earlier = bool(saving.unclaimed) and not saving.has_claim_to_answer
    return el(
        "section.shelf.your-work",
        el("h2", "Keep your work"),
        el("p", _ABOUT),
        row(
            save_everything() if has_work else button("Save everything", None, enabled=False),
            opening,
        ),
        said and el(".stack", said, role="status", data_reveal=said.striptags()),
        _code(started, frame),
        earlier and fold("Work that is not tied to any account", _claiming(False)),
    )


def restored(added: Set[str], no_room: Set[str], unreadable: Set[str]) -> Html:
    """Each is a set of subjects, such as "score sheets"."""
    news = {
        "Added to what this browser had: {subjects}.": (added, "good"),
        "There was no room for all the {subjects}. Remove some here, then add them again.": (
            no_room,
            "problem",
        ),
        "Some of the {subjects} are damaged, and were left out.": (unreadable, "problem"),
    }
    lines = [
        notice(sentence.format(subjects=listed(sorted(subjects))), tone)
        for sentence, (subjects, tone) in news.items()
        if subjects
    ]
    return join(
        lines or notice("There was nothing to add: this browser has its own already.", "good")
    )


def claim(is_open: bool, frame: Frame) -> Html:
    if not is_open:
        return frame.said_at("answer_claim")
    return el(".people", panel("Is this earlier work yours?", _claiming(True)))


def _claiming(may_refuse: bool) -> Html:
    about = (
        "This browser holds work from before each account had its own storage. "
        "If it is yours, add it to your account. Other accounts will then no longer see it."
    )
    mine = button("It is mine", do("answer_claim", True), once=True)
    refuse = may_refuse and button("It is not mine", do("answer_claim", False), once=True)
    return join(el("p", about), row(mine, refuse))


def _code(started: Mapping[str, Progress], frame: Frame) -> Html:
    said, history = frame.said_at("bring"), frame.history
    text, games = code_with_games(progress_to_record(started), history)
    code = bool(started or history.games) and copyable("Your progress code", text)
    too_many = games < len(history.games) and el(
        "p",
        f"The code has room for only the latest {games} of your {len(history.games)} games. "
        "To move them all, use “Save everything”.",
    )
    about = (
        "A code holds only your lessons and finished games. "
        "Copy it from one browser, and paste it into the other."
    )
    box = form(do("bring"), "Add", text_field("A code from another browser", name="code"))
    parts = el("p", about), code, too_many, box, said
    return fold("Move your progress with a code", *parts, opened=bool(said))
