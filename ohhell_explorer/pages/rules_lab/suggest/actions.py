from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ohhell_explorer.analysis.simulation.suggestions.report import SuggestionReport
from ohhell_explorer.analysis.simulation.suggestions.request import PINS, SuggestionRequest
from ohhell_explorer.drawing.boards import rule_list
from ohhell_explorer.drawing.html import Content
from ohhell_explorer.drawing.printing import paper, printout
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import Page, PagePart, action, background
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.rules_lab.model import RulesLabModel
from ohhell_explorer.teaching.title import titled

from .drawing import SearchProgress, draw, named_pick

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.suggestions.result import Suggestions
    from ohhell_explorer.analysis.simulation.suggestions.search import Steps

SUGGEST_STYLE = Path(__file__).parent / "style.css"
PAUSES = 3  # of the search between two screens: a fraction of a second


class Suggesting(PagePart[RulesLabModel]):
    def __init__(
        self,
        page: Page[RulesLabModel],
        own_rules: OwnRules[RulesLabModel],
        comparing: Callable[[SuggestionReport], RulesLabModel],
    ) -> None:
        super().__init__(page)
        self._own_rules, self._comparing = own_rules, comparing
        self._search: tuple[SuggestionRequest, Steps[Suggestions]] | None = None
        self._progress = SearchProgress()

    @property
    def request(self) -> SuggestionRequest:
        if self.model.suggest.is_set:
            return self.model.suggest.request
        compared = self.model.setup
        return SuggestionRequest(
            rules=compared.rule_sets[0], players=compared.players, pace=compared.pace
        )

    def _with(self, **changes: Any) -> RulesLabModel:
        asked = replace(self.model.suggest, request=self.request, is_set=True)
        return self.model.replace(suggest=replace(asked, **changes))

    @property
    def _report(self) -> SuggestionReport:
        if report := self.model.suggest.report:
            return report
        raise OhHellError(tr("Ask for suggestions first."))

    @property
    def _steps(self) -> Steps[Suggestions] | None:
        """The search that is under way, unless the request has changed, here or in another tab."""
        return self._search[1] if self._search and self._search[0] == self.request else None

    def draw(self, frame: Frame) -> Content:
        progress = self._progress if self._steps else SearchProgress(begun=self._progress.begun)
        return draw(self._with().suggest, progress, frame)

    def _asking(self, **changes: Any) -> RulesLabModel:
        request = replace(self.request, **changes)
        self.suggest_stop()
        return self._with(request=request)

    @action
    def suggest_set(self, option: str, value: Any) -> RulesLabModel:
        one_of(option, "option", ("players", "minutes", "prefer", "pace"))
        return self._asking(**{option: value})

    @action
    def suggest_keep(self, pin: str, is_kept: bool) -> RulesLabModel:
        pins, keep = {one_of(pin, "pin", PINS)}, self.request.keep
        return self._asking(keep=keep | pins if is_kept else keep - pins)

    @action
    def suggest_rule(self, option: str, value: Any) -> RulesLabModel:
        return self._asking(rules=self._own_rules.change(self.request.rules, option, value))

    @action
    def suggest_start(self) -> RulesLabModel | None:
        from ohhell_explorer.analysis.simulation.suggestions.result import suggesting

        progress = self._progress if self._steps else SearchProgress()
        self._search = self.request, self._steps or suggesting(self.request)
        self._progress = progress._replace(running=True, begun=self._progress.begun + 1)
        return self.suggest_step()

    @background
    def suggest_step(self) -> RulesLabModel | None:
        steps, progress = self._steps, self._progress
        if not steps or not progress.running:
            return None
        search, self._search = self._search, None  # one that fails is not asked for again
        try:
            for _ in range(PAUSES):
                done = next(steps)
        except StopIteration as end:
            return self._with(last=end.value.report)
        self._search = search
        self._progress = progress._replace(done=done, steps=progress.steps + 1)
        return None

    @action
    def suggest_stop(self) -> None:
        self._progress = self._progress._replace(running=False)

    @action
    def suggest_print(self, place: int) -> None:
        report, players, saved = self._report, self.request.players, self._own_rules.saved
        rules = named_pick(report, whole_number(place, "place", 0, len(report.picks) - 1), saved)
        game = saved.title_of(rules)
        title = tr("{game}: the rules for {players} players", game=game, players=players)
        card = printout(paper(title, rule_list(rules, players)))
        self.page.files.print(titled(card, self.page.polite))

    @action
    def suggest_compare(self) -> RulesLabModel:
        return self._comparing(self._report)
