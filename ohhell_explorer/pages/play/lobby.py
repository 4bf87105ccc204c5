"""The screen before a game: one button to start, and the choices beside it."""

from collections.abc import Sequence

from ohhell_explorer.drawing.boards import card_fan, rule_list
from ohhell_explorer.drawing.controls import button, field, fold, panel, row, segments
from ohhell_explorer.drawing.html import NOTHING, Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.drawing.sharing import record_upload
from ohhell_explorer.engine.cards import read_cards
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import MAX_PLAYERS
from ohhell_explorer.engine.words import counted
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.teaching.coaching import LEVEL_NAMES, LEVEL_NOTES
from ohhell_explorer.teaching.play.commentary import game_title, length_in_words, match_caption
from ohhell_explorer.teaching.play.match import Match
from ohhell_explorer.teaching.rules.rule_card import seatings
from ohhell_explorer.teaching.rules.saved import SavedRules

from .habits.drawing import way_in
from .habits.practice import top_of
from .model import PlayModel

_FANS = {False: "TD JC QH KS AH", True: "1 7 14 21 F"}


def lobby(club: PlayModel, frame: Frame) -> Html:
    setup = club.setup
    rules, players = setup.rules, setup.players
    fan = card_fan(read_cards(_FANS[rules.deck == "tarot"]), rules.ordinary_cards)
    bots = counted(players - 1, f"{setup.level} bot")
    welcome = el(
        ".felt.invitation",
        fan,
        el("h2", game_title(rules, frame.shelf)),
        el("p", f"You against {bots}, {length_in_words(rules, players)}."),
        row(
            button("Start a game", do("start", False), "primary", once=True),
            button("Just three hands", do("start", True), once=True),
        ),
    )
    sizes = {size: str(size) for size in seatings(rules)}
    choices = panel(
        "Your table",
        preset_picker(rules, frame.shelf, "set_rule"),
        field("Players", segments("Players", sizes, players, "choose", "players")),
        el("p.muted", f"House rules can seat from 2 to {MAX_PLAYERS}."),
        field("Bots", segments("Bots", LEVEL_NAMES, setup.level, "choose", "level")),
        el("p.muted", LEVEL_NOTES[setup.level]),
        frame.said_at("choose"),
        el(
            "div",
            fold("Read the rules", rule_list(rules, players)),
            fold("Change the rules", rules_form(rules, frame.shelf, "set_rule")),
            frame.said_at("set_rule"),
            frame.shelf_box(),
            fold("Open a saved game", row(record_upload()), frame.said_at("upload")),
        ),
    )
    earlier = kept_games(club.kept, frame.shelf), bool(club.finished) and row(last_result(club))
    more = _together(club, frame), earlier, way_in(frame.history)
    return el(".lobby", top_of("lobby"), el(".stack", welcome, more), choices)


def _together(club: PlayModel, frame: Frame) -> Html:
    setup = club.setup
    choices = {"seats": setup.players, "level": setup.level, "pace": setup.pace}
    table = to_record(setup.rules) | choices
    if address := frame.links.to_room("tables", table):
        return row(el("a.button", "Play together, on your phones", href=address))
    needs = "One laptop deals, and each phone shows only its own cards. Start the app on it with "
    return fold(
        "Play together, on your phones",
        el("p", needs, el("code", "ohhell --class"), ", and come back here."),
    )


def kept_games(kept: Sequence[Match], shelf: SavedRules) -> Html:
    if not kept:
        return NOTHING
    games = (
        button(f"Carry on: {match_caption(match, shelf)}", do("resume", place), once=True)
        for place, match in enumerate(kept)
    )
    return panel("Unfinished games", el(".choices", games))


def last_result(club: PlayModel) -> Content:
    return bool(club.finished) and button("Your last result", do("last_result"), "quiet", once=True)
