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
from ohhell_explorer.engine.words import listed, signed, whom
from ohhell_explorer.teaching.classroom.presentation import Presentation
from ohhell_explorer.teaching.classroom.slides import Slide
from ohhell_explorer.teaching.narration import move_in_words
from ohhell_explorer.teaching.rule_card import title_of

from .printouts import plan_table
from .slides import CLICKER, words

_PRINTOUTS = {"rules": "Rule card", "scores": "Score sheet", "worksheet": "Worksheet and key"}


def _invitation(address: str | None) -> Html:
    if address is None:
        advice = "Only this computer can open the app. To let the room in, start it with the option"
        cards = card_fan(read_cards("4C 7H JD KS AH"))
        return el(".felt.joining", cards, el("p", advice, el("code", "--class")))
    svg = segno.make(address, error="l", micro=False).svg_inline(omitsize=True, border=3)
    picture = el("div", Html(svg), role="img", aria_label="QR code of the link")
    return el(".felt.joining", picture)


def join_slide(slide: Slide, address: str | None) -> tuple[Html, Html]:
    text = f"{slide.text} Scan the code, or type:" if address else "Press Next to begin."
    typed = address and el("p.address", address, classes={"lengthy": len(address) > 70})
    return _invitation(address), words("Oh Hell Explorer", slide.title, text, typed)


def challenge_slide(slide: Slide, address: str | None, code: str, here: str) -> tuple[Html, Html]:
    share = copyable("Challenge link", address) if address else copyable("Challenge code", code)
    more = el(".field", share, link("Play it on this screen", here))
    return _invitation(address), words("Challenge", slide.title, slide.text, more)


def detour(show: Presentation, refusal: Html) -> tuple[Content, Content, Content]:
    """The picture, words and step buttons while the room's own moves are played out."""
    hand, scripted = show.hand, show.scripted
    board = hand.is_over and score_board(hand)
    table = Table(hand, hand.players[0], show.face_up, acting=True, board=board or None)
    text = move_in_words(hand) if hand.moves else ""
    if hand.tricks and len(hand.played) % len(hand.players) == 0:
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
    said = words(
        "Off the script", "What if…", "" if refusal else text, refusal or el("p.aside", prompt)
    )
    total = len(hand.players) * (hand.cards + 1)
    steps = step_buttons(
        do("back") if hand.moves else None, do("next"), len(hand.moves), total, CLICKER
    )
    return table.draw(), said, el(".controls", steps)


def hand_switches(show: Presentation) -> Html:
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


def kit(show: Presentation, polite: bool, refusal: Html, paste_box: Html) -> Html:
    sizes = {size: str(size) for size in show.rules.table_sizes if show.rules.can_seat(size)}
    lesson = panel(
        "The lesson",
        preset_picker(show.rules, "teach"),
        paste_box,
        switch(
            "Hold each answer back until the next click",
            show.hold,
            do("hold_answers", not show.hold),
        ),
        switch("Call the game “Oh Pshaw”", polite, do("set_title", not polite)),
        row(button("Download the slides", do("export"))),
        el("p.muted", "That one file works with no server and no network."),
    )
    paper = panel(
        f"Print for {title_of(show.rules)}",
        row(
            field("Players", segments("Players", sizes, show.players, "set_players")),
            text_field(
                "Deal number", str(show.seed), data_change=do("set_seed"), inputmode="numeric"
            ),
        ),
        refusal,
        el("p.muted", "The same deal number gives the same worksheet and challenge."),
        row(button(label, do("print_out", name)) for name, label in _PRINTOUTS.items()),
    )
    plan = panel(
        "A fifty-minute plan", plan_table(), row(button("Print the plan", do("print_out", "plan")))
    )
    return el(".columns", el(".stack", lesson, paper), plan)
