from typing import Any

from ohhell_explorer.drawing.printing import rule_card_page
from ohhell_explorer.engine.records import Record, rules_in
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.shelving import ShelfPage
from ohhell_explorer.pages.site_map import HOUSE_RULES
from ohhell_explorer.teaching.title import titled

from .drawing import draw
from .model import House


class HouseRulesPage(ShelfPage[House]):
    place = HOUSE_RULES
    drawing = staticmethod(draw)

    def __init__(self) -> None:
        super().__init__(House(Rules()), "house-rules")

    def in_use(self, model: House) -> list[Rules]:
        return [model.rules]

    def open_record(self, record: Record) -> House | None:
        rules = rules_in(record)
        self.replaces(self.rules)
        return self.model.replace(rules=rules) if rules else None

    @property
    def rules(self) -> Rules:
        return self.model.rules

    def with_rules(self, rules: Rules | str) -> House:
        return self.model.replace(rules=check_rules(rules))

    @action
    def change(self, option: str, value: Any) -> House:
        cards = 1 if option == "forehead" else self.model.cards  # the only deal in which it shows
        return House(self.change_rules(self.rules, option, value), cards)

    @action
    def set_cards(self, cards: int) -> House:
        return self.model.replace(cards=1 if cards == 1 else 3)

    @action
    def print_card(self) -> None:
        rules = self.model.rules
        card = rule_card_page(rules, self.shelf.title_of(rules))
        self.files.print(titled(card, self.polite))
