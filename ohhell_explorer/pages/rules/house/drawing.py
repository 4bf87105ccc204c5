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
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import CLASSROOM, PLAY
from ohhell_explorer.teaching.rules.rule_card import title_of
from ohhell_explorer.teaching.rules.sample_deal import sample_hand

from .model import HouseRulesModel, effects, implied_table, usual_rules


def draw(model: HouseRulesModel, frame: Frame) -> Content:
    rules, record = model.rules, to_record(model.rules)
    options = panel(
        tr("Your rules"),
        preset_picker(rules, frame.saved_rules, "change"),
        rules_form(rules, frame.saved_rules, "change", opened=True),
        el("div", _effects(model), aria_live="polite"),
        el(".sticky-notice", frame.said_at("change")),
    )
    to_play = record | {"lobby": True} | implied_table(rules)
    share = panel(
        tr("Use them"),
        row(
            link(tr("Play these rules"), frame.links.to(PLAY, to_play), "button.primary"),
            link(tr("Teach them"), frame.links.to(CLASSROOM, record), "button"),
            button(tr("Print"), do("print_card")),
        ),
        copyable(tr("Link"), frame.links.share(record)),
        copyable(tr("Code"), frame.links.code(record)),
        el("p.muted", tr("Every page takes this code or link, on any copy of the app.")),
        frame.saved_rules_box(opened=True),
    )
    card = panel(tr("The rule card"), rule_list(rules, against=usual_rules(rules)))
    return el(".columns", el(".stack", options, share), el(".stack", _deal(model), card))


def _effects(model: HouseRulesModel) -> Html:
    rules, usual = model.rules, usual_rules(model.rules)
    game = title_of(usual)
    if rules == usual:
        return notice(tr("This is how {game} plays. Change a rule to see its effect.", game=game))
    found = list(effects(sample_hand(usual, model.cards), sample_hand(rules, model.cards)))
    if not found:
        return notice(
            tr("This deal goes as in {game}. The rule card shows what differs.", game=game)
        )
    changes = el("ul", (el("li", with_cards(text)) for text in found))
    return el(".effects", el("b", tr("In this deal, compared with {game}:", game=game)), changes)


def _deal(model: HouseRulesModel) -> Html:
    hand = sample_hand(model.rules, model.cards)
    shown = hand.at(0).view("You") if hand.on_forehead else hand.at(len(hand.players))
    return panel(
        tr("One deal under these rules"),
        Table(shown, "You").draw(),
        segments(
            tr("Cards each"), {3: tr("Three cards"), 1: tr("One card")}, model.cards, "set_cards"
        ),
        score_board(hand),
        fold(tr("The tricks"), trick_list(hand.tricks), key="tricks"),
    )
