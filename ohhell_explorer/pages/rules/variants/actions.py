from ohhell_explorer.engine.records import Record, rules_in
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.shelving import ShelfPage
from ohhell_explorer.pages.site_map import VARIANTS
from ohhell_explorer.pages.walkthrough.actions import TourPage
from ohhell_explorer.teaching.house_rules import chosen_rules

from .drawing import draw
from .model import Showcase


class NamedVariantsPage(ShelfPage[Showcase], TourPage[Showcase]):
    place = VARIANTS
    drawing = staticmethod(draw)

    def __init__(self) -> None:
        super().__init__(Showcase.of("romanian-whist"), "named-variants")

    def in_use(self, model: Showcase) -> list[Rules]:
        return [model.beside]

    def open_record(self, record: Record) -> Showcase | None:
        rules = rules_in(record)
        self.replaces(self.model.beside)
        return self.model.replace(beside=rules) if rules else None

    @action
    def choose(self, name: str) -> Showcase:
        return Showcase.of(name).replace(beside=self.model.beside, all_hands=self.model.all_hands)

    @action
    def compare_with(self, _: str, name: str) -> Showcase:
        self.replaces(self.model.beside)
        return self.model.replace(beside=chosen_rules(name))
