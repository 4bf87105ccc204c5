"""The screen before a game: one button to start, and the choices beside it."""

from collections.abc import Sequence

from ohhell_explorer.drawing.boards import card_fan, rule_list
from ohhell_explorer.drawing.controls import button, field, fold, panel, row, segments
from ohhell_explorer.drawing.html import NOTHING, Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.drawing.sharing import record_upload
from ohhell_explorer.engine.cards import read_cards
from ohhell_explorer.engine.game_end import planned_sizes, repeats
from ohhell_explorer.engine.options import MAX_PLAYERS
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import ngettext, sentences, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.teaching.coaching import LEVEL_NAMES, LEVEL_NOTES
from ohhell_explorer.teaching.play.commentary import game_title, match_caption
from ohhell_explorer.teaching.play.match import Match
from ohhell_explorer.teaching.rules.rule_card import seatings
from ohhell_explorer.teaching.rules.saved import SavedRules

from .habits.drawing import lobby_panel
from .habits.practice import top_of
from .model import PlayModel

_FANS = {False: "TD JC QH KS AH", True: "1 7 14 21 F"}


def lobby(model: PlayModel, frame: Frame) -> Html:
    setup = model.setup
    rules, players = setup.rules, setup.players
    low, *middle, high = _FANS[rules.deck == "tarot"].split()
    cards = ["LO" if rules.low_jokers else low, *middle, "HI" if rules.high_jokers else high]
    fan = card_fan(read_cards(cards), rules.ordinary_cards)
    welcome = el(
        ".felt.invitation",
        fan,
        el("h2", game_title(rules, frame.saved_rules)),
        el("p", sentences(_opponents(setup.level, players - 1), _length(rules, players))),
        row(
            button(tr("Start a game"), do("start", False), "primary", once=True),
            button(tr("Just three hands"), do("start", True), once=True),
        ),
    )
    sizes = {size: str(size) for size in seatings(rules)}
    choices = panel(
        tr("Your table"),
        preset_picker(rules, frame.saved_rules, "set_rule"),
        field(tr("Players"), segments(tr("Players"), sizes, players, "choose", "players")),
        el("p.muted", tr("House rules can seat from 2 to {most}.", most=MAX_PLAYERS)),
        field(tr("Bots"), segments(tr("Bots"), LEVEL_NAMES, setup.level, "choose", "level")),
        el("p.muted", LEVEL_NOTES[setup.level]),
        frame.said_at("choose"),
        el(
            "div",
            fold(tr("Read the rules"), rule_list(rules, players), key="read-rules"),
            fold(
                tr("Change the rules"),
                rules_form(rules, frame.saved_rules, "set_rule"),
                key="change-rules",
            ),
            frame.said_at("set_rule"),
            frame.saved_rules_box(),
            fold(
                tr("Open a saved game"), row(record_upload()), frame.said_at("upload"), key="open"
            ),
        ),
    )
    earlier = (
        _kept_games(model.kept, frame.saved_rules),
        bool(model.finished) and row(last_result(model)),
    )
    more = _together(model, frame), earlier, lobby_panel(frame.history)
    return el(".lobby", top_of("lobby"), el(".stack", welcome, more), choices)


def _opponents(level: str, bots: int) -> str:
    if level == "random":
        return ngettext("You against {count} random bot.", "You against {count} random bots.", bots)
    if level == "steady":
        return ngettext("You against {count} steady bot.", "You against {count} steady bots.", bots)
    return ngettext("You against {count} expert bot.", "You against {count} expert bots.", bots)


def _length(rules: Rules, players: int) -> str:
    if repeats(rules) and not rules.target:
        return tr("A game lasts until someone is out.")
    if repeats(rules) and rules.lives:
        return tr("A game lasts until someone is out or reaches {target}.", target=rules.target)
    if repeats(rules):
        return tr("A game lasts until someone reaches {target}.", target=rules.target)
    hands = len(planned_sizes(rules, players))
    if rules.lives:
        return ngettext("A game is up to {count} hand.", "A game is up to {count} hands.", hands)
    return ngettext("A game is {count} hand.", "A game is {count} hands.", hands)


def _together(model: PlayModel, frame: Frame) -> Html:
    setup = model.setup
    choices = {"seats": setup.players, "level": setup.level, "pace": setup.pace}
    table = to_record(setup.rules) | choices
    if address := frame.links.to_room("tables", table):
        return row(el("a.button", tr("Play together, on your phones"), href=address))
    needs = tr(
        "One laptop deals, and each phone shows only its own cards. "
        "Start the app on it with {command}, and come back here.",
        command=el("code", "ohhell --class"),
    )
    return fold(tr("Play together, on your phones"), el("p", needs), key="together")


def _kept_games(kept: Sequence[Match], saved_rules: SavedRules) -> Html:
    if not kept:
        return NOTHING
    games = (
        button(
            tr("Carry on: {game}", game=match_caption(match, saved_rules)),
            do("resume", place),
            once=True,
        )
        for place, match in enumerate(kept)
    )
    return panel(tr("Unfinished games"), el(".choices", games))


def last_result(model: PlayModel) -> Content:
    return bool(model.finished) and button(
        tr("Your last result"), do("last_result"), "quiet", once=True
    )
