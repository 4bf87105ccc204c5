from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.errors import IllegalMove
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.course.actions import CourseProgress
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.walkthrough.actions import Narration
from ohhell_explorer.pages.walkthrough.model import WalkthroughModel
from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five
from ohhell_explorer.teaching.marks import idea_broken

from .drawing import CHAPTER, draw

WATCHING = "watch"  # the lesson's one exercise, which is to reach its end
# The idea behind the question that comes before each kind of step.
_ASKED_ABOUT = {"hook": "hook", "trick": "trumps", "scores": "scoring", "compare": "scoring"}


class HandFivePage(Page[WalkthroughModel]):
    place = CHAPTER
    drawing = staticmethod(draw)

    def __init__(self) -> None:
        model = WalkthroughModel(
            hand_five(), hand_five(), "You", (SCHEMES["basic"],), HAND_FIVE_NOTES
        )
        super().__init__(model, "hand-five")
        self.progress = self.add_part(CourseProgress(self, CHAPTER.name))
        self._narration = self.add_part(MarkedNarration(self, self.progress))

    def still(self) -> Table:
        return self._narration.table

    def changed(self) -> None:
        if self.model.index:
            self.progress.add(CHAPTER.name, Progress(finished=not self.model.coming))


class MarkedNarration(Narration[WalkthroughModel]):
    """It notes the learner's mistakes."""

    def __init__(self, page: HandFivePage, progress: CourseProgress[WalkthroughModel]) -> None:
        super().__init__(page)
        self._progress = progress

    def moved(self, move: Move) -> WalkthroughModel:
        try:
            return super().moved(move)
        except IllegalMove:
            # While the hook is being explained, the learner is invited to try any bid.
            if self.model.question and (idea := idea_broken(self.model.now, move)):
                self._progress.add_mistake(CHAPTER.name, WATCHING, idea)
            raise

    @action
    def answer(self, choice: str) -> WalkthroughModel:
        question, coming = self.model.question, self.model.coming
        if question and coming and str(choice) in question.choices.keys() - {question.answer}:
            self._progress.add_mistake(CHAPTER.name, WATCHING, _ASKED_ABOUT[coming.kind])
        return self.model.answer(str(choice))
