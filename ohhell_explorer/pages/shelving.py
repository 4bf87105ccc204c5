"""The base of every page on which rules or a scheme can be chosen. It loses none of one's own."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import Content, join
from ohhell_explorer.engine.records import part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.shelf import HEADING, Own, Shelf, is_own, item_with

from .frame import Frame
from .page import M, Page, action
from .saving import Readers

KEY = "own"


class ShelfPage(Page[M]):
    editing: tuple[str, ...] = ()  # the actions that make a step of editing, which is not kept

    def __init__(self, model: M, key: str | None = None, shares: Readers | None = None) -> None:
        super().__init__(model, key, {**(shares or {}), KEY: Shelf.from_record})

    def in_use(self, model: M) -> Iterable[Own]:
        """The rules and schemes that another choice would replace."""
        raise NotImplementedError

    def held(self, model: M) -> Iterable[Own]:
        """Those that are not in use, but that the page keeps in a place of its own."""
        return ()

    @property
    def shelf(self) -> Shelf:
        shelf: Shelf = self.saving.stored.get(KEY, Shelf())
        return shelf

    def draw(self, frame: Frame) -> Content:
        own = self._own(self.model)
        return super().draw(dataclasses.replace(frame, shelf=self.shelf, own=own))

    def action_named(self, name: str) -> Callable[..., M | None]:
        return partial(self._keeping, name, super().action_named(name))

    def _own(self, model: M) -> tuple[Own, ...]:
        items = list(self.in_use(model))
        items += [item.scoring for item in items if isinstance(item, Rules)]
        return tuple(filter(is_own, dict.fromkeys(items)))

    def _keeping(self, name: str, method: Callable[..., M | None], *arguments: Any) -> M | None:
        """Do the action, and keep whatever of one's own it replaces."""
        model = method(*arguments)
        if model is None:
            return None
        staying = {*self._own(model), *self.held(model)}
        lost = [i for i in self._own(self.model) if i not in staying and not self.shelf.has_met(i)]
        if name in self.editing and (option := arguments[-2:-1]) != ("preset",):
            # Choosing a scheme replaces the last one, but only edits the rules that it is part of.
            lost = [item for item in lost if option == ("scoring",) and isinstance(item, Scoring)]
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
