"""The presets side by side, each with a short deal that shows its twist."""

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.boards import rule_list
from ohhell_explorer.drawing.controls import button, grid, link, notice, panel, row, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.records import (
    Record,
    part,
    read_rules,
    rules_in,
    to_record,
    write_rules,
)
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.teaching.rule_card import TITLES, title_of
from ohhell_explorer.teaching.variants import TWISTS, at_a_glance, twist_tour

from .page import action
from .walkthrough import Walkthrough

_FIRST = "romanian-whist"


class NamedVariants(Walkthrough):
    _path = "variants/named-variants.ipynb"
    _css = styles("variants")

    def __init__(self) -> None:
        self._beside = Rules()  # the rules that the chosen variant is compared with
        super().__init__(twist_tour(_FIRST).example)
        self._perform("choose", _FIRST)

    def _storage(self) -> tuple[str, tuple[str, ...]]:
        return "named-variants", ()

    def _save(self) -> Record:
        chosen = {"variant": self._tour.example.rules.name, "beside": write_rules(self._beside)}
        return super()._save() | chosen

    def _restore(self, saved: Record) -> None:
        self._beside = read_rules(part(saved, "beside", dict))
        self._choose(saved["variant"])
        super()._restore(saved)

    def _open(self, record: Record) -> bool:
        rules = rules_in(record)
        self._beside = rules or self._beside
        return bool(rules)

    @action
    def _choose(self, name: str) -> None:
        self._tour = twist_tour(name)

    @action
    def _compare_with(self, name: str) -> None:
        self._beside = Rules.preset(name)

    def _draw(self) -> Content:
        rules, beside = self._tour.example.rules, self._beside
        titles = {name: TITLES[name] for name in PRESETS}
        chooser = row(
            select("Variant", titles, rules.name, "choose"),
            link("Play it", self._href("play.ipynb", to_record(rules)), "button.primary"),
            el("p.twist", TWISTS[rules.name].summary),
        )
        other = select(
            "Compare with", titles | {beside.name: title_of(beside)}, beside.name, "compare_with"
        )
        cards = el(
            ".columns",
            panel(title_of(rules), rule_list(rules, against=beside)),
            panel(title_of(beside), rule_list(beside, against=rules)),
        )
        linked = beside.name not in PRESETS and notice(
            "Your house rules are compared at the foot of the page."
        )
        return linked, chooser, super()._draw(), self._overview(), row(other), cards

    def _overview(self) -> Html:
        usual = at_a_glance(Rules())
        rows = (
            [
                button(
                    TITLES[name],
                    do("choose", name),
                    "quiet",
                    aria_pressed=rules == self._tour.example.rules,
                ),
                *(
                    text if text == usual[topic] else el("mark", text)
                    for topic, text in at_a_glance(rules).items()
                ),
            ]
            for name, rules in PRESETS.items()
        )
        return panel(
            "Side by side",
            el(
                "p.muted",
                "For four players. What differs from Oh Hell is in a ",
                el("mark", "box"),
                ".",
            ),
            el(".overview", grid("The variants side by side", ["Game", *usual], rows)),
        )
