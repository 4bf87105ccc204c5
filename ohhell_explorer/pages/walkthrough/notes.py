"""Reading the notes that a notebook adds to a walkthrough's steps."""

import contextlib
import warnings
from collections.abc import Sequence
from typing import Any

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.narration import Step


def read_notes(notes: Any, steps: Sequence[Step]) -> dict[str, str]:
    """A stray key is only warned of, since one set of notes may serve several hands."""
    try:
        given = dict(notes or {})
    except (TypeError, ValueError):
        raise OhHellError(
            f'Give the notes as a dict, such as {{"deal": "Watch the hook."}}, not {quoted(notes)}.'
        ) from None
    keys = [step.key for step in steps]
    read: dict[str, str] = {}
    for typed, note in given.items():
        if not isinstance(note, str | None):
            raise OhHellError(f"The note for {quoted(typed)} must be text, not {quoted(note)}.")
        if note:
            key = _step_key(typed)
            read[key] = f"{read[key]} {note}" if key in read else note
    if stray := [quoted(typed) for typed in given if _step_key(typed) not in keys]:
        warnings.warn(
            f"This hand has no step {listed(stray, 'or')} to show a note at. "
            f"Its steps are {', '.join(keys)}.",
            stacklevel=4,  # the line that made the widget
        )
    return read


def _step_key(typed: object) -> str:
    kind, _, card = str(typed).partition(":")
    if kind == "card":
        with contextlib.suppress(OhHellError):
            return f"card:{Card(card).held}"
    return str(typed)
