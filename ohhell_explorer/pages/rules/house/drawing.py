"""The form and its measured effect, beside one deal and the rule card."""

from ohhell_explorer.drawing.boards import rule_list, score_board, trick_list
from ohhell_explorer.drawing.controls import (
    button,
    copyable,
    fold,
    link,
    panel,
    row,
    segments,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.rules.effect import comparison, findings, lab_link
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
        _measured(model, frame),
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


def _measured(model: HouseRulesModel, frame: Frame) -> Content:
    """The chief finding stays in view, however far up the form the change was made."""
    game = frame.saved_rules.title_of(model.before)
    chief: Content = tr("This is how {game} plays. Change a rule to see its effect.", game=game)
    more: Content = None
    if setup := comparison(model.rules, model.before):
        first, rest = findings(setup, frame)
        title = tr("Compared with {game}, for {players} bots:", game=game, players=setup.players)
        chief, more = (el("b", title), first), el(".measured.rest", rest, lab_link(setup, frame))
    elif model.rules != model.before:
        chief = tr("No table can play both these rules and {game}, to compare them.", game=game)
    box = el(".measured.chief", chief, aria_live="polite")
    return el(".sticky-notice", frame.said_at("change"), box), more


def _in_this_deal(model: HouseRulesModel, hand: Hand) -> Content:
    found = effects(sample_hand(usual_rules(model.rules), model.cards), hand)
    changes = [el("li", with_cards(text)) for text in found]
    game = title_of(usual_rules(model.rules))
    title = el("b", tr("In this deal, compared with {game}:", game=game))
    caution = tr("One deal shows how a rule works. It cannot show who gains by it.")
    return changes and el(".effects", title, el("ul", changes), el("p.small-print", caution))


def _deal(model: HouseRulesModel) -> Html:
    hand = sample_hand(model.rules, model.cards)
    shown = hand.at(0).view("You") if hand.on_forehead else hand.at(len(hand.players))
    return panel(
        tr("An example deal"),
        Table(shown, "You").draw(),
        segments(
            tr("Cards each"), {3: tr("Three cards"), 1: tr("One card")}, model.cards, "set_cards"
        ),
        _in_this_deal(model, hand),
        score_board(hand),
        fold(tr("The tricks"), trick_list(hand.tricks), key="tricks"),
    )
