from ohhell_explorer.drawing.printing import rule_card_page
from ohhell_explorer.engine.records import Record, rules_in
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.shelving import ShelfPage
from ohhell_explorer.pages.site_map import RULES
from ohhell_explorer.teaching.house_rules import chosen_rules
from ohhell_explorer.teaching.title import titled

from .drawing import draw
from .model import Book


class RuleBookPage(ShelfPage[Book]):
    place = RULES
    drawing = staticmethod(draw)

    def __init__(self, rules: Rules | str | None = None) -> None:
        super().__init__(Book.of(check_rules(rules)), None if rules else "rule-book")

    def in_use(self, model: Book) -> list[Rules]:
        return [model.rules]

    def open_record(self, record: Record) -> Book | None:
        rules = rules_in(record)
        self.replaces(self.rules)
        return Book.of(rules) if rules else None

    @property
    def rules(self) -> Rules:
        return self.model.rules

    def with_rules(self, rules: Rules | str) -> Book:
        rules, players = check_rules(rules), self.model.players
        return Book(rules, players) if rules.can_seat(players) else Book.of(rules)

    @action
    def choose(self, _: str, preset: str) -> Book:
        self.replaces(self.rules)
        return Book.of(chosen_rules(preset))

    @action
    def set_players(self, players: int) -> Book:
        return self.model.replace(players=players)

    @action
    def print_card(self) -> None:
        card = rule_card_page(self.rules, self.shelf.title_of(self.rules))
        self.files.print(titled(card, self.polite))
