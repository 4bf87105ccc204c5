"""The form, beside one deal and the rule card."""

from ohhell_explorer.drawing.boards import rule_list, score_board, trick_list
from ohhell_explorer.drawing.controls import (
    button,
    copyable,
    fold,
    link,
    notice,
    panel,
    row,
    segments,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import CLASSROOM, PLAY
from ohhell_explorer.teaching.rules.rule_card import title_of
from ohhell_explorer.teaching.rules.sample_deal import sample_hand

from .model import HouseRulesModel, effects, implied_table, usual_rules


def draw(house: HouseRulesModel, frame: Frame) -> Content:
    rules, record = house.rules, to_record(house.rules)
    options = panel(
        "Your rules",
        preset_picker(rules, frame.shelf, "change"),
        rules_form(rules, frame.shelf, "change", opened=True),
        el("div", _effects(house), aria_live="polite"),
        el(".sticks", frame.said_at("change")),
    )
    to_play = record | {"lobby": True} | implied_table(rules)
    share = panel(
        "Use them",
        row(
            link("Play these rules", frame.links.to(PLAY, to_play), "button.primary"),
            link("Teach them", frame.links.to(CLASSROOM, record), "button"),
            button("Print", do("print_card")),
        ),
        copyable("Link", frame.links.share(record)),
        copyable("Code", frame.links.code(record)),
        el("p.muted", "Every page takes this code or link, on any copy of the app."),
        frame.shelf_box(opened=True),
    )
    card = panel("The rule card", rule_list(rules, against=usual_rules(rules)))
    return el(".columns", el(".stack", options, share), el(".stack", _deal(house), card))


def _effects(house: HouseRulesModel) -> Html:
    rules, usual = house.rules, usual_rules(house.rules)
    if rules == usual:
        return notice(f"This is how {title_of(usual)} plays. Change a rule to see its effect.")
    found = list(effects(sample_hand(usual, house.cards), sample_hand(rules, house.cards)))
    if not found:
        return notice(f"This deal goes as in {title_of(usual)}. The rule card shows what differs.")
    changes = el("ul", (el("li", with_cards(text)) for text in found))
    return el(".effects", el("b", f"In this deal, compared with {title_of(usual)}:"), changes)


def _deal(house: HouseRulesModel) -> Html:
    hand = sample_hand(house.rules, house.cards)
    shown = hand.at(0).view("You") if hand.on_forehead else hand.at(len(hand.players))
    return panel(
        "One deal under these rules",
        Table(shown, "You").draw(),
        segments("Cards each", {3: "Three cards", 1: "One card"}, house.cards, "set_cards"),
        score_board(hand),
        fold("The tricks", trick_list(hand.tricks)),
    )
