"""The base of every page on which rules or a scheme can be chosen. It loses none of one's own."""

import dataclasses
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import Content, join
from ohhell_explorer.drawing.saved_rules import update_offer
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.nameable import check_title
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.records.names import Names, names_in, titles_of
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.rules.editing import RulesEdit, edit_of
from ohhell_explorer.teaching.rules.saved import (
    HEADING,
    Own,
    SavedRules,
    is_own,
    item_with,
    kind_of_item,
    own_parts,
)

from .frame import Frame
from .links import Links
from .page import M, Page, action
from .saving import Readers

KEY = "own"


def _receiving(shelf: SavedRules, names: Names) -> SavedRules:
    """With as many as there is room for. What its owner has removed stays removed."""
    for item, name in names.items():
        if not shelf.has_met(item):
            with suppress(OhHellError):
                shelf = shelf.receiving(item, name)
    return shelf


class SavedRulesPage(Page[M]):
    """An action that replaces rules or a scheme says so with `replaces`, or `change_rules`."""

    def __init__(self, model: M, key: str | None = None, shares: Readers | None = None) -> None:
        super().__init__(model, key, {**(shares or {}), KEY: SavedRules.from_record})
        self._replaced: list[Own] = []
        self._edit: RulesEdit | None = None  # the last one

    def in_use(self, model: M) -> Iterable[Own]:
        """The rules and schemes that are chosen now."""
        raise NotImplementedError

    def replaces(self, *items: Own) -> None:
        """Those that are someone's own are kept, if the action succeeds and they are out of use."""
        self._replaced += own_parts(items)

    def change_rules(self, rules: Rules, option: str, value: Any) -> Rules:
        """Act on a control of `rules_form`, and say what that replaces."""
        self._edit = edit_of(rules, str(option), value, self._edit)
        self.replaces(*self._edit.replaced)
        return self._edit.rules

    @property
    def shelf(self) -> SavedRules:
        """What the browser keeps, and whatever is in use that was named in Python."""
        stored: SavedRules = self.saving.stored.get(KEY, SavedRules())
        return _receiving(stored, titles_of(*self.in_use(self.model)))

    @property
    def links(self) -> Links:
        return dataclasses.replace(super().links, shelf=self.shelf)

    def open(self, record: Record) -> M | None:
        names = names_in(record)
        model = self.open_record(record)
        if model is not None:
            self.receive_names(names)
        return model

    def open_record(self, record: Record) -> M | None:
        """As `Page.open`. The names in the record are seen to here."""
        return None

    def receive_names(self, names: Names) -> None:
        """Keep the names that came with a link or a file."""
        before = self.shelf
        shelf = _receiving(before, names)
        if shelf != before:
            self.saving.store(KEY, shelf, shelf.to_record())
        for item, name in names.items():
            own = shelf.name_of(item)
            if is_own(item) and not shelf.has_met(item):
                self._add_news(f"There is no room to keep “{name}” under “{HEADING}”.", "note")
            elif own and own != name and not before.has_met(item):
                self._add_news(f"The name “{name}” is taken here, so this one is “{own}”.", "note")

    def draw(self, frame: Frame) -> Content:
        own = own_parts(self.in_use(self.model))
        return super().draw(dataclasses.replace(frame, shelf=self.shelf, own=own))

    def action_named(self, name: str) -> Callable[..., M | None]:
        return partial(self._keeping, super().action_named(name))

    def _keeping(self, method: Callable[..., M | None], *arguments: Any) -> M | None:
        """Do the action, and keep whatever it replaces."""
        self._replaced, last = [], self._edit
        model = method(*arguments)
        staying = own_parts(self.in_use(model or self.model))
        lost = [
            item
            for item in dict.fromkeys(self._replaced)
            if item not in staying and not self.shelf.has_met(item)
            # Play makes short games by itself, so one is somebody's work only if they typed it.
            if not self.shelf.is_short_game(item) or (last and item == last.rules)
        ]
        if lost:
            shelf = self.shelf
            for item in lost:
                shelf = shelf.keeping(item)
            names = listed(f"“{shelf.name_of(item)}”" for item in lost)
            self._shelve(shelf, f"What you had is kept as {names}, under “{HEADING}”.")
        return model

    def _shelve(self, shelf: SavedRules, news: str) -> None:
        gone = [name for name, item in self.shelf.removed if not shelf.has_met(item)]
        self.saving.store(KEY, shelf, shelf.to_record())
        self._add_news(news, "good")
        for name in gone:
            self._add_news(f"“{name}” is gone for good.", "note")

    def _add_news(self, news: str, tone: str) -> None:
        self.say(join(self._said, notice(news, tone)))

    @action
    def name_own(self, id_: str, fields: dict[str, str]) -> None:
        item, name = item_with(id_), check_title(part(fields, "name", str))
        holder = self.shelf.holder_of(name)
        if holder and isinstance(holder, kind_of_item(item)) and not self.shelf.name_of(item):
            self.say(update_offer(self.shelf, holder, item))
            return
        shelf = self.shelf.naming(item, name)
        self._shelve(shelf, f"Kept as “{shelf.name_of(item)}”.")

    @action
    def update_own(self, old_id: str, new_id: str) -> None:
        new = item_with(new_id)
        shelf = self.shelf.updating(item_with(old_id), new)
        self._shelve(shelf, f"“{shelf.name_of(new)}” is updated. You can bring back what it was.")

    @action
    def remove_own(self, id_: str) -> None:
        item = item_with(id_)
        if name := self.shelf.name_of(item):
            self._shelve(self.shelf.without(item), f"“{name}” is removed. You can bring it back.")

    @action
    def restore_own(self, id_: str) -> None:
        item = item_with(id_)
        shelf = self.shelf.keeping(item)
        self._shelve(shelf, f"“{shelf.name_of(item)}” is back.")
