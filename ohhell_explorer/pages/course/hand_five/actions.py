from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.pages.course.actions import CoursePage, progress_of
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.walkthrough.actions import TourPage
from ohhell_explorer.pages.walkthrough.model import Tour
from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five

from .drawing import CHAPTER, draw


class HandFivePage(TourPage[Tour], CoursePage[Tour]):
    place = CHAPTER
    drawing = staticmethod(draw)

    def __init__(self) -> None:
        tour = Tour(hand_five(), hand_five(), "You", (SCHEMES["basic"],), HAND_FIVE_NOTES)
        super().__init__(tour, "hand-five", progress_of(CHAPTER.name))

    def changed(self) -> None:
        if self.model.index:
            self.add_progress(CHAPTER.name, Progress(finished=not self.model.coming))
