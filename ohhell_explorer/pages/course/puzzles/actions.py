from collections.abc import Iterable
from typing import cast

from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import (
    lazy,
    tr,
)
from ohhell_explorer.pages.base.earlier_work import EarlierWork
from ohhell_explorer.pages.base.page import Page
from ohhell_explorer.pages.course import lesson
from ohhell_explorer.pages.course.lesson.actions import Exercises
from ohhell_explorer.pages.site_map import PUZZLES
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, checked_text
from ohhell_explorer.teaching.exercises.sharing import checked_puzzles

from .drawing import draw
from .model import MAX_LINKED, PuzzleSet, example_puzzle, puzzles_key

UNTITLED = lazy("Puzzles")


class PuzzlesPage(Page[PuzzleSet]):
    place = PUZZLES
    drawing = staticmethod(draw)

    def __init__(self, puzzles: Iterable[Puzzle] | None = None, title: str = UNTITLED) -> None:
        given = [example_puzzle()] if puzzles is None else checked_puzzles(puzzles)
        key = "puzzles" if puzzles is None else puzzles_key(given)
        puzzle_set = PuzzleSet.listing(given, checked_text(title, "title"))
        super().__init__(puzzle_set.replace(takes_links=puzzles is None), key)
        self._exercises = self.add_part(
            Exercises(
                self, lambda: self.model, lambda lesson: cast(PuzzleSet, lesson), self._note_mistake
            )
        )
        self.add_part(
            EarlierWork(
                self,
                captions=self._earlier_captions,
                without=self._without_earlier,
                room=lambda _: MAX_LINKED - 1,
                why_full=lambda: tr(
                    "Only {most} puzzles can be kept beside a new one.", most=MAX_LINKED - 1
                ),
            )
        )

    def still(self) -> Table:
        return self._exercises.table

    @property
    def css(self) -> str:
        return styles(*style_beside(lesson.__file__))

    def _note_mistake(self, exercise: str, idea: str) -> None:
        self._take(self.model.with_mistake(exercise, idea))

    def _earlier_captions(self, model: PuzzleSet) -> list[str]:
        captions = [
            tr("{title} (solved)", title=step.title)
            if step.name in model.solved
            else tr("{title} (not solved)", title=step.title)
            for step in model.lesson_content.steps[:-1]
        ]
        return captions[::-1]

    def _without_earlier(self, model: PuzzleSet, place: int) -> PuzzleSet:
        puzzles = list(model.puzzles)
        del puzzles[-2 - place]
        return model.with_puzzles(puzzles).at(len(puzzles) - 1)

    def open(self, record: Record) -> PuzzleSet | None:
        if record["kind"] != "puzzle" or not self.model.takes_links:
            return None
        puzzle = Puzzle.from_record(record)
        if self.key not in self.saving.stored:  # the example, untouched, makes way
            return self.model.with_puzzles([puzzle])
        return self.model.with_puzzle(puzzle)
