"""The pad's folds: penalties and bonuses, who is in the hand, and its deal."""

from ohhell_explorer.drawing.controls import (
    button,
    fold,
    form,
    row,
    select,
    stepper,
    switch,
    text_field,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.engine.words import capital, whom, whose
from ohhell_explorer.sheets.cells import MAX_PLAYERS

from .draft import Draft
from .keeping import Keeper


def points_fold(keeper: Keeper, draft: Draft, said: Content) -> Html:
    """A sheet that counts its own scores has those to write as well."""
    own = keeper.sheet.own
    has_scores = bool(own and own.count)
    fields = []
    for seat, (name, entry) in enumerate(zip(draft.players, draft.row.entries, strict=True)):
        if has_scores:
            fields.append(_points(f"{whose(name)} score", entry.written, "set_score", seat))
        label = f"{whose(name)} penalty or bonus"
        fields.append(_points(label, entry.extra or None, "set_extra", seat))
    unexplained = bool(own and own.count and own.scoring is None)
    hint = "Write a penalty as −10 and a bonus as 10. It is added to this hand’s score."
    return fold(
        "Scores, penalties and bonuses" if has_scores else "Penalty or bonus",
        unexplained and el("p.sheet-hint", "No formula gives these scores, so write them here."),
        el("p.sheet-hint", hint),
        said,
        el(".sheet-pairs.ends", fields),
        opened=unexplained,
    )


def _points(label: str, points: float | None, action: str, seat: int) -> Html:
    shown = "" if points is None else str(points)
    return text_field(capital(label), shown, data_change=do(action, seat), maxlength=12)


def seats_fold(keeper: Keeper, draft: Draft, said: Content) -> Html:
    switches = (
        switch(name, not entry.is_away, do("set_playing", seat, entry.is_away))
        for seat, (name, entry) in enumerate(zip(draft.players, draft.row.entries, strict=True))
    )
    places = {seat: f"After {whom(name)}" for seat, name in enumerate(draft.players, 1)}
    can_join = len(draft.players) < MAX_PLAYERS and (not keeper.correction or keeper.is_adding)
    joining = can_join and (
        select("A newcomer sits", places, draft.free_seat, "offer_seat"),
        form(
            do("join"),
            "Join",
            text_field("Newcomer’s name", name="name", maxlength=200),
            clears=True,
        ),
    )
    return fold(
        "Join, sit out or leave",
        el("p.sheet-hint", "Whoever is switched off stays out until switched on again."),
        el(".sheet-pairs.playing", switches, role="group", aria_label="Who plays this hand"),
        joining,
        said,
    )


def deal_fold(keeper: Keeper, draft: Draft) -> Html:
    hand, sheet = draft.row, keeper.sheet
    cards = draft.cards or min(MAX_CARDS, max(1, sum(hand.tricks)))
    dealers: dict[str | None, str] = {} if hand.dealer else {None: "Not written"}
    dealers |= {
        name: name
        for seat, name in enumerate(draft.players)
        if seat in draft.seats or name == hand.dealer
    }
    if keeper.correction:
        removable = len(sheet.rows) > 1 and not (keeper.is_adding or keeper.in_play)
        ending = removable and "Remove this hand"
    else:
        ending = bool(sheet.played) and "End the game here"
    return fold(
        "Cards and dealer" if keeper.correction else "Change the deal, or stop early",
        row(
            stepper("Cards each", cards, 1, MAX_CARDS, "set_cards"),
            draft.cards is None and button(f"It was {cards}", do("set_cards", cards)),
            select("Dealer", dealers, hand.dealer, "set_dealer"),
        ),
        row(ending and button(ending, do("remove"), "quiet", once=True, data_twice=True)),
        opened=draft.cards is None and bool(sheet.problems),
    )
