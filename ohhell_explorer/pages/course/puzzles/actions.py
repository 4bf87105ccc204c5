from collections.abc import Iterable
from typing import cast

from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.pages.base.earlier_work import EarlierWork
from ohhell_explorer.pages.base.page import Page
from ohhell_explorer.pages.course import lesson
from ohhell_explorer.pages.course.lesson.actions import Exercises
from ohhell_explorer.pages.site_map import PUZZLES
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, checked_text
from ohhell_explorer.teaching.exercises.sharing import checked_puzzles

from .drawing import draw
from .model import MAX_LINKED, PuzzleSet, puzzles_key


class PuzzlesPage(Page[PuzzleSet]):
    place = PUZZLES
    drawing = staticmethod(draw)

    def __init__(self, puzzles: Iterable[Puzzle] | None = None, title: str = "Puzzles") -> None:
        given = [_example()] if puzzles is None else checked_puzzles(puzzles)
        key = "puzzles" if puzzles is None else puzzles_key(given)
        puzzle_set = PuzzleSet.listing(given, checked_text(title, "The title"))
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
                why_full=lambda: f"Only {MAX_LINKED - 1} puzzles can be kept beside a new one.",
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
            f"{step.title} (solved)" if step.name in model.solved else f"{step.title} (not solved)"
            for step in model.syllabus.steps[:-1]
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


def _example() -> Puzzle:
    cards = {"You": "AD QD 3C", "West": "KD 9D 8S", "North": "KS 7H 6D", "East": "QS AH JD"}
    hand = Hand.from_cards(cards, dealer="You").move(1, 0, 0, 3, "9D", "6D", "JD")
    return Puzzle(hand, hints=["Win each trick with the lowest card that will do the job."])
