"""Naming, renaming and removing one's own rules and schemes. `rules_form` offers them."""

from collections.abc import Sequence
from functools import lru_cache

from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.rule_card import rule_card, scoring_rule, title_of
from ohhell_explorer.teaching.shelf import HEADING, MAX_KEPT, MAX_REMOVED, Own, Shelf, id_of

from .controls import button, fold, form, row, text_field
from .html import NOTHING, Content, Html, do, el

ACTIONS = ("name_own", "remove_own", "restore_own")


def shelf_fold(shelf: Shelf, in_use: Sequence[Own], said: Html, opened: bool) -> Html:
    unnamed = [_entry(item, None) for item in in_use if not shelf.name_of(item)]
    if not (unnamed or shelf.kept or shelf.removed):
        return NOTHING
    room = f"This browser keeps up to {MAX_KEPT}, and offers them on every page."
    kept = (_entry(item, name) for name, item in reversed(shelf.kept))
    body = unnamed, kept, _removed(shelf), el("p.muted", room), el(".shelf-said", said)
    return el(".shelf", fold(HEADING, el(".stack", body), opened=opened))


def _entry(item: Own, name: str | None) -> Html:
    id_, is_rules = id_of(item), isinstance(item, Rules)
    if name:
        label = "Rules" if is_rules else "Scheme"
    else:
        label = "Name these rules" if is_rules else "Name this scheme"
    naming = form(
        do("name_own", id_),
        "Rename" if name else "Keep",
        text_field(label, name or "", name="name"),
    )
    remove = name and button(
        "Remove", do("remove_own", id_), "quiet", once=True, aria_label=f"Remove {name}"
    )
    # A name that is being typed stays while the rules are still being changed.
    key = id_ if name else label
    return el(".shelved", naming, el(".about", el("p.muted", _about(item)), remove), data_key=key)


def _removed(shelf: Shelf) -> Content:
    if not shelf.removed:
        return None
    back = (
        button(f"Bring back {name}", do("restore_own", id_of(item)), "quiet", once=True)
        for name, item in shelf.removed
    )
    limit = f"The last {MAX_REMOVED} that you remove can be brought back."
    if len(shelf.removed) >= MAX_REMOVED:
        limit += f" Remove another, and “{shelf.removed[-1].name}” is gone for good."
    return row(back), el("p.muted", limit)


@lru_cache(maxsize=128)
def _about(item: Own) -> str:
    """Enough to tell one from another."""
    if not isinstance(item, Rules):
        return scoring_rule(item)
    card = rule_card(item)
    differences = {
        usual: [topic.lower() for topic, text in rule_card(usual).items() if text != card[topic]]
        for usual in PRESETS.values()
    }
    nearest = min(differences, key=lambda usual: len(differences[usual]))
    but = listed(differences[nearest])
    return f"Like {title_of(nearest)}" + (f", except for {but}." if but else ".")
