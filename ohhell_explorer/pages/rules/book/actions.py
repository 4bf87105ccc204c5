from ohhell_explorer.drawing.printing import rule_card_page
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.records.games import rules_in
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.site_map import RULES
from ohhell_explorer.teaching.rules.editing import chosen_rules
from ohhell_explorer.teaching.title import titled

from .drawing import draw
from .model import RuleBookModel


class RuleBookPage(Page[RuleBookModel]):
    place = RULES
    drawing = staticmethod(draw)

    def __init__(self, rules: Rules | str | None = None) -> None:
        super().__init__(RuleBookModel.of(check_rules(rules)), None if rules else "rule-book")
        self.own_rules = self.add_part(OwnRules(self, self._rules_in_use))

    def _rules_in_use(self, model: RuleBookModel) -> list[Rules]:
        return [model.rules]

    def open(self, record: Record) -> RuleBookModel | None:
        rules = rules_in(record)
        self.own_rules.replaces(self.rules)
        return RuleBookModel.of(rules) if rules else None

    @property
    def rules(self) -> Rules:
        return self.model.rules

    def with_rules(self, rules: Rules | str) -> RuleBookModel:
        rules, players = check_rules(rules), self.model.players
        return RuleBookModel(rules, players) if rules.can_seat(players) else RuleBookModel.of(rules)

    @action
    def choose(self, _: str, preset: str) -> RuleBookModel:
        self.own_rules.replaces(self.rules)
        return RuleBookModel.of(chosen_rules(preset))

    @action
    def set_players(self, players: int) -> RuleBookModel:
        return self.model.replace(players=players)

    @action
    def print_card(self) -> None:
        card = rule_card_page(self.rules, self.own_rules.saved.title_of(self.rules))
        self.files.print(titled(card, self.polite))
