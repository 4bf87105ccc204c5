"""All that is asked about a hand, on one phone screen."""

from ohhell_explorer.drawing.controls import button, fold, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.engine.cards import MAX_TYPED
from ohhell_explorer.pages.base.frame import Frame

from .model import RealHandModel

_EXAMPLES = {
    "players": "Me, Ada, Cy",
    "seat": "Me",
    "dealer": "Cy",
    "trump": "spades",
    "holding": "AH KS 4C",
    "bids": "2 1 1",
    "played": "AH QH 5H",
}
_TAROT_EXAMPLES = {"holding": "21 7 F", "played": "21 3 F0"}


def entry_form(enquiry: RealHandModel, frame: Frame) -> Content:
    rules, tarot = enquiry.rules, enquiry.rules.deck == "tarot"
    examples = _EXAMPLES | (_TAROT_EXAMPLES if tarot else {})

    def box(name: str, label: str, rows: int = 1) -> Html:
        return text_field(
            label,
            getattr(enquiry.entry, name),
            rows=rows,
            name=name,
            placeholder=f"e.g. {examples[name]}",
            maxlength=MAX_TYPED,
            autocapitalize="words" if name in ("players", "seat", "dealer") else "characters",
            autocorrect="off",
            data_change=do("write", name),
        )

    form = el(
        "form.recollection",
        box("players", "Players, clockwise"),
        el(
            ".abreast", box("seat", "I am"), box("dealer", "Dealer"), tarot or box("trump", "Trump")
        ),
        box("holding", "My cards, as dealt"),
        box("bids", "Bids, from the dealer’s left"),
        box("played", "Cards played, in order, as far as I remember", rows=2),
        el(
            ".abreast",
            preset_picker(rules, frame.shelf, "set_rule"),
            el("button.button.primary", "Ask the coach", type="submit"),
        ),
        el(".verdict", frame.said_at("ask", "write")),
        data_submit=do("ask"),
    )
    more = el(
        ".stack",
        _tips(tarot),
        fold("Your table’s rules", rules_form(rules, frame.shelf, "set_rule"), frame.shelf_box()),
        frame.said_at("set_rule"),
        bool(enquiry.cleared) and button("Bring back the other hand", do("bring_back"), "quiet"),
    )
    return el(".enquiry", form, more)


def _tips(tarot: bool) -> Html:
    cards = "Write cards as you like: AH, 10c, 4♣, ace of hearts, ♠AK3."
    trump = "For the trump, a suit is enough. Give the card turned up if you remember it."
    if tarot:
        cards = "Write cards as numbers, and the Fool as F. Once played, it is F0 or F22."
        trump = "For a forehead hand, give the cards that you saw by name: Ada 5, Cy 12."
    tips = (
        "Stop wherever you want advice. The bids and the play can be left empty.",
        cards,
        trump,
        "Write ? for a bid or a played card that you have forgotten. The hand is read up to it.",
        "Bids and played cards may have names, or their starts, before them: Ada 1, Cy 0.",
    )
    return el("ul.tips", (el("li", tip) for tip in tips))
