from collections.abc import Iterable
from typing import Any

from ohhell_explorer.analysis.simulation.line_up import check_schemes
from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.runs import LAB_STYLE
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import one_of, whole_number
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.records.games import from_record
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.base.runs import LabRuns, Subject
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.site_map import SCORING
from ohhell_explorer.teaching.rules.editing import changed_scoring
from ohhell_explorer.teaching.rules.rule_card import usual_table

from .drawing import draw
from .model import ScoringLabModel
from .settings import EXAMPLE_CARDS
from .setup import KIND, MAX_SCHEMES, MIN_SCHEMES, LabSetup

OPENING = ("exact", "basic")


class ScoringLabPage(Page[ScoringLabModel]):
    place = SCORING
    drawing = staticmethod(draw)
    more_styles = (LAB_STYLE,)

    def __init__(
        self,
        schemes: Iterable[Scoring | str] = OPENING,
        rules: Rules | str | None = None,
        players: int | None = None,
        seed: int | None = None,
    ) -> None:
        as_served = (schemes, rules, players, seed) == (OPENING, None, None, None)
        rules = check_rules(rules)
        setup = LabSetup(
            schemes=check_schemes(schemes, MIN_SCHEMES, MAX_SCHEMES),
            rules=rules,
            players=usual_table(rules) if players is None else players,
            seed=check_seed(seed),
        )
        super().__init__(ScoringLabModel(setup), "scoring-lab" if as_served else None)
        self.own_rules = self.add_part(OwnRules(self, self._rules_in_use))
        self.runs = self.add_part(LabRuns(self, self._subject, self._with))

    def _rules_in_use(self, model: ScoringLabModel) -> list[Rules | Scoring]:
        return [model.setup.rules, *model.setup.schemes]

    def open(self, record: Record) -> ScoringLabModel | None:
        if record["kind"] == KIND:
            setup = LabSetup.from_record(record)
        elif record["kind"] in ("rules", "hand", "game"):
            item = from_record(record)
            table = (item, None) if isinstance(item, Rules) else (item.rules, len(item.players))
            setup = self._with_game(*table)
        else:
            return None
        self.own_rules.replaces(*self._rules_in_use(self.model))
        return self.model.showing(setup).replace(editing=None)

    def _subject(self, model: ScoringLabModel) -> Subject | None:
        setup = model.setup.with_saved_names(self.own_rules.saved)
        return None if setup.question == "points" else (setup, setup.question)

    def _asking(self, setup: LabSetup) -> ScoringLabModel:
        return self.runs.playing(self.model.showing(setup))

    def _with(self, **changes: Any) -> ScoringLabModel:
        return self._asking(self.model.setup.replace(**changes))

    def _with_game(self, rules: Rules, players: int | None = None) -> LabSetup:
        setup = self.model.setup.with_game(rules, players)
        if rules.scoring not in setup.schemes:
            full = tr(
                "All {most} places hold schemes that you chose. "
                "Remove one to make room for this game’s own scoring.",
                most=MAX_SCHEMES,
            )
            self.say(notice(full))
        return setup

    def _place(self, place: int) -> int:
        return whole_number(place, "place", 0, len(self.model.setup.schemes) - 1)

    @property
    def schemes(self) -> tuple[Scoring, ...]:
        return self.model.setup.schemes

    def with_schemes(self, schemes: Iterable[Scoring | str]) -> ScoringLabModel:
        return self._with(schemes=check_schemes(schemes, MIN_SCHEMES, MAX_SCHEMES)).replace(
            editing=None
        )

    @action
    def ask(self, question: str) -> ScoringLabModel:
        return self._with(question=question)

    @action
    def set_scheme(self, place: int, option: str, value: Any) -> ScoringLabModel | None:
        schemes = list(self.model.setup.schemes)
        scheme = schemes[self._place(place)]
        if (option, value) == ("scoring", scheme.name):
            return None
        if option == "scoring":
            self.own_rules.replaces(scheme)
        schemes[place] = changed_scoring(scheme, str(option), value)
        return self._with(schemes=tuple(schemes))

    @action
    def add(self) -> ScoringLabModel:
        return self._asking(self.model.setup.with_another())

    @action
    def remove(self, place: int) -> ScoringLabModel:
        schemes = list(self.model.setup.schemes)
        self.own_rules.replaces(schemes.pop(self._place(place)))
        return self._with(schemes=tuple(schemes)).replace(editing=None)

    @action
    def edit(self, place: int | None) -> ScoringLabModel:
        if place is None:
            return self.model.replace(editing=None, edits_done=self.model.edits_done + 1)
        return self.model.replace(editing=self._place(place))

    @action
    def set_example(self, what: str, number: int) -> ScoringLabModel:
        number = whole_number(number, "number", 0, EXAMPLE_CARDS)
        return self.model.replace(**{one_of(what, "what", ("bid", "tricks")): number})

    @action
    def set_rule(self, option: str, value: Any) -> ScoringLabModel:
        setup = self.model.setup
        rules = self.own_rules.change(setup.rules, option, value)
        setup = self._with_game(rules) if option == "preset" else setup.with_rules(rules)
        return self._asking(setup)

    @action
    def set_players(self, players: int) -> ScoringLabModel:
        return self._with(players=players)

    @action
    def set_cards(self, cards: int) -> ScoringLabModel:
        return self.model.showing(self.model.setup.replace(cards=cards))

    @action
    def next_game(self) -> ScoringLabModel:
        return self.model.replace(game=self.model.game + 1)

    @action
    def race_under(self, place: int) -> ScoringLabModel:
        return self.model.replace(raced=self._place(place))

    @action
    def save_csv(self, what: str) -> None:
        from ohhell_explorer.teaching.experiment_csv import figures_csv

        from .experiment_csv import hands_csv

        setup = self.model.setup
        offered = ("figures", "hands") if setup.question == "rescore" else ("figures",)
        write = figures_csv if one_of(what, "what", offered) == "figures" else hands_csv
        name = f"scoring-{setup.question}-{what}-seed-{setup.seed}.csv"
        self.files.download(name, "text/csv", write(self.runs.with_figures()))
