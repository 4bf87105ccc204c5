"""The base of every page on which rules or a scheme can be chosen. It loses none of one's own."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import Content, join
from ohhell_explorer.engine.records import part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.house_rules import Edit, edit_of
from ohhell_explorer.teaching.shelf import HEADING, Own, Shelf, item_with, own_parts

from .frame import Frame
from .page import M, Page, action
from .saving import Readers

KEY = "own"


class ShelfPage(Page[M]):
    """An action that replaces rules or a scheme says so with `replaces`, or `change_rules`."""

    def __init__(self, model: M, key: str | None = None, shares: Readers | None = None) -> None:
        super().__init__(model, key, {**(shares or {}), KEY: Shelf.from_record})
        self._replaced: list[Own] = []
        self._edit: Edit | None = None  # the last one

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
    def shelf(self) -> Shelf:
        shelf: Shelf = self.saving.stored.get(KEY, Shelf())
        return shelf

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

    def _shelve(self, shelf: Shelf, news: str) -> None:
        self.saving.store(KEY, shelf, shelf.to_record())
        self.say(join(self._said, notice(news, "good")))

    @action
    def name_own(self, id_: str, fields: dict[str, str]) -> None:
        item = item_with(id_)
        shelf = self.shelf.naming(item, part(fields, "name", str))
        self._shelve(shelf, f"Kept as “{shelf.name_of(item)}”.")

    @action
    def remove_own(self, id_: str) -> None:
        item, before = item_with(id_), self.shelf
        if name := before.name_of(item):
            shelf = before.without(item)
            gone = (
                f" “{e.name}” is gone for good." for e in before.removed[len(shelf.removed) - 1 :]
            )
            self._shelve(shelf, f"“{name}” is removed. You can bring it back.{''.join(gone)}")

    @action
    def restore_own(self, id_: str) -> None:
        item = item_with(id_)
        shelf = self.shelf.keeping(item)
        self._shelve(shelf, f"“{shelf.name_of(item)}” is back.")
