"""Change any option, and see the rule card and the effect on one deal."""

from typing import Any

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.boards import rule_list, score_board, trick_list
from ohhell_explorer.drawing.controls import copyable, fold, link, notice, panel, row, segments
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.codes import to_code
from ohhell_explorer.engine.records import (
    Record,
    part,
    read_rules,
    rules_in,
    to_record,
    write_rules,
)
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.teaching.house_rules import changed
from ohhell_explorer.teaching.rule_card import title_of
from ohhell_explorer.teaching.samples import effects, sample_hand, usual_rules

from .page import Page, action


class HouseRules(Page):
    _path = "variants/house-rules.ipynb"
    _css = styles("variants")

    def __init__(self) -> None:
        self._rules = Rules()
        self._cards = 3
        super().__init__("house-rules")

    def _save(self) -> Record:
        return {"rules": write_rules(self._rules)}

    def _restore(self, saved: Record) -> None:
        self._rules = read_rules(part(saved, "rules", dict))

    def _open(self, record: Record) -> bool:
        rules = rules_in(record)
        self._rules = rules or self._rules
        return bool(rules)

    @action
    def _change(self, option: str, value: Any) -> None:
        self._rules = changed(self._rules, option, value)
        if option == "forehead":
            self._cards = 1  # the only deal in which it shows

    @action
    def _set_cards(self, cards: int) -> None:
        self._cards = 1 if cards == 1 else 3

    def _draw(self) -> Content:
        rules, record = self._rules, to_record(self._rules)
        options = panel(
            "Your rules",
            preset_picker(rules, "change"),
            rules_form(rules, "change", opened=True),
            el("div", self._effects(), aria_live="polite"),
            el(".sticks", self._problem_at("change")),
        )
        share = panel(
            "Use them",
            row(
                link("Play these rules", self._href("play.ipynb", record), "button.primary"),
                link("Teach them", self._href("classroom.ipynb", record), "button"),
            ),
            copyable("Link", self._share_link(self._path, record)),
            copyable("Code", to_code(record)),
            el("p.muted", "Every page takes this code or link, on any copy of the app."),
        )
        card = panel("The rule card", rule_list(rules, against=usual_rules(rules)))
        return el(".columns", el(".stack", options, share), el(".stack", self._deal(), card))

    def _effects(self) -> Html:
        rules, usual = self._rules, usual_rules(self._rules)
        if rules == usual:
            return notice(f"This is how {title_of(usual)} plays. Change a rule to see its effect.")
        found = effects(sample_hand(usual, self._cards), sample_hand(rules, self._cards))
        if not found:
            return notice(
                f"This deal goes as in {title_of(usual)}. The rule card shows what differs."
            )
        changes = el("ul", (el("li", with_cards(text)) for text in found))
        return el(".effects", el("b", f"In this deal, compared with {title_of(usual)}:"), changes)

    def _deal(self) -> Html:
        hand = sample_hand(self._rules, self._cards)
        shown = hand.at(0).view("You") if hand.on_forehead else hand.at(len(hand.players))
        return panel(
            "One deal under these rules",
            Table(shown, "You").draw(),
            segments("Cards each", {3: "Three cards", 1: "One card"}, self._cards, "set_cards"),
            score_board(hand),
            fold("The tricks", trick_list(hand.tricks)),
        )
