"""The rules on one page, for any preset or house rules."""

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.boards import rule_list
from ohhell_explorer.drawing.classroom.printouts import rule_card_page
from ohhell_explorer.drawing.controls import button, field, link, panel, row, segments
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import prose
from ohhell_explorer.drawing.rules_form import preset_picker
from ohhell_explorer.engine.records import (
    Record,
    part,
    read_rules,
    rules_in,
    to_record,
    write_rules,
)
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.words import capital
from ohhell_explorer.teaching.faq import other_names, usual_questions
from ohhell_explorer.teaching.glossary import GLOSSARY
from ohhell_explorer.teaching.rule_card import title_of, usual_table

from .page import Page, action


class RuleBook(Page):
    _path = "rules.ipynb"
    _css = styles("variants")

    def __init__(self, rules: Rules | None = None) -> None:
        """Rules that are given here are shown whatever the browser last had."""
        self._use(check_rules(rules))
        super().__init__(None if rules else "rule-book")

    def _use(self, rules: Rules) -> None:
        self._rules, self._players = rules, usual_table(rules)

    def _save(self) -> Record:
        return {"rules": write_rules(self._rules), "players": self._players}

    def _restore(self, saved: Record) -> None:
        rules = read_rules(part(saved, "rules", dict))
        rules.check_table(saved["players"])
        self._rules, self._players = rules, saved["players"]

    def _open(self, record: Record) -> bool:
        if rules := rules_in(record):
            self._use(rules)
        return bool(rules)

    @action
    def _choose(self, _: str, preset: str) -> None:
        self._use(Rules.preset(preset))

    @action
    def _set_players(self, players: int) -> None:
        self._rules.check_table(players)
        self._players = players

    @action
    def _print_card(self) -> None:
        self._print(rule_card_page(self._rules, self._players))

    def _draw(self) -> Content:
        rules, record = self._rules, to_record(self._rules)
        sizes = {size: str(size) for size in rules.table_sizes}
        card = panel(
            title_of(rules),
            el("p", "Say how many tricks you will take, then take exactly that many."),
            rule_list(rules, self._players),
            el("p.muted", "“Our reading” marks a point that published rules leave open."),
            row(
                link("Play", self._href("play.ipynb", record), "button.primary"),
                link(
                    "Change the rules", self._href("variants/house-rules.ipynb", record), "button"
                ),
                button("Print", do("print_card")),
            ),
        )
        answers = (
            el("div", el("h3", question), prose(answer, marks=1))
            for question, answer in usual_questions(rules, self._players).items()
        )
        questions = panel(
            "People often ask",
            answers,
            el("div", el("h3", "What else is it called?"), el("p", other_names(rules))),
        )
        terms = (
            el("div", el("dt", capital(t.word)), el("dd", t.meaning)) for t in GLOSSARY.values()
        )
        return (
            row(
                preset_picker(rules, "choose"),
                field("Players", segments("Players", sizes, self._players, "set_players")),
            ),
            el(".columns", card, questions),
            panel("Glossary", el("dl.glossary", terms)),
        )
