"""Naming, renaming and removing one's own rules and schemes. `rules_form` offers them."""

from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache

from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.rules.rule_card import rule_card, scoring_rule, title_of
from ohhell_explorer.teaching.rules.saved import (
    HEADING,
    MAX_KEPT,
    MAX_REMOVED,
    Own,
    SavedRules,
    id_of,
    kind_of_item,
)

from .controls import button, fold, form, row, text_field
from .html import NOTHING, Content, Html, do, el

ACTIONS = ("name_own", "update_own", "remove_own", "restore_own")


def shelf_fold(shelf: SavedRules, in_use: Sequence[Own], said: Html, opened: bool) -> Html:
    new = (item for item in in_use if not shelf.name_of(item))
    unnamed = [_entry(item, None, _update_nearest(shelf, item)) for item in new]
    if not (unnamed or shelf.kept or shelf.removed):
        return NOTHING
    room = f"This browser keeps up to {MAX_KEPT}, and offers them on every page."
    kept = (_entry(item, name) for name, item in reversed(shelf.kept))
    body = unnamed, kept, _removed(shelf), el("p.muted", room), el(".shelf-said", said)
    return el(".shelf", fold(HEADING, el(".stack", body), opened=opened))


def _entry(item: Own, name: str | None, update: Content = None) -> Html:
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
    about = el(".about", el("p.muted", _about(item)), remove)
    return el(".shelved", naming, about, update and row(update), data_key=key)


def _update_button(shelf: SavedRules, old: Own, new: Own) -> Html:
    update = do("update_own", id_of(old), id_of(new))
    return button(f"Update “{shelf.name_of(old)}”", update, "quiet", once=True)


def _update_nearest(shelf: SavedRules, item: Own) -> Content:
    """Any other can be updated by typing its name."""
    alike = [other for _, other in reversed(shelf.kept) if isinstance(other, kind_of_item(item))]
    if not alike:
        return None
    return _update_button(shelf, min(alike, key=lambda other: _distance(item, other)), item)


def _distance(item: Own, other: Own) -> int:
    return sum(getattr(item, f.name) != getattr(other, f.name, None) for f in fields(item))


def update_offer(shelf: SavedRules, old: Own, new: Own) -> Html:
    taken = f"You already have “{shelf.name_of(old)}”. Update it, or choose another name."
    return el("p.notice", taken, " ", _update_button(shelf, old, new))


def _removed(shelf: SavedRules) -> Content:
    if not shelf.removed:
        return None
    back = (
        button(label, do("restore_own", id_of(each.item)), "quiet", once=True)
        for each in shelf.removed
        for label in [f"Bring back {shelf.former_name(each.item) or each.name}"]
    )
    limit = f"The last {MAX_REMOVED} that you remove or update can be brought back."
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
