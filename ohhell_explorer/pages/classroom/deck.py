"""Slides for a projector. The classroom page and the offline file both draw them here."""

import dataclasses
from collections.abc import Collection, Sequence

from ohhell_explorer.drawing.boards import small_card
from ohhell_explorer.drawing.controls import button, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.stage import step_buttons
from ohhell_explorer.drawing.steps import step_table
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import Suit, distinct
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.i18n import (
    listed,
    tr,
)

from .slides import Section, Slide, slide_caption

CLICKER = ("ArrowLeft ArrowUp PageUp", "ArrowRight ArrowDown PageDown Space")
# Past this many characters, a slide's text is set smaller.
_LONG_TEXT = 240


def slide_picture(slide: Slide, face_up: Collection[str], live: bool = True) -> Html:
    """Only a `live` page can answer a bid."""
    hand = slide.hand
    if slide.picture == "ranks":
        cards = sorted(
            distinct(c for c in hand.deck if c.suit in (None, Suit.HEARTS)), reverse=True
        )
        order = (
            tr("Highest first. The Fool is 22 or 0.") if cards[0].is_fool else tr("Highest first")
        )
        faces = (small_card(card, hand.rules) for card in cards)
        return el(".felt.ranks", el("p", order), el("div", faces), style=f"--count:{len(cards)}")
    return slide_table(slide, face_up, live).draw()


def slide_table(slide: Slide, face_up: Collection[str], live: bool) -> Table:
    hand = slide.hand
    withheld = hand.players if slide.asks else ()
    table = step_table(slide.step, hand, hand.players[0], slide.compare, withheld)
    table = dataclasses.replace(table, face_up=face_up, board=slide.board or table.board)
    if slide.step.kind == "hook" and not live:
        table = dataclasses.replace(table, centre=_bid_list(hand))
    return as_taught(table, slide)


def as_taught(table: Table, slide: Slide) -> Table:
    """Without what the slides have yet to explain."""
    show_trump = table.show_trump and "trump" not in slide.untaught
    return dataclasses.replace(table, show_trump=show_trump, show_bids="bids" not in slide.untaught)


def _bid_list(hand: Hand) -> Html:
    bids = (el("s" if bid == hand.barred_bid else "span", bid) for bid in range(hand.cards + 1))
    label = tr("Bids allowed: {bids}", bids=listed(hand.legal_bids))
    return el(".bid-list", bids, role="img", aria_label=label)


def slide_words(slide: Slide, refusal: Content = None) -> Html:
    if refusal:
        return words(slide_caption(slide), slide.title, "", refusal)
    note = slide.note and el("p.aside", with_cards(slide.note))
    asks = slide.asks and el("p.ask", tr("What do you think?"))
    return words(slide_caption(slide), slide.title, slide.text, note, asks)


def words(caption: str, title: str, text: str, *more: Content) -> Html:
    return el(
        ".words",
        el("p.over", caption),
        el("h2", title),
        el("p", with_cards(text)),
        more,
        role="status",
        tabindex=0,
        classes={"long": len(str(text)) > _LONG_TEXT},
    )


def slide_buttons(slides: Sequence[Slide], index: int, has_steps: bool = False) -> Content:
    """Back, Next and a way to jump to a section."""
    starts: dict[Section, int] = {}
    for place, slide in enumerate(slides):
        starts.setdefault(slide.section, place)
    sections = {place: section.title for section, place in starts.items()}
    back = do("back") if index or has_steps else None
    forward = do("next") if index + 1 < len(slides) or has_steps else None
    return (
        el(".controls", step_buttons(back, forward, index + 1, len(slides), CLICKER)),
        len(sections) > 1
        and select(tr("Section"), sections, starts[slides[index].section], "jump"),
    )


def full_screen_button() -> Html:
    return button(tr("Full screen"), None, data_fullscreen=True, keys="f")


def deck(hand: Hand, picture: Content, text: Content, tools: Content, over: Content = None) -> Html:
    """The whole screen. `over` covers the slide."""
    crowded = len(hand.players) > 5 or hand.cards > 7
    slide = el(".slide", el(".picture", picture), text, classes={"crowded": crowded})
    return el(".deck", el(".kit", over, tabindex=0) if over else slide, el(".tools", tools))
