"""Lesson 5: the worked example."""

from typing import Any

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Content
from ohhell_explorer.engine.records import to_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.teaching.course.progress import Progress
from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five

from .course_page import CoursePage
from .walkthrough import Walkthrough

FIRST_GAME = Rules.preset("oh-hell").replace(schedule=[3, 2, 1])


class HandFive(Walkthrough, CoursePage):
    _path = "tutorial/05-hand-five.ipynb"
    _lesson = "hand-five"

    def __init__(self) -> None:
        super().__init__(hand_five(), notes=HAND_FIVE_NOTES, compare=["basic"])

    def _storage(self) -> tuple[str, tuple[str, ...]]:
        return "hand-five", ()

    def _perform(self, name: str, *arguments: Any) -> None:
        super()._perform(name, *arguments)
        if self._tour.index:
            self._note(Progress(finished=not self._tour.coming))

    def _ending(self) -> Content:
        game = self._href("play.ipynb", to_record(FIRST_GAME))
        first_game = link("Play a short game", game, "button.primary")
        return first_game, super()._ending(), self._onward("button.quiet")
