"""The part of a page that puts work aside in a list of limited length."""

from collections.abc import Callable

from ohhell_explorer.drawing.controls import button, fold, panel, row
from ohhell_explorer.drawing.html import Html, do, el
from ohhell_explorer.engine.errors import whole_number
from ohhell_explorer.i18n import sentences, tr

from .page import M, Page, PagePart, action


class EarlierWork(PagePart[M]):
    """A model never trims its list. An action that overfills it waits until an entry is dropped."""

    def __init__(
        self,
        page: Page[M],
        captions: Callable[[M], list[str]],
        without: Callable[[M, int], M],
        room: Callable[[M], int],
        why_full: Callable[[], str],
    ) -> None:
        """Of a model: a few words for each entry, the latest first; the model less the entry at
        one of those places; and how many it may have. `why_full` states the limit.
        """
        super().__init__(page)
        self._captions, self._without = captions, without
        self._room, self._why_full = room, why_full
        self._waiting: tuple[M, M] | None = None  # the model on show, and the action's

    def _is_overfull(self, model: M) -> bool:
        return len(self._captions(model)) > self._room(model)

    def holds_back(self, model: M) -> bool:
        if model is self.model or not self._is_overfull(model):
            return False
        grew = len(self._captions(model)) > len(self._captions(self.model))
        if not grew and self._is_overfull(self.model):
            return False
        self._waiting = self.model, model
        return True

    @property
    def _overfull(self) -> M | None:
        """Nothing waits once the page has moved on, as it does for another tab."""
        return self._waiting[1] if self._waiting and self._waiting[0] is self.model else None

    def draw_instead(self) -> Html | None:
        if not (model := self._overfull):
            return None
        drops = (
            button(tr("Drop: {entry}", entry=words), do("drop_earlier", place), once=True)
            for place, words in enumerate(self._captions(model))
        )
        choose = tr("This would be one too many, so you have to drop one for good.")
        question = panel(
            tr("There is no room for another"),
            el("p", sentences(self._why_full(), choose)),
            row(button(tr("Keep them all and go back"), do("keep_earlier"), "primary", once=True)),
            # Folded, so that a second tap in the place of the last one drops nothing.
            fold(
                tr("Choose one to drop"),
                el("p.muted", tr("The newest is first.")),
                el(".choices", drops),
                key="drop",
            ),
        )
        return el("div", question, data_key="full", data_reveal="full")

    @action
    def drop_earlier(self, place: int) -> M | None:
        if not (model := self._overfull):
            return None
        place = whole_number(place, "place", 0, len(self._captions(model)) - 1)
        self._waiting = None
        return self._without(model, place)

    @action
    def keep_earlier(self) -> None:
        self._waiting = None
