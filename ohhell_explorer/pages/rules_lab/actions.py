from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from ohhell_explorer.analysis.simulation.pace import check_pace
from ohhell_explorer.analysis.simulation.suggestions.report import SuggestionReport
from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import Content
from ohhell_explorer.drawing.runs import LAB_STYLE
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.records.games import from_record
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.base.runs import LabRuns, Subject
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.site_map import RULES_LAB
from ohhell_explorer.teaching.rules.editing import chosen_rules

from .changes import neighbours
from .drawing import draw, halves
from .model import RulesLabModel
from .setup import KIND, MAX_SETS, MIN_SETS, RuleSetup
from .suggest.actions import SUGGEST_STYLE, Suggesting


def _checked(rule_sets: Iterable[Rules | str]) -> tuple[Rules, ...]:
    if isinstance(rule_sets, str | dict) or not isinstance(rule_sets, Iterable):
        example = '["oh-hell", "blob"]'
        raise OhHellError(tr("Give the rules as a list, such as {example}.", example=example))
    checked = tuple(map(check_rules, islice(rule_sets, 1000)))
    whole_number(len(checked), tr("Number of rule sets"), MIN_SETS, MAX_SETS)
    return checked


class RulesLabPage(Page[RulesLabModel]):
    place = RULES_LAB
    more_styles = (LAB_STYLE, SUGGEST_STYLE)

    def __init__(
        self,
        rule_sets: Iterable[Rules | str] | None = None,
        players: int | None = None,
        seed: int = 0,
    ) -> None:
        setup = RuleSetup(seed=seed)
        if rule_sets is not None:
            setup = setup.comparing(_checked(rule_sets))
        if players is not None:
            setup = setup.replace(players=players)
        as_served = (rule_sets, players, seed) == (None, None, 0)
        super().__init__(RulesLabModel(setup), "rules-lab" if as_served else None)
        self.own_rules = self.add_part(OwnRules(self, self._rules_in_use, self._suggested))
        self.runs = self.add_part(LabRuns(self, self._subject, self._measuring))
        self.suggesting = self.add_part(Suggesting(self, self.own_rules, self._comparing))

    def draw(self, frame: Frame) -> Content:
        half = self.suggesting.draw(frame) if self.model.suggesting else draw(self.model, frame)
        return halves(self.model), half

    def _rules_in_use(self, model: RulesLabModel) -> Sequence[Rules]:
        return *model.setup.rule_sets, model.suggest.request.rules

    def _suggested(self) -> list[Rules]:
        last = self.model.suggest.last
        return [pick.rules for pick in last.picks if pick != last.own] if last else []

    def _comparing(self, report: SuggestionReport) -> RulesLabModel:
        """On the same deals, so that the figures are the same."""
        asked = report.request
        setup = RuleSetup(
            rule_sets=tuple(report.with_own),
            players=asked.players,
            seed=asked.seed,
            games=report.games,
            pace=asked.pace,
            question="comebacks" if asked.prefer == "close" else asked.prefer,
        )
        return self.runs.playing(self._replacing(setup).replace(asked=self.model.asked + 1))

    def _subject(self, model: RulesLabModel) -> Subject:
        return model.setup.line_up(self.own_rules.saved), model.setup.question

    def _measuring(self, **changes: Any) -> RulesLabModel:
        return self.runs.playing(self.model.replace(setup=self.model.setup.replace(**changes)))

    def _showing(self, setup: RuleSetup) -> RulesLabModel:
        """Other games or another table, which are played only when that is asked for."""
        self.runs.stop()
        return self.model.replace(setup=setup)

    def _with_rules(self, place: int, rules: Rules) -> RulesLabModel:
        before = self.model.setup
        setup = before.with_rules(place, rules, self.own_rules.saved)
        if setup.players != before.players:
            moved = tr(
                "These rules are not for {before} players, so the table now has {players}.",
                before=before.players,
                players=setup.players,
            )
            self.say(notice(moved))
        return self._showing(setup)

    def _replacing(self, setup: RuleSetup) -> RulesLabModel:
        self.own_rules.replaces(*self.model.setup.own_work)
        return self._showing(setup).replace(editing=None, suggesting=False)

    def _place(self, place: int) -> int:
        return whole_number(place, "place", 0, len(self.rule_sets) - 1)

    def open(self, record: Record) -> RulesLabModel | None:
        if record["kind"] == KIND:
            return self._replacing(RuleSetup.from_record(record))
        if record["kind"] not in ("rules", "hand", "game"):
            return None
        item = from_record(record)
        table = (item, None) if isinstance(item, Rules) else (item.rules, len(item.players))
        return self._replacing(self.model.setup.about(*table))

    @property
    def rule_sets(self) -> tuple[Rules, ...]:
        return self.model.setup.rule_sets

    def with_rule_sets(self, rule_sets: Iterable[Rules | str]) -> RulesLabModel:
        setup = self.model.setup.comparing(_checked(rule_sets))
        return self._showing(setup).replace(editing=None)

    @action
    def show_half(self, suggesting: bool) -> RulesLabModel:
        self.runs.stop()
        self.suggesting.suggest_stop()
        return self.model.replace(suggesting=suggesting is True)

    @action
    def choose(self, place: int, choice: str) -> RulesLabModel:
        """`choice` is a game or a change to the first. The place after the last adds one."""
        place = whole_number(place, "place", 0, len(self.rule_sets))
        rules = neighbours(self.rule_sets[0]).get(str(choice)) or chosen_rules(choice)
        self.own_rules.replaces(*self.model.setup.own_work)
        return self._with_rules(place, rules)

    @action
    def remove(self, place: int) -> RulesLabModel:
        rule_sets = list(self.rule_sets)
        del rule_sets[self._place(place)]
        return self._replacing(self.model.setup.replace(rule_sets=tuple(rule_sets)))

    @action
    def edit(self, place: int | None) -> RulesLabModel:
        return self.model.replace(editing=None if place is None else self._place(place))

    @action
    def set_rule(self, option: str, value: Any) -> RulesLabModel | None:
        if (place := self.model.editing) is None:
            return None
        return self._with_rules(place, self.own_rules.change(self.rule_sets[place], option, value))

    @action
    def set_players(self, players: int) -> RulesLabModel:
        setup = self.model.setup
        setup.line_up(self.own_rules.saved, players)  # a refusal then has the saved names
        return self._showing(setup.replace(players=players))

    @action
    def ask(self, question: str) -> RulesLabModel:
        return self._measuring(question=question).replace(editing=None, asked=self.model.asked + 1)

    @action
    def set_pace(self, text: str) -> RulesLabModel:
        try:
            pace = check_pace(float(str(text)[:100].replace(",", ".")))
        except ValueError:
            pace = check_pace(str(text))  # which refuses it as it was typed
        return self._measuring(pace=pace)

    @action
    def save_csv(self) -> None:
        experiment = self.runs.with_figures()
        from ohhell_explorer.teaching.experiment_csv import figures_csv

        name = f"rules-{experiment.line_up.players}-players-seed-{experiment.line_up.seed}.csv"
        self.files.download(name, "text/csv", figures_csv(experiment))
