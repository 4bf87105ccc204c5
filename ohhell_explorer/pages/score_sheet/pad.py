"""The pad on which one hand of a score sheet is written, with a thumb."""

from math import ceil

from ohhell_explorer.drawing.controls import button, fold, notice, row, select, stepper
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.names import name_tag
from ohhell_explorer.engine.ending import planned_sizes
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.engine.words import capital, counted, listed, says, signed, whose
from ohhell_explorer.sheets.checks import breaks_hook
from ohhell_explorer.sheets.rows import Row
from ohhell_explorer.sheets.sheet import Sheet

from .draft import COLUMNS, Box, Draft
from .keeping import Keeper

KEYS_ACROSS = 6


def score_pad(keeper: Keeper, said: Content) -> Html:
    """Whatever changes in length is below the buttons, so that they stay under the thumb."""
    draft = keeper.open_draft()
    number = draft.row.number
    felt = el(
        ".pad-felt",
        _heading(keeper, draft),
        _boxes(keeper, draft),
        el("p.pad-prompt", _prompt(keeper, draft), aria_live="polite"),
        _keys(keeper, draft),
    )
    return el(
        "section.score-pad",
        el(
            ".stack", felt, _buttons(keeper, draft), data_reveal=f"{number} {not keeper.correction}"
        ),
        el(".pad-said", said or _advice(keeper, draft), aria_live="polite"),
        _deal(keeper, draft),
        aria_label=f"Hand {number}",
        style=f"--seats:{len(draft.players)}",
    )


def _heading(keeper: Keeper, draft: Draft) -> Html:
    sheet, number = keeper.sheet, draft.row.number
    title = f"Hand {number}"
    if keeper.correction and not keeper.is_adding:
        title = f"Correct hand {number}"
    elif sheet.live and sheet.rules.lives is None:
        planned = len(planned_sizes(sheet.rules, len(sheet.players)))
        title += f" of {planned}" if number <= planned else ""
    return el(
        "header", el("h2", title), draft.cards and el("b", counted(draft.cards, "card"), " each")
    )


def _boxes(keeper: Keeper, draft: Draft) -> Html:
    sheet = keeper.sheet
    totals = None if keeper.correction or sheet.problems else sheet.totals()
    lines = []
    for seat in draft.seats:
        name = draft.players[seat]
        deals = name == draft.row.dealer and el("span.tag", "dealer")
        player = el(".who", el("bdi.whole", name), deals)
        total = totals and el("td.so-far", signed(totals[name]))
        boxes = (el("td", _box(draft, (column, seat))) for column in COLUMNS)
        lines.append(el("tr", el("th", player, scope="row"), total, boxes))
    points = "Total" if sheet.rules.lives is None else "Lives"
    heads = [el("span.unseen", "Player"), *([points] if totals else []), "Bid", "Took"]
    sums = (
        el("td", sum(counts), draft.cards and f" of {draft.cards}")
        for counts in (draft.row.bids, draft.row.tricks)
    )
    return el(
        "table.pad-boxes",
        el("thead", el("tr", (el("th", head, scope="col") for head in heads))),
        el("tbody", lines),
        el("tfoot", el("tr", el("th", "In all", scope="row", colspan=len(heads) - 2), sums)),
    )


def _box(draft: Draft, box: Box) -> Html:
    count = draft.count(box)
    shown = "" if count is None else signed(count) if isinstance(count, int) else "?"
    wrong = count is not None and not draft.is_possible(box)
    return el(
        "button.box",
        shown,
        wrong and el("span", "!", aria_hidden=True),
        type="button",
        aria_label=f"{_label(draft, box)}: {shown or 'empty'}",
        aria_pressed=box == draft.box,
        data_do=do("choose", *box),
        classes={"wrong": wrong},
    )


def _label(draft: Draft, box: Box) -> str:
    return capital(f"{whose(draft.players[box[1]])} {box[0]}")


def barred_now(keeper: Keeper) -> int | None:
    """The barred bid, if the box that is chosen is the dealer's bid."""
    draft = keeper.open_draft()
    if not draft.box or draft.box[0] != "bid" or draft.players[draft.box[1]] != draft.row.dealer:
        return None
    return draft.row.barred_bid(draft.players, keeper.sheet.rules)


def _prompt(keeper: Keeper, draft: Draft) -> Content:
    if draft.box is None:
        return el("span", "Tap a box to change it")
    barred = barred_now(keeper)
    name, label = draft.players[draft.box[1]], _label(draft, draft.box)
    whose_box: Content = label
    if label.startswith(f"{name}’"):
        whose_box = name_tag(name, draft.players), el("span", label.removeprefix(name))
    again = [el("b", f"{count} again?") for box, count in draft.doubts if box == draft.box]
    return el("span.whose", whose_box), again[-1:], barred is not None and el("b", f"not {barred}")


def _keys(keeper: Keeper, draft: Draft) -> Html:
    """There are keys for the largest hand of the game, so each stays where it is throughout."""
    sheet, barred = keeper.sheet, barred_now(keeper)
    sizes = [row.size or 0 for row in sheet.rows]
    if sheet.live:
        sizes += sheet.rules.hand_sizes(len(sheet.players))
    most = min(MAX_CARDS, max(*sizes, draft.cards or max(sizes) + 3))
    keys = (
        button(
            count,
            do("write", count),
            "barred" if count == barred else "",
            enabled=draft.box is not None and count <= (draft.cards or most),
            data_twice=do("tapped_twice", count),
            keys=str(count) if count < 10 else None,
            aria_label=f"{count}, barred by the hook" if count == barred else None,
        )
        for count in range(most + 1)
    )
    across = ceil((most + 1) / ceil((most + 1) / KEYS_ACROSS))
    return el(".pad-keys", keys, role="group", aria_label="Numbers", style=f"--across:{across}")


def _buttons(keeper: Keeper, draft: Draft) -> Html:
    rub_out = button("Rub out", do("rub_out"), keys="Backspace", data_twice=True)
    # Not `once`, which would drop a press that comes quickly after the last number.
    keep = do("keep", draft.row.number)
    if not keeper.correction:
        kind = "primary" if draft.box is None and not draft.problems else ""
        return el(".pad-buttons", rub_out, button("Score this hand", keep, kind, data_twice=True))
    cancel = not keeper.sheet.problems and button("Cancel", do("cancel"), data_twice=True)
    return el(".pad-buttons", rub_out, cancel, button("Save", keep, "primary", data_twice=True))


def _advice(keeper: Keeper, draft: Draft) -> Content:
    rules, hand = keeper.sheet.rules, draft.row
    if draft.box is None and draft.problems and not keeper.sheet.problems:
        return notice(str(draft.problems[0]), "problem")
    if draft.doubts and draft.box:
        box, count = draft.doubts[0]
        return notice(f"A double tap on {count} was written once. Check {_label(draft, box)}.")
    if breaks_hook(rules, hand):
        return notice("These bids add up to the tricks, which the hook forbids. They can stand.")
    barred = hand.barred_bid(draft.players, rules)
    if barred is not None and hand.dealer and len(hand.bids) < len(draft.players):
        return notice(_hook_reason(draft, barred))
    if len(hand.bids) == len(draft.players) and draft.cards and not hand.is_played:
        bids = f"The bids total {sum(hand.bids)} for {counted(draft.cards, 'trick')}."
        return notice(f"{bids} Play the hand, then write what each player took.")
    if draft.box is None:
        return el("p.sheet-hint", "The tricks add up.") if not draft.problems else None
    return el(
        "p.sheet-hint", "Tap a number to fill the marked box, or tap another box to move there."
    )


def hook_warning(draft: Draft, barred: int) -> Html:
    insist = button(f"Write {barred} anyway", do("write", barred, True), once=True, data_twice=True)
    return el(".sheet-offer", notice(_hook_reason(draft, barred), "problem"), insist)


def scored(sheet: Sheet, hand: Row) -> Html:
    scores = zip(sheet.players, hand.scores(sheet.rules.scoring), strict=True)
    each = listed(f"{name} {'+' * (score > 0)}{signed(score)}" for name, score in scores)
    return notice(f"Hand {hand.number} scored: {each}.", "good")


def _hook_reason(draft: Draft, barred: int) -> str:
    return (
        f"{says(str(draft.row.dealer), 'deal')}, and may not bid {barred}: the bids would then "
        f"add up to the {counted(draft.cards or 0, 'trick')} in this hand."
    )


def _deal(keeper: Keeper, draft: Draft) -> Html:
    hand, sheet = draft.row, keeper.sheet
    cards = draft.cards or min(MAX_CARDS, max(1, sum(hand.tricks)))
    dealers: dict[str | None, str] = {} if hand.dealer else {None: "Not written"}
    dealers |= {name: name for name in draft.players}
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
