from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.course.actions import CourseProgress
from ohhell_explorer.pages.course.progress import Progress

from .drawing import CHAPTER, draw
from .model import OddsLesson


class OddsPage(Page[OddsLesson]):
    place = CHAPTER
    drawing = staticmethod(draw)

    def __init__(self, seed: int | None = None) -> None:
        key = "odds" if seed is None else None
        super().__init__(OddsLesson(check_seed(seed)), key)
        self.progress = self.add_part(CourseProgress(self, CHAPTER.name))

    def still(self) -> Table:
        return Table(self.model.step.view, self.model.step.view.seat, show_bids=False)

    def changed(self) -> None:
        if self.model.is_last:
            self.progress.add(CHAPTER.name, Progress(finished=True))

    @action
    def guess(self, choice: str) -> OddsLesson:
        guessed, step = self.model.guess(choice), self.model.step
        if step.tests:
            if choice not in step.right:
                self.progress.add_mistake(CHAPTER.name, step.key, step.tests)
            # There is only one guess, and then the answer is shown.
            self.progress.add(CHAPTER.name, Progress(frozenset({step.key})))
        return guessed

    @action
    def deal(self, times: int) -> OddsLesson:
        return self.model.deal(times)

    @action
    def next(self) -> OddsLesson:
        return self.model.forward()

    @action
    def back(self) -> OddsLesson:
        return self.model.back()

    @action
    def set_card(self, card: str) -> OddsLesson:
        return self.model.asking_about(card, self.model.players)

    @action
    def set_players(self, players: int) -> OddsLesson:
        return self.model.asking_about(self.model.card, players)

    @action
    def restart(self) -> OddsLesson:
        return OddsLesson(check_seed(None) if self.key else self.model.seed)
