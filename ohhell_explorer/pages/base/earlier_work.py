"""The base of the pages that put work aside in a list of limited length."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ohhell_explorer.drawing.controls import button, fold, panel, row
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.engine.errors import whole_number

from .frame import Frame
from .page import M, Page, action


class EarlierWorkPage(Page[M]):
    """A model never trims its list. An action that overfills it waits until an entry is dropped."""

    most_earlier: int
    list_is_full: str  # a sentence, with a blank for {most}
    _waiting: tuple[M, M] | None = None  # the model on show, and the one that the action made

    def earlier_work(self, model: M) -> list[str]:
        """A few words for each entry, the latest first."""
        raise NotImplementedError

    def without_earlier(self, model: M, place: int) -> M:
        raise NotImplementedError

    def is_overfull(self, model: M) -> bool:
        return len(self.earlier_work(model)) > self.most_earlier

    def action_named(self, name: str) -> Callable[..., M | None]:
        return partial(self._if_room, super().action_named(name))

    def _if_room(self, method: Callable[..., M | None], *arguments: Any) -> M | None:
        model = method(*arguments)
        if not (model and self.is_overfull(model)):
            return model
        grew = len(self.earlier_work(model)) > len(self.earlier_work(self.model))
        if grew or not self.is_overfull(self.model):
            self._waiting = self.model, model
            return None
        return model

    @property
    def _overfull(self) -> M | None:
        """Nothing waits once the page has moved on, as it does for another tab."""
        return self._waiting[1] if self._waiting and self._waiting[0] is self.model else None

    def draw(self, frame: Frame) -> Content:
        if not (model := self._overfull):
            return super().draw(frame)
        drops = (
            button(f"Drop: {words}", do("drop_earlier", place), once=True)
            for place, words in enumerate(self.earlier_work(model))
        )
        why = self.list_is_full.format(most=self.most_earlier)
        question = panel(
            "There is no room for another",
            el("p", why, " ", "This would be one too many, so you have to drop one for good."),
            row(button("Keep them all and go back", do("keep_earlier"), "primary", once=True)),
            # Folded, so that a second tap in the place of the last one drops nothing.
            fold(
                "Choose one to drop", el("p.muted", "The newest is first."), el(".choices", drops)
            ),
        )
        return el("div", question, data_key="full", data_reveal="full")

    @action
    def drop_earlier(self, place: int) -> M | None:
        if not (model := self._overfull):
            return None
        place = whole_number(place, "The entry", 0, len(self.earlier_work(model)) - 1)
        self._waiting = None
        return self.without_earlier(model, place)

    @action
    def keep_earlier(self) -> None:
        self._waiting = None
