from ohhell_explorer.drawing.runs import LAB_STYLE
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.records.games import rules_in
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.base.runs import Runs
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.rules.effect import comparison, subject
from ohhell_explorer.pages.site_map import VARIANTS
from ohhell_explorer.pages.walkthrough.actions import Narration
from ohhell_explorer.teaching.rules.editing import chosen_rules

from .drawing import draw
from .model import VariantsModel


class NamedVariantsPage(Page[VariantsModel]):
    place = VARIANTS
    drawing = staticmethod(draw)
    more_styles = (LAB_STYLE,)

    def __init__(self) -> None:
        super().__init__(VariantsModel.of("romanian-whist"), "named-variants")
        self.own_rules = self.add_part(OwnRules(self, self._rules_in_use))
        self._narration = self.add_part(Narration(self))
        self.runs = self.add_part(
            Runs(self, lambda m: subject(comparison(m.example.rules, m.beside)))
        )

    def still(self) -> Table:
        return self._narration.table

    def _rules_in_use(self, model: VariantsModel) -> list[Rules]:
        return [model.beside]

    def open(self, record: Record) -> VariantsModel | None:
        rules = rules_in(record)
        self.own_rules.replaces(self.model.beside)
        return self.model.replace(beside=rules) if rules else None

    @action
    def choose(self, name: str) -> VariantsModel:
        self.runs.play_later()
        return VariantsModel.of(name).replace(
            beside=self.model.beside, all_hands=self.model.all_hands
        )

    @action
    def compare_with(self, _: str, name: str) -> VariantsModel:
        self.own_rules.replaces(self.model.beside)
        self.runs.play_later()
        return self.model.replace(beside=chosen_rules(name))
