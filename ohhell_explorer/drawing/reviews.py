"""A review on a page: plain words and ideas first, and the figures folded away."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ohhell_explorer.i18n import (
    ngettext,
    tr,
)
from ohhell_explorer.teaching.coaching import review_figures

from .controls import fold, grid
from .html import Content, Html, el
from .prose import with_cards

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.review import Decision, Review


def review_notes(review: Review, onward: Callable[[Decision], Content] = lambda _: None) -> Html:
    """The costliest mistake comes first. `onward` gives each decision a link or a button."""

    def note(decision: Decision) -> Html:
        idea = _idea(decision)
        return el("li", with_cards(decision.verdict), " ", idea, onward(decision))

    costly = sorted(review.mistakes, key=lambda decision: -decision.loss)
    sound = [decision for decision in review.decisions if not decision.is_mistake]
    rest = ngettext("{count} decision", "{count} decisions", len(sound))
    if costly:
        rest = ngettext("{count} other decision", "{count} other decisions", len(sound))
    figures = [(with_cards(label), figure) for label, figure in review_figures(review)]
    heading = tr("The points")
    return el(
        ".review",
        el("p", review.summary),
        bool(costly) and el("ul.costly", map(note, costly)),
        bool(sound) and fold(rest, el("ul", map(note, sound)), key="sound-decisions"),
        bool(figures) and fold(heading, grid(heading, ["", tr("Points")], figures), key="points"),
    )


def _idea(decision: Decision) -> Content:
    if not decision.explanation:
        return None
    name = el("b", tr("{label}:", label=decision.idea_name))
    return el("br"), name, " ", with_cards(decision.explanation), " "
