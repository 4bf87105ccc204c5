from importlib import import_module
from typing import Any

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, part, read_rules
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.site_map import WHAT_IF
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.teaching.house_rules import changed
from ohhell_explorer.teaching.title import titled

from . import deal_editing
from .drawing import draw
from .model import Bench
from .questions import same_cards, under_rules
from .stepping import StudyPage
from .study import Study


class WhatIfPage(StudyPage):
    place = WHAT_IF
    drawing = staticmethod(draw)

    def __init__(self, hand: Hand | None = None) -> None:
        if hand is not None and not isinstance(hand, Hand):
            raise OhHellError(f"What-if needs a Hand, not a {type(hand).__name__}.")
        # A hand given in code is not overruled by what the browser remembers.
        super().__init__(Bench(Study.of(hand or hand_five())), None if hand else "what-if")

    def open(self, record: Record) -> Bench | None:
        if record["kind"] == "rules":
            study, note = under_rules(self.model.study, read_rules(part(record, "rules", dict)))
        elif record["kind"] in ("hand", "game"):
            study, note = Study.from_record(record), ""
        else:
            return None
        tab = "odds" if record.get("show") == "odds" else "play"
        return self.model.taking_up(study, note).with_desk(tab=tab)

    def meanwhile(self) -> None:
        # Loading NumPy would otherwise be most of the wait for the first odds.
        import_module("ohhell_explorer.analysis.coach")

    @action
    def resume(self, place: int) -> Bench:
        kept = self.model.kept
        return self.model.taking_up(kept[whole_number(place, "The deal", 0, len(kept) - 1)])

    @action
    def example(self, tarot: bool) -> Bench:
        return self.model.taking_up(Study.of(whist_22_example() if tarot else hand_five()))

    @action
    def fix(self, fixing: bool) -> Bench:
        return self.model.with_desk(fixing=bool(fixing), picked=None)

    @action
    def pick(self, text: str) -> Bench:
        desk, line, card = self.model.desk, self.model.study.line, Card(text)
        if desk.fixing:
            return self.model.with_desk(fixed=desk.fixed ^ {card})
        spare = set(deal_editing.spare_cards(line))
        if desk.picked is None or desk.picked == card or {desk.picked, card} <= spare:
            return self.model.with_desk(picked=None if desk.picked == card else card)
        return self.model.edited(deal_editing.swapped(line, desk.picked, card))

    @action
    def deal(self, fields: dict[str, str]) -> Bench:
        bench = self.model
        seed = check_seed(deal_editing.read_seed(str(fields.get("seed", ""))))
        deal = deal_editing.redealt(bench.study.line, seed, bench.desk.fixed)
        note = f"Dealt from seed {seed}."
        if bench.desk.fixed:
            return bench.edited(deal, note)
        study = bench.study.replace(first=deal, line=deal, step=0, cut=())
        return bench.taking_up(study, note).replace(last_dealt=deal)

    @action
    def type_cards(self, fields: dict[str, str]) -> Bench:
        line = self.model.study.line
        holdings = [str(fields.get(f"seat{seat}", "")) for seat in range(len(line.players))]
        turn_up = str(fields.get("turn_up", ""))
        return self.model.edited(deal_editing.typed(line, holdings, turn_up, check_seed(None)))

    @action
    def set_table(self, option: str, value: Any) -> Bench:
        return self.model.edited(deal_editing.with_table(self.model.study.line, option, value))

    @action
    def set_rule(self, option: str, value: Any) -> Bench:
        bench, old = self.model, self.model.study.line.rules
        new = changed(old, str(option), value)
        study, note = under_rules(bench.study, new)
        return bench.showing(study, note) if same_cards(old, new) else bench.taking_up(study, note)

    @action
    def rename(self, names: str) -> Bench:
        typed = str(names).strip(", ").split(",")
        return self.model.showing(self.model.study.renamed([name.strip() for name in typed]))

    @action
    def download_record(self) -> None:
        self.files.download_record(self.model.study.to_record())

    @action
    def download_page(self) -> None:
        from ohhell_explorer.pages.classroom.export import hand_file

        page = titled(hand_file(self.model.study.line), self.polite)
        self.files.download("ohhell-hand.html", "text/html", page)
