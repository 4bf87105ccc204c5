"""The parts of the classroom page that need a live server: joining, detours, the teacher's kit."""

import segno

from ohhell_explorer.drawing.boards import card_fan, score_board
from ohhell_explorer.drawing.controls import (
    button,
    copyable,
    field,
    link,
    panel,
    row,
    segments,
    switch,
    text_field,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker
from ohhell_explorer.drawing.stage import step_buttons
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import read_cards
from ohhell_explorer.engine.codes import to_code
from ohhell_explorer.engine.records import Record
from ohhell_explorer.engine.words import listed, signed, whom
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.links import Links
from ohhell_explorer.pages.moves import MOVES
from ohhell_explorer.pages.site_map import HOME, PLAY
from ohhell_explorer.teaching.narration import move_in_words
from ohhell_explorer.teaching.seating import trick_just_ended
from ohhell_explorer.teaching.title import APP

from . import deck
from .model import Presentation
from .printouts import plan_table
from .slides import Slide

_PRINTOUTS = {"rules": "Rule card", "scores": "Score sheet", "worksheet": "Worksheet and key"}


def draw(show: Presentation, frame: Frame) -> Html:
    if show.detour:
        picture, text, steps = _detour(show, frame.said_at(*MOVES))
    else:
        picture, text = _slide(show, frame)
        steps = deck.slide_buttons(show.slides, show.index)
    tools = (
        steps,
        _hand_switches(show),
        button(
            "Return to the slides" if show.detour else "What if…",
            do("what_if", not show.detour),
            enabled=show.slide.picture == "table",
            data_key="what-if",
        ),
        button("Teacher’s kit", do("kit", not show.kit_open), aria_expanded=show.kit_open),
        deck.full_screen_button(),
    )
    return deck.deck(show.hand, picture, text, tools, show.kit_open and _kit(show, frame))


def _slide(show: Presentation, frame: Frame) -> tuple[Content, Content]:
    slide = show.slide
    if slide.picture == "join":
        return _join_slide(slide, frame.links.join(HOME))
    if slide.picture == "challenge":
        return _challenge_slide(slide, show.challenge(), frame.links)
    refusal = frame.said_at("try_bid")
    return deck.slide_picture(slide, show.face_up), deck.slide_words(slide, refusal)


def _invitation(address: str | None) -> Html:
    if address is None:
        advice = "Only this computer can open the app. To let the room in, start it with the option"
        cards = card_fan(read_cards("4C 7H JD KS AH"))
        return el(".felt.joining", cards, el("p", advice, el("code", "--class")))
    svg = segno.make(address, error="l", micro=False).svg_inline(omitsize=True, border=3)
    picture = el("div", Html(svg), role="img", aria_label="QR code of the link")
    return el(".felt.joining", picture)


def _join_slide(slide: Slide, address: str | None) -> tuple[Html, Html]:
    text = f"{slide.text} Scan the code, or type:" if address else "Press Next to begin."
    typed = address and el("p.address", address, classes={"lengthy": len(address) > 70})
    return _invitation(address), deck.words(APP, slide.title, text, typed)


def _challenge_slide(slide: Slide, challenge: Record, links: Links) -> tuple[Html, Html]:
    address, code = links.join(PLAY, challenge), to_code(challenge)
    share = copyable("Challenge link", address) if address else copyable("Challenge code", code)
    more = el(".field", share, link("Play it on this screen", links.to(PLAY, challenge)))
    return _invitation(address), deck.words("Challenge", slide.title, slide.text, more)


def _detour(show: Presentation, refusal: Html) -> tuple[Content, Content, Content]:
    """The picture, words and step buttons while the room's own moves are played out."""
    hand, scripted = show.hand, show.scripted
    board = score_board(hand) if hand.is_over else None
    table = Table(hand, hand.players[0], show.face_up, acting=True, board=board)
    text = move_in_words(hand) if hand.moves else ""
    if trick_just_ended(hand):
        text = hand.tricks[-1].reason
    if hand.is_over:
        changes = [
            f"{whom(name)} {signed(score)} instead of {signed(scripted.scores[name])}"
            for name, score in hand.scores.items()
            if scripted.is_over and score != scripted.scores[name]
        ]
        text += f" The scores change: {listed(changes)}." * bool(changes)
        text += " The scores are the same as before." * (scripted.is_over and not changes)
        prompt = "Next returns to the slides."
    else:
        move = "bid" if hand.is_bidding else "card"
        prompt = f"Choose a {move} for {whom(str(hand.to_act))}, or press Next."
    said = deck.words(
        "Off the script", "What if…", "" if refusal else text, refusal or el("p.aside", prompt)
    )
    total = len(hand.players) * (hand.cards + 1)
    steps = step_buttons(
        do("back") if hand.moves else None, do("next"), len(hand.moves), total, deck.CLICKER
    )
    return table.draw(), said, el(".controls", steps)


def _hand_switches(show: Presentation) -> Html:
    if show.slide.picture != "table":
        return el(".hands-shown")
    switches = (
        button(
            name,
            do("turn_over", name),
            aria_pressed=name in show.face_up,
            aria_label=f"Show cards: {name}",
        )
        for name in show.hand.players
    )
    return el(".hands-shown", el("span.muted", "Show"), switches)


def _kit(show: Presentation, frame: Frame) -> Html:
    hold, polite = show.hold, frame.links.polite
    sizes = {size: str(size) for size in show.rules.table_sizes if show.rules.can_seat(size)}
    lesson = panel(
        "The lesson",
        preset_picker(show.rules, frame.shelf, "teach"),
        frame.said_at("teach"),
        frame.shelf_box(),
        frame.paste_box(),
        switch("Hold each answer back until the next click", hold, do("hold_answers", not hold)),
        switch("Call the game “Oh Pshaw”", polite, do("set_title", not polite)),
        row(button("Download the slides", do("export"))),
        el("p.muted", "That one file works with no server and no network."),
    )
    paper = panel(
        f"Print for {frame.shelf.title_of(show.rules)}",
        row(
            field("Players", segments("Players", sizes, show.players, "set_players")),
            text_field(
                "Deal number", str(show.seed), data_change=do("set_seed"), inputmode="numeric"
            ),
        ),
        frame.said_at("set_seed", "print_out"),
        el("p.muted", "The same deal number gives the same worksheet and challenge."),
        row(button(label, do("print_out", name)) for name, label in _PRINTOUTS.items()),
    )
    plan = panel(
        "A fifty-minute plan", plan_table(), row(button("Print the plan", do("print_out", "plan")))
    )
    return el(".columns", el(".stack", lesson, paper), plan)
