"""The pages, as widgets. Each imports its page when it is made, so a kernel loads only one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .host import PageWidget

if TYPE_CHECKING:
    from ohhell_explorer import Hand, Rules, Scoring
    from ohhell_explorer.sheets.sheet import Sheet

__all__ = [
    "Classroom",
    "HandFive",
    "Home",
    "HouseRules",
    "Lesson",
    "NamedVariants",
    "Odds",
    "Play",
    "RuleBook",
    "ScoreSheet",
    "ScoringLab",
    "Walkthrough",
    "WhatIf",
]


class Home(PageWidget):
    """The lessons, the learner's progress, and links to every other page."""

    def __init__(self) -> None:
        from ohhell_explorer.pages.course.home.actions import HomePage

        super().__init__(HomePage())


class Lesson(PageWidget):
    """A lesson by its name, such as "tricks" or "whist-22"."""

    def __init__(self, name: str) -> None:
        from ohhell_explorer.pages.course.lesson.actions import LessonPage

        super().__init__(LessonPage(name))


class HandFive(PageWidget):
    """The worked example, step by step."""

    def __init__(self) -> None:
        from ohhell_explorer.pages.course.hand_five.actions import HandFivePage

        super().__init__(HandFivePage())


class Odds(PageWidget):
    """Each visitor gets deals of their own, unless `seed` fixes them."""

    def __init__(self, seed: int | None = None) -> None:
        from ohhell_explorer.pages.course.odds.actions import OddsPage

        super().__init__(OddsPage(seed))


class Walkthrough(PageWidget):
    """`notes` adds a line to steps, by key: "deal", "bid:West", "card:AH", "trick:2" and so on.

    `compare` adds a last step with the scores under other schemes.
    """

    def __init__(
        self,
        hand: Hand,
        *,
        seat: str | None = None,
        notes: Mapping[str, str] | None = None,
        compare: Scoring | str | Iterable[Scoring | str] = (),
    ) -> None:
        from ohhell_explorer.pages.walkthrough.actions import WalkthroughPage

        super().__init__(WalkthroughPage(hand, seat, notes, compare))


class Play(PageWidget):
    """A game against bots. `rules` are those on offer at first, and a `seed` fixes the deals."""

    def __init__(self, rules: Rules | str | None = None, *, seed: int | None = None) -> None:
        from ohhell_explorer.pages.play.actions import PlayPage

        super().__init__(PlayPage(rules, seed))


class WhatIf(PageWidget):
    """A deal to take apart: `hand`, or hand five."""

    def __init__(self, hand: Hand | None = None) -> None:
        from ohhell_explorer.pages.what_if.actions import WhatIfPage

        super().__init__(WhatIfPage(hand))


class ScoringLab(PageWidget):
    """Compare two to four `schemes`. With no arguments it goes on where this browser left it."""

    def __init__(
        self,
        schemes: Iterable[Scoring | str] = ("exact", "basic"),
        *,
        rules: Rules | str | None = None,
        players: int | None = None,
        seed: int | None = None,
    ) -> None:
        from ohhell_explorer.pages.scoring_lab.actions import ScoringLabPage

        super().__init__(ScoringLabPage(schemes, rules, players, seed))


class ScoreSheet(PageWidget):
    """Given a sheet from `read_sheet` it shows that, and leaves the browser's own game alone."""

    def __init__(self, sheet: Sheet | None = None) -> None:
        from ohhell_explorer.pages.score_sheet.actions import ScoreSheetPage

        super().__init__(ScoreSheetPage(sheet))


class RuleBook(PageWidget):
    """Rules that are given here are shown whatever the browser last had."""

    def __init__(self, rules: Rules | None = None) -> None:
        from ohhell_explorer.pages.rules.book.actions import RuleBookPage

        super().__init__(RuleBookPage(rules))


class HouseRules(PageWidget):
    """Change any option, and see its effect."""

    def __init__(self) -> None:
        from ohhell_explorer.pages.rules.house.actions import HouseRulesPage

        super().__init__(HouseRulesPage())


class NamedVariants(PageWidget):
    """The presets side by side."""

    def __init__(self) -> None:
        from ohhell_explorer.pages.rules.variants.actions import NamedVariantsPage

        super().__init__(NamedVariantsPage())


class Classroom(PageWidget):
    """Slides for a class."""

    def __init__(self) -> None:
        from ohhell_explorer.pages.classroom.actions import ClassroomPage

        super().__init__(ClassroomPage())
