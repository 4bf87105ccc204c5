"""One variant's measured effect, a deal of it, the table of them all, and two rule cards."""

from collections.abc import Iterator

from ohhell_explorer.drawing.boards import rule_list
from ohhell_explorer.drawing.controls import button, grid, link, notice, panel, row, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.i18n import pgettext, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.rules.effect import comparison, findings, lab_link
from ohhell_explorer.pages.site_map import PLAY
from ohhell_explorer.pages.walkthrough import drawing as walkthrough
from ohhell_explorer.teaching.rules.rule_card import TITLES, title_of
from ohhell_explorer.teaching.title import GAME

from .model import TOPICS, TWISTS, VariantsModel, at_a_glance


def draw(model: VariantsModel, frame: Frame) -> Content:
    rules, beside = model.example.rules, model.beside
    titles = {name: TITLES[name] for name in PRESETS}
    chooser = row(
        select(tr("Variant"), titles, rules.name, "choose"),
        link(tr("Play it"), frame.links.to(PLAY, to_record(rules)), "button.primary"),
        el("p.twist", TWISTS[rules.name].summary),
    )
    # Every named game seats four. House rules may be made for any table.
    players = 4 if beside.name in PRESETS else None
    cards = el(
        ".columns",
        panel(title_of(rules), rule_list(rules, players, against=beside)),
        panel(frame.saved_rules.title_of(beside), rule_list(beside, players, against=rules)),
    )
    linked = beside.name not in PRESETS and notice(
        tr("Your house rules are compared at the foot of the page.")
    )
    caution = tr("One deal shows how a rule works. It cannot show who gains by it.")
    before_deal = el(
        ".stack.before-deal",
        _measured(rules, beside, frame),
        el("div", el("h2", tr("An example deal")), el("p.muted", caution)),
    )
    return linked, chooser, before_deal, walkthrough.draw(model, frame), _overview(rules), cards


def _measured(rules: Rules, beside: Rules, frame: Frame) -> Html:
    found: Content = notice(tr("Choose two different games that can seat the same table."))
    if setup := comparison(rules, beside):
        title = tr(
            "{game} compared with {other}, for {players} bots:",
            game=title_of(rules),
            other=frame.saved_rules.title_of(beside),
            players=setup.players,
        )
        found = el("b", title), findings(setup, frame), lab_link(setup, frame)
    return panel(
        tr("What difference does it make?"),
        row(preset_picker(beside, frame.saved_rules, "compare_with", tr("Compare with"))),
        frame.said_at("compare_with"),
        el(".measured.whole", found, aria_live="polite"),
        frame.saved_rules_box(),
    )


def _overview(chosen: Rules) -> Html:
    usual = at_a_glance(Rules())

    def game_row(rules: Rules) -> Iterator[Content]:
        choose = do("choose", rules.name)
        yield button(title_of(rules), choose, "quiet", aria_pressed=rules == chosen)
        for text, usual_text in zip(at_a_glance(rules), usual, strict=True):
            yield text if text == usual_text else el("mark", text)

    key = tr(
        "For four players. What differs from {game} is in a {box}.",
        game=GAME,
        box=el("mark", pgettext("is in a", "box")),
    )
    rows = (list(game_row(rules)) for rules in PRESETS.values())
    table = grid(tr("The variants side by side"), [tr("Game"), *TOPICS], rows)
    return panel(tr("Side by side"), el("p.muted", key), el(".overview", table))
