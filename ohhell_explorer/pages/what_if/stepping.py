"""The actions that move through a study. actions.py adds those that edit it."""

from ohhell_explorer.analysis.bots import LEVELS
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, one_of
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.words import counted, says, whom, whose
from ohhell_explorer.pages.moves import TablePage
from ohhell_explorer.pages.page import action
from ohhell_explorer.teaching.coaching import solution_for

from .desk import TABS
from .model import Bench
from .questions import answer
from .study import Study


class StudyPage(TablePage[Bench]):
    def moved(self, move: Move) -> Bench:
        study = self.model.study
        if (name := study.now.to_act) in study.bots:
            raise OhHellError(f"It is {whose(str(name))} turn, and a bot plays that seat.")
        return self.model.showing(study.move(move), running="bots")

    def why_wait(self, card: Card) -> str | None:
        study = self.model.study
        bot = study.now.to_act in study.bots and "A bot plays that seat. Press Next to go on."
        return study.now.why_not(card) or bot or None

    @action
    def undo(self) -> Bench | None:
        history = self.model.history
        return self.model.showing(history[-1]).replace(history=history[:-1]) if history else None

    @action
    def ask(self, question: str) -> Bench:
        return self.model.showing(*answer(self.model.study, question))

    @action
    def go_to(self, step: int) -> Bench:
        return self.model.showing(self.model.study.at(step))

    @action
    def next(self, step: int) -> Bench:
        """Quick clicks may run along a recorded line, but only one may make a new move."""
        if step == self.model.study.step or self.model.study.step < self.model.study.last_step:
            return self.model.showing(self.model.study.forward(), running="bots")
        return self.model

    @action
    def run(self) -> Bench:
        if self.model.desk.moves_by_itself(self.model.study):
            return self.model.showing(self.model.study.forward(), running=self.model.desk.running)
        return self.model

    @action
    def finish(self, afresh: bool) -> Bench:
        """Bots play the rest of the line, or `afresh` all that follows the move on show."""
        study = self.model.study.with_line(self.model.study.now) if afresh else self.model.study
        return self.model.showing(study.at_end(), running="all")

    @action
    def finish_first(self) -> Bench:
        first = Study.of(self.model.study.first).played_out().line
        return self.model.showing(
            self.model.study.replace(first=first), "Bots played the rest of the first line."
        )

    @action
    def rejoin(self) -> Bench:
        study = self.model.study
        return self.model.showing(study.with_line(study.first).at(study.fork))

    @action
    def keep(self) -> Bench:
        return self.model.showing(
            self.model.study.replace(first=self.model.study.line), "This is now the first line."
        )

    @action
    def seat(self, name: str, is_bot: bool) -> Bench:
        study, seat = self.model.study, {self.model.study.line.check_player(name)}
        return self.model.showing(
            study.replace(bots=study.bots | seat if is_bot else study.bots - seat)
        )

    @action
    def set_level(self, level: str) -> Bench:
        return self.model.showing(
            self.model.study.replace(level=one_of(level, "The bots’ level", LEVELS))
        )

    @action
    def show_all(self, on: bool) -> Bench:
        return self.model.with_desk(all_hands=bool(on))

    @action
    def open_tab(self, tab: str) -> Bench:
        bench = self.model.with_desk(tab=one_of(tab, "The tab", TABS), picked=None)
        study = bench.study
        if tab in ("odds", "solve", "cards") and study.now.is_over:
            # These have nothing to show at the end of a hand.
            fork = study.fork if tab != "cards" and study.fork < len(study.line.moves) else 0
            return bench.showing(study.at(fork))
        return bench

    @action
    def plot(self, move: Move) -> Bench:
        return self.model.with_desk(plotted=move)

    @action
    def solve(self, seat: str) -> Bench:
        now = self.model.study.now
        return self.model.with_desk(solving_for=now.check_player(seat), solve_asked=now)

    @action
    def show_line(self, seat: str, tricks: int) -> Bench:
        now = self.model.study.now
        solution = solution_for(now, now.check_player(seat))
        if isinstance(solution, str):
            raise OhHellError(solution)
        study = self.model.study.with_line(solution.line(tricks))
        takes = f"{says(whom(seat), 'take')} {counted(tricks, 'trick')}"
        return self.model.showing(study, f"In this line {takes}. Press Next to follow it.")
