import zlib
from collections.abc import Iterable
from itertools import islice

from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.course import lesson
from ohhell_explorer.pages.course.lesson.actions import ExercisePage
from ohhell_explorer.pages.site_map import PUZZLES
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, checked_text

from .drawing import draw
from .model import MAX_LINKED, Homework, name_of

MAX_PUZZLES = 30


class PuzzlesPage(ExercisePage[Homework]):
    place = PUZZLES
    drawing = staticmethod(draw)

    def __init__(self, puzzles: Iterable[Puzzle] | None = None, title: str = "Puzzles") -> None:
        given = [_example()] if puzzles is None else _checked(puzzles)
        checksum = zlib.crc32(" ".join(map(name_of, given)).encode())
        key = "puzzles" if puzzles is None else f"puzzles-{checksum:08x}"
        homework = Homework.listing(given, checked_text(title, "The title"))
        super().__init__(homework.replace(takes_links=puzzles is None), key)

    @property
    def css(self) -> str:
        return styles(*style_beside(lesson.__file__))

    def open(self, record: Record) -> Homework | None:
        if record["kind"] != "puzzle" or not self.model.takes_links:
            return None
        puzzle = Puzzle.from_record(record)
        if self.key not in self.saving.stored:  # the example, untouched, makes way
            return self.model.with_puzzles([puzzle])
        homework = self.model.with_puzzle(puzzle)
        if self.model.puzzles[0] not in homework.puzzles:
            self.say(notice(f"Only {MAX_LINKED} puzzles are kept here, so the oldest has gone."))
        return homework


def _checked(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    given = list(islice(puzzles, MAX_PUZZLES + 1)) if isinstance(puzzles, Iterable) else [puzzles]
    for puzzle in given:
        if not isinstance(puzzle, Puzzle):
            raise OhHellError(f"Give a list of puzzles made with oh.Puzzle, not {quoted(puzzle)}.")
    whole_number(len(given), "The number of puzzles", 1, MAX_PUZZLES)
    return given


def _example() -> Puzzle:
    cards = {"You": "AD QD 3C", "West": "KD 9D 8S", "North": "KS 7H 6D", "East": "QS AH JD"}
    hand = Hand.from_cards(cards, dealer="You").move(1, 0, 0, 3, "9D", "6D", "JD")
    return Puzzle(hand, hints=["Win each trick with the lowest card that will do the job."])
