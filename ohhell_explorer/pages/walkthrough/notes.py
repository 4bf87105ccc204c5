"""Reading the notes that a notebook adds to a walkthrough's steps."""

import contextlib
import json
import warnings
from collections.abc import Sequence
from typing import Any

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import (
    Message,
    listed,
    sentences,
    tr,
)
from ohhell_explorer.teaching.narration import Step


def read_notes(notes: Any, steps: Sequence[Step]) -> dict[str, str]:
    """A stray key is only warned of, since one set of notes may serve several hands."""
    try:
        given = dict(notes or {})
    except (TypeError, ValueError):
        raise OhHellError(
            tr(
                "Give the notes as a dict, such as {example}, not {value}.",
                example=json.dumps({"deal": tr("Watch the hook.")}, ensure_ascii=False),
                value=quoted(notes),
            )
        ) from None
    keys = [step.key for step in steps]
    read: dict[str, str] = {}
    for typed, note in given.items():
        if not isinstance(note, str | None):
            raise OhHellError(
                tr(
                    "The note for {step} must be text, not {value}.",
                    step=quoted(typed),
                    value=quoted(note),
                )
            )
        if note:
            key = _step_key(typed, keys)
            read[key] = Message(sentences, read[key], note) if key in read else note
    if stray := [quoted(typed) for typed in given if _step_key(typed, keys) not in keys]:
        warnings.warn(
            tr(
                "This hand has no step {unknown} to show a note at. Its steps are {steps}.",
                unknown=listed(stray, "or"),
                steps=listed(keys, "commas"),
            ),
            stacklevel=4,  # the line that made the widget
        )
    return read


def _step_key(typed: object, keys: Sequence[str]) -> str:
    """A joker with no number is the first of its kind to be played."""
    kind, _, card = str(typed).partition(":")
    if kind == "card":
        with contextlib.suppress(OhHellError):
            key = f"card:{Card(card).held}"
            alike = (each for each in keys if Card(card).is_joker and each.startswith(key))
            return next(alike, key)
    return str(typed)
