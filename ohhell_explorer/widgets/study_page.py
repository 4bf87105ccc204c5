"""What-if's state, and the actions that move through a study. `what_if` adds those that edit it."""

from ohhell_explorer.analysis.bots import LEVELS
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.words import counted, says, whom, whose
from ohhell_explorer.teaching.coaching import solution_for
from ohhell_explorer.teaching.what_if.desk import TABS, Desk
from ohhell_explorer.teaching.what_if.questions import answer
from ohhell_explorer.teaching.what_if.study import Study

from .page import Page, action

MAX_UNDO = 50


class StudyPage(Page):
    def __init__(self, study: Study, key: str | None) -> None:
        self._study = study
        self._desk = Desk()
        self._note = ""
        self._history: tuple[Study, ...] = ()
        super().__init__(key)

    def _show(self, study: Study, note: str = "", running: str | None = None) -> None:
        """A change that loses or alters moves can be undone; stepping and playing on need not."""
        old = self._study
        size = len(old.line.moves)
        grew = len(study.line.moves) >= size and study.line.at(size) == old.line
        if not grew or (old.has_branched and study.first != old.first):
            self._history = (*self._history, old)[-MAX_UNDO:]
        self._study, self._note = study, note
        fixed = self._desk.fixed & {study.line.turn_up, *sum(study.line.dealt, ())}
        self._desk = self._desk.replace(running=running, picked=None, plotted=None, fixed=fixed)

    @action
    def _undo(self) -> None:
        if history := self._history:
            self._show(history[-1])
            self._history = history[:-1]

    @action
    def _ask(self, question: str) -> None:
        self._show(*answer(self._study, question))

    @action
    def _go_to(self, step: int) -> None:
        self._show(self._study.at(step))

    @action
    def _next(self, step: int) -> None:
        """Quick clicks may run along a recorded line, but only one may make a new move."""
        if step == self._study.step or self._study.step < self._study.last_step:
            self._show(self._study.forward(), running="bots")

    @action
    def _run(self) -> None:
        if self._desk.moves_by_itself(self._study):
            self._show(self._study.forward(), running=self._desk.running)

    @action
    def _finish(self, afresh: bool) -> None:
        """Bots play the rest of the line, or `afresh` all that follows the move on show."""
        study = self._study.with_line(self._study.now) if afresh else self._study
        self._show(study.at_end(), running="all")

    @action
    def _finish_first(self) -> None:
        first = Study.of(self._study.first).played_out().line
        self._show(self._study.replace(first=first), "Bots played the rest of the first line.")

    @action
    def _bid(self, bid: int) -> None:
        self._move(whole_number(bid, "A bid", -99, 99))

    @action
    def _play(self, card: str) -> None:
        self._move(Card(card))

    def _move(self, move: Move) -> None:
        name = self._study.now.to_act
        if name in self._study.bots:
            raise OhHellError(f"It is {whose(str(name))} turn, and a bot plays that seat.")
        self._show(self._study.move(move), running="bots")

    @action
    def _too_soon(self, card: str) -> None:
        """A click that was made out of turn never plays, even if the turn has come since."""
        now = self._study.now
        bot = now.to_act in self._study.bots and "A bot plays that seat. Press Next to go on."
        if reason := now.why_not(Card(card)) or bot:
            raise OhHellError(reason)

    @action
    def _rejoin(self) -> None:
        study = self._study
        self._show(study.with_line(study.first).at(study.fork))

    @action
    def _keep(self) -> None:
        self._show(self._study.replace(first=self._study.line), "This is now the first line.")

    @action
    def _seat(self, name: str, is_bot: bool) -> None:
        study, seat = self._study, {self._study.line.check_player(name)}
        self._show(study.replace(bots=study.bots | seat if is_bot else study.bots - seat))

    @action
    def _set_level(self, level: str) -> None:
        self._show(self._study.replace(level=one_of(level, "The bots’ level", LEVELS)))

    @action
    def _show_all(self, on: bool) -> None:
        self._desk = self._desk.replace(all_hands=bool(on))

    @action
    def _open_tab(self, tab: str) -> None:
        self._desk = self._desk.replace(tab=one_of(tab, "The tab", TABS), picked=None)
        if tab in ("odds", "solve", "cards") and self._study.now.is_over:
            # These have nothing to show at the end of a hand.
            study = self._study
            fork = study.fork if tab != "cards" and study.fork < len(study.line.moves) else 0
            self._show(study.at(fork))

    @action
    def _plot(self, move: Move) -> None:
        self._desk = self._desk.replace(plotted=move)

    @action
    def _solve(self, seat: str) -> None:
        now = self._study.now
        self._desk = self._desk.replace(solving_for=now.check_player(seat), solve_asked=now)

    @action
    def _show_line(self, seat: str, tricks: int) -> None:
        now = self._study.now
        solution = solution_for(now, now.check_player(seat))
        if isinstance(solution, str):
            raise OhHellError(solution)
        study = self._study.with_line(solution.line(tricks))
        takes = f"{says(whom(seat), 'take')} {counted(tricks, 'trick')}"
        self._show(study, f"In this line {takes}. Press Next to follow it.")
