"""The part of a page that plays simulated games, a few at a time, and only when it is asked."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ohhell_explorer.analysis.simulation.line_up import BaseLineUp
from ohhell_explorer.drawing.runs import Run
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import tr

from .frame import Frame
from .page import M, Page, PagePart, action, background

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment

Subject = tuple[BaseLineUp, str]  # what is compared, and the question


class Runs(PagePart[M]):
    """The games are looked up by the model's `subject`, so they never stand beside another one."""

    def __init__(self, page: Page[M], subject: Callable[[M], Subject | None]) -> None:
        super().__init__(page)
        self._subject = subject
        self._latest: Experiment[Any] | None = None
        self._wanted = False

    def _about(self, subject: Subject) -> Experiment[Any]:
        from ohhell_explorer.analysis.simulation.experiment import Experiment

        self._latest = self._latest.about(*subject) if self._latest else Experiment(*subject)
        return self._latest

    @property
    def run(self) -> Run:
        if not (subject := self._subject(self.model)):
            return Run()
        experiment = self._latest and self._about(subject)
        return Run(experiment, self._wanted and not (experiment and experiment.is_done))

    def with_figures(self) -> Experiment[Any]:
        if experiment := self.run.with_figures:
            return experiment
        raise OhHellError(tr("There is no data until some games have been played."))

    def add_to(self, frame: Frame) -> Frame:
        return dataclasses.replace(frame, run=self.run)

    def after_open(self, record: Record) -> None:
        self._wanted = False

    def playing(self, model: M) -> M:
        """Play this model's next games now, and the rest as the browser asks."""
        self._wanted = False  # a run that fails must not be asked for again and again
        if subject := self._subject(model):
            self._latest = self._about(subject).further()
            self._wanted = not self._latest.is_done
        return model

    def play_later(self) -> None:
        """Begin once the action in hand has been answered, so that it does not wait for NumPy."""
        self._wanted = True

    def prefetch(self) -> None:
        if self._wanted and not self._latest and (subject := self._subject(self.model)):
            self._about(subject)
            self.page.redraw()

    @action
    def start(self) -> M:
        return self.playing(self.model)

    @background
    def play_on(self) -> None:
        if self._wanted:
            self.start()

    @action
    def stop(self) -> None:
        self._wanted = False


class LabRuns(Runs[M]):
    """With the controls of `run_settings`. `changed` makes a model with other `games` or `seed`."""

    def __init__(
        self, page: Page[M], subject: Callable[[M], Subject | None], changed: Callable[..., M]
    ) -> None:
        super().__init__(page, subject)
        self._changed = changed

    @action
    def set_games(self, games: int) -> M:
        return self._changed(games=games)

    @action
    def set_seed(self, text: str) -> M:
        try:
            seed = int(str(text)[:100])
        except ValueError:
            raise OhHellError(
                tr("A seed is a whole number, such as 7, not {value}.", value=quoted(text))
            ) from None
        return self._changed(seed=seed)

    @action
    def reseed(self) -> M:
        return self._changed(seed=check_seed(None))
