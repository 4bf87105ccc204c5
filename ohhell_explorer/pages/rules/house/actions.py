from typing import Any

from ohhell_explorer.drawing.printing import rule_card_page
from ohhell_explorer.drawing.runs import LAB_STYLE
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.records.games import rules_in
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.base.runs import Runs
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.rules.effect import comparison, subject
from ohhell_explorer.pages.site_map import HOUSE_RULES
from ohhell_explorer.teaching.title import titled

from .drawing import draw
from .model import HouseRulesModel


class HouseRulesPage(Page[HouseRulesModel]):
    place = HOUSE_RULES
    drawing = staticmethod(draw)
    more_styles = (LAB_STYLE,)

    def __init__(self) -> None:
        super().__init__(HouseRulesModel(Rules()), "house-rules")
        self.own_rules = self.add_part(OwnRules(self, self._rules_in_use))
        self.runs = self.add_part(Runs(self, lambda m: subject(comparison(m.rules, m.before))))

    def _rules_in_use(self, model: HouseRulesModel) -> list[Rules]:
        return [model.rules]

    def open(self, record: Record) -> HouseRulesModel | None:
        rules = rules_in(record)
        self.own_rules.replaces(self.rules)
        return self.model.replace(rules=rules, chosen=None) if rules else None

    @property
    def rules(self) -> Rules:
        return self.model.rules

    def with_rules(self, rules: Rules | str) -> HouseRulesModel:
        return self.model.replace(rules=check_rules(rules), chosen=None)

    @action
    def change(self, option: str, value: Any) -> HouseRulesModel:
        cards = 1 if option == "forehead" else self.model.cards  # the only deal in which it shows
        rules = self.own_rules.change(self.rules, option, value)
        self.runs.play_later()
        return HouseRulesModel(rules, cards, rules if option == "preset" else self.model.chosen)

    @action
    def set_cards(self, cards: int) -> HouseRulesModel:
        return self.model.replace(cards=1 if cards == 1 else 3)

    @action
    def print_card(self) -> None:
        rules = self.model.rules
        card = rule_card_page(rules, self.own_rules.saved.title_of(rules))
        self.files.print(titled(card, self.polite))
