"""Links from one page to another, and links that carry work to another person."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urljoin

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.pages.site_map import (
    HOME,
    HOMEWORK,
    PLAY,
    PUZZLES,
    RULES,
    RULES_LAB,
    SCORING,
    WHAT_IF,
    Place,
)
from ohhell_explorer.teaching.rules.saved import SavedRules

# From the home page's address, a path, a code and the choice of title: a link for other devices.
JoinLink = Callable[[str, str, str, bool], str | None]

# The page that opens each kind of code, for when it is pasted somewhere else.
_OPENED_BY = {
    "hand": (lazy("That code holds a deal."), WHAT_IF),
    "game": (lazy("That code holds a game."), PLAY),
    "history": (lazy("That code holds finished games."), PLAY),
    "challenge": (lazy("That code holds a challenge."), PLAY),
    "puzzle": (lazy("That code holds a puzzle."), PUZZLES),
    "homework": (lazy("That code holds homework."), HOMEWORK),
    "rules": (lazy("That code holds a set of rules."), RULES),
    "comparison": (lazy("That code holds a comparison of scoring."), SCORING),
    "rule-comparison": (lazy("That code holds a comparison of rules."), RULES_LAB),
    "progress": (lazy("That code holds progress in the lessons."), HOME),
}


@dataclass(frozen=True)
class Links:
    here: Place
    address: str  # of this page, as the browser has it
    polite: bool
    join_link: JoinLink
    root: str | None = None  # the way back to the home page's folder, if the notebook says
    in_class: bool = False
    suffix: str = ".ipynb"
    is_homework: bool = False  # this lesson has been set, so it leads back to the homework
    saved_rules: SavedRules = field(default_factory=SavedRules)  # whose names go into a code

    def _path(self, place: Place) -> str:
        return place.path.replace(".ipynb", self.suffix)

    def code(self, record: Record) -> str:
        return to_code(self.saved_rules.with_names(record))

    def to(self, place: Place, record: Record | None = None) -> str:
        """A relative link, for `controls.link`."""
        path = self._path(place)
        relative = posixpath.relpath(f"/{path}", posixpath.dirname(f"/{self.here.path}"))
        if self.root is not None:  # any notebook may show any page
            relative = self.root + path
        return f"{relative}#{self.code(record)}" if record else relative

    def to_room(self, page: str = "", record: Record | None = None) -> str | None:
        """A relative link to one of the live room's own pages, if there is a room."""
        relative = f"{self.to(HOME).removesuffix(HOME.path)}../../room/{page}"
        return relative + (f"#{self.code(record)}" if record else "") if self.in_class else None

    def join(self, place: Place, record: Record | None = None) -> str | None:
        """A link that works on another device, if there is one."""
        home = urljoin(self.address, self.to(HOME))
        code = self.code(record) if record else ""
        return self.join_link(home, self._path(place), code, self.polite)

    def share(self, record: Record, place: Place | None = None) -> str:
        """This page or another, with a record: for other devices if it can be, or else this one."""
        place = place or self.here
        return self.join(place, record) or urljoin(self.address, self.to(place, record))

    def elsewhere(self, record: Record) -> Html:
        """The way to the page that can use a code which this one cannot."""
        if record["kind"] not in _OPENED_BY:
            raise OhHellError(
                tr("No page here opens a code for {kind}.", kind=quoted(record["kind"]))
            )
        what, place = _OPENED_BY[record["kind"]]
        there = link(tr("Open it on its own page"), self.to(place, record))
        return el("p.notice", what, " ", there)
