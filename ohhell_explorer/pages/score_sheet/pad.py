"""The pad on which one hand of a score sheet is written, with a thumb."""

from math import ceil

from ohhell_explorer.drawing.controls import button, notice
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.names import name_tag
from ohhell_explorer.engine.cards import Suit
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.engine.words import capital, counted, listed, says, signed, whose
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.sheets.cells import MISSED
from ohhell_explorer.sheets.checks import breaks_hook
from ohhell_explorer.sheets.rows import with_sign
from ohhell_explorer.sheets.schedule import sizes_for
from ohhell_explorer.sheets.sheet import Sheet

from .draft import COLUMNS, Box, Draft
from .editor import SheetEditor
from .pad_options import deal_fold, doubted_cells, points_fold, seats_fold

KEYS_ACROSS, KEY_ROWS = 6, 3
ONE_COLUMN = 7  # more players than this are listed in two


def score_pad(keeper: SheetEditor, said: Content, frame: Frame) -> Html:
    """Whatever changes in length is below the buttons, so that they stay under the thumb."""
    draft = keeper.open_draft()
    number, seats = draft.row.number, draft.seats
    lines = len(seats) if len(seats) <= ONE_COLUMN else ceil(len(seats) / 2)
    halves = [half for half in (seats[:lines], seats[lines:]) if half]
    tables = [_boxes(keeper, draft, half) for half in halves]
    keys = _largest_key(keeper, draft) + 1
    across = ceil(keys / min(KEY_ROWS, ceil(keys / KEYS_ACROSS)))
    felt = el(
        ".pad-felt",
        _heading(keeper, draft),
        el(".pad-halves", tables) if tables[1:] else tables,
        el("p.pad-prompt", _prompt(keeper, draft), aria_live="polite"),
        _keys(keeper, draft, keys),
    )
    # A tap on another hand may be refused from far down the sheet, so the pad comes into view.
    view = f"{number} {not keeper.correction} {frame.refused_at('correct')}"
    advice = doubted_cells(keeper, draft) or (not said and _advice(keeper, draft))
    return el(
        "section.score-pad",
        el(".stack", felt, _buttons(keeper, draft), data_reveal=view),
        el(".pad-said", el(".stack", said, advice), aria_live="polite"),
        points_fold(keeper, draft, frame.said_at("set_extra", "set_score", "set_total")),
        seats_fold(keeper, draft, frame.said_at("set_playing", "join")),
        deal_fold(keeper, draft),
        aria_label=f"Hand {number}",
        style=f"--seats:{lines};--across:{across};--key-rows:{ceil(keys / across)}",
    )


def _heading(keeper: SheetEditor, draft: Draft) -> Html:
    sheet, number = keeper.sheet, draft.row.number
    title = f"Hand {number}"
    if keeper.correction and not keeper.is_adding:
        title = f"Correct hand {number}"
    elif sheet.live and sheet.rules.lives is None and sheet.rules.target is None:
        planned = len(planned_sizes(*sheet.table))
        title += f" of {planned}" if number <= planned else ""
    cards = draft.cards and el("b", counted(draft.cards, "card"), " each")
    return el("header", el("h2", title), not keeper.correction and _trump(sheet, number), cards)


def _trump(sheet: Sheet, number: int) -> Content:
    """Nothing, where every hand turns a card up or the deck has no suits."""
    rule = sheet.rules.trump_rule(number)
    if sheet.rules.deck == "tarot" or set(sheet.rules.trumps) == {"turned"}:
        return None
    if rule in ("none", "turned"):
        return el("span.pad-trump", "No trump" if rule == "none" else "Turn up")
    suit = Suit(rule)
    symbol = el("span", suit.symbol, classes={"red": rule in "HD"})
    spoken = f"{capital(suit.plural)} are trump"
    return el("span.pad-trump", symbol, " trump", role="img", aria_label=spoken)


def _leader(keeper: SheetEditor, draft: Draft) -> str | None:
    """Who leads to the first trick of the hand in play, once the bids have settled that."""
    bids = [draft.row.entries[seat].bid for seat in draft.seats]
    made = [bid for bid in bids if isinstance(bid, int)]
    if keeper.correction or len(made) < len(bids):
        return None
    return draft.players[draft.seats[keeper.sheet.rules.first_leader(made)]]


def _boxes(keeper: SheetEditor, draft: Draft, seats: list[int]) -> Html:
    sheet, whole = keeper.sheet, seats == draft.seats
    totals = None if keeper.correction or sheet.problems else sheet.totals()
    lines = []
    for seat in seats:
        name, extra = draft.players[seat], draft.row.entries[seat].extra
        deals = name == draft.row.dealer and el("span.tag", "dealer")
        shown = el("bdi.whole", name) if whole else name_tag(name, draft.players)
        player = el(".who", shown, deals, bool(extra) and el("span.extra", with_sign(extra)))
        total = totals and el("td.so-far", signed(totals[name]))
        boxes = (el("td", _box(draft, (column, seat))) for column in COLUMNS)
        lines.append(el("tr", el("th", player, scope="row"), total, boxes))
    points = "Lives" if sheet.rules.lives and not sheet.rules.scoring.can_gain else "Total"
    points = f"To {sheet.rules.target}" if sheet.rules.target and whole else points
    heads = [el("span.unseen", "Player"), *([points] if totals else []), "Bid", "Took"]
    sums = (
        el("td", sum(counts), draft.cards and whole and f" of {draft.cards}")
        for counts in (draft.row.bids, draft.row.tricks)
    )
    foot = el("tr", el("th", "In all", scope="row", colspan=len(heads) - 2), sums)
    return el(
        "table.pad-boxes",
        el("thead", el("tr", (el("th", head, scope="col") for head in heads))),
        el("tbody", lines),
        seats[-1] == draft.seats[-1] and el("tfoot", foot),
    )


def _box(draft: Draft, box: Box) -> Html:
    count = draft.count(box)
    shown = "" if count is None else signed(count) if isinstance(count, int) else "?"
    shown = "✗" if count == MISSED else shown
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


def barred_now(keeper: SheetEditor) -> int | None:
    """The barred bid, if the box that is chosen is the dealer's bid."""
    draft = keeper.open_draft()
    if not draft.box or draft.box[0] != "bid" or draft.players[draft.box[1]] != draft.row.dealer:
        return None
    return draft.row.barred_bid(draft.players, keeper.sheet.rules)


def _prompt(keeper: SheetEditor, draft: Draft) -> Content:
    if draft.box is None:
        return el("span", "Tap a box to change it")
    barred = barred_now(keeper)
    name, label = draft.players[draft.box[1]], _label(draft, draft.box)
    whose_box: Content = label
    if label.startswith(f"{name}’"):
        whose_box = name_tag(name, draft.players), el("span", label.removeprefix(name))
    again = [el("b", f"{count} again?") for box, count in draft.doubts if box == draft.box]
    return el("span.whose", whose_box), again[-1:], barred is not None and el("b", f"not {barred}")


def _largest_key(keeper: SheetEditor, draft: Draft) -> int:
    """There are keys for the largest hand of the game, so each stays where it is throughout."""
    sheet = keeper.sheet
    sizes = [row.size or max(row.bids, default=0) for row in sheet.rows]
    if sheet.live:
        sizes += sizes_for(*sheet.table)
    return min(MAX_CARDS, max(*sizes, draft.cards or max(sizes) + 3))


def _keys(keeper: SheetEditor, draft: Draft, number: int) -> Html:
    barred = barred_now(keeper)
    keys = (
        button(
            count,
            do("write", count),
            "barred" if count == barred else "",
            enabled=draft.box is not None and count <= (draft.cards or number),
            data_twice=do("tapped_twice", count),
            keys=str(count) if count < 10 else None,
            aria_label=f"{count}, barred by the hook" if count == barred else None,
        )
        for count in range(number)
    )
    return el(".pad-keys", keys, role="group", aria_label="Numbers")


def _buttons(keeper: SheetEditor, draft: Draft) -> Html:
    rub_out = button("Rub out", do("rub_out"), keys="Backspace", data_twice=True)
    # Not `once`, which would drop a press that comes quickly after the last number.
    keep = do("keep", draft.row.number)
    if not keeper.correction:
        kind = "primary" if draft.box is None and not draft.problems else ""
        return el(".pad-buttons", rub_out, button("Score this hand", keep, kind, data_twice=True))
    can_leave = keeper.has_unsaved or not keeper.sheet.faulty
    cancel = can_leave and button("Cancel", do("cancel"), data_twice=True)
    return el(".pad-buttons", rub_out, cancel, button("Save", keep, "primary", data_twice=True))


def _advice(keeper: SheetEditor, draft: Draft) -> Content:
    rules, hand = keeper.sheet.rules, draft.row
    if draft.box is None and draft.problems and not keeper.sheet.problems:
        return notice(str(draft.problems[0]), "problem")
    if draft.doubts and draft.box:
        box, count = draft.doubts[0]
        return notice(f"A double tap on {count} was written once. Check {_label(draft, box)}.")
    leader = not hand.is_played and _leader(keeper, draft)
    leads = f" {says(leader, 'lead')}." if leader else ""
    if breaks_hook(rules, hand):
        stand = "These bids add up to the tricks, which the hook forbids. They can stand."
        return notice(stand + leads)
    barred = hand.barred_bid(draft.players, rules)
    if barred is not None and hand.dealer and len(hand.bids) < hand.playing:
        return notice(_hook_reason(draft, barred))
    if len(hand.bids) == hand.playing and draft.cards and not hand.is_played:
        bids = f"The bids total {sum(hand.bids)} for {counted(draft.cards, 'trick')}."
        return notice(f"{bids}{leads} Play the hand, then write what each player took.")
    if draft.box is None:
        return el("p.sheet-hint", "The tricks add up.") if not draft.problems else None
    return el(
        "p.sheet-hint", "Tap a number to fill the marked box, or tap another box to move there."
    )


def hook_warning(draft: Draft, barred: int) -> Html:
    insist = button(f"Write {barred} anyway", do("write", barred, True), once=True, data_twice=True)
    return el(".sheet-offer", notice(_hook_reason(draft, barred), "problem"), insist)


def scored(sheet: Sheet, number: int) -> Html | None:
    for hand, scores in zip(sheet.played, sheet.scores(), strict=True):
        if hand.number == number:
            each = zip(sheet.players, hand.entries, scores, strict=True)
            points = (f"{name} {with_sign(n)}" for name, e, n in each if n or not e.is_away)
            return notice(f"Hand {number} scored: {listed(points)}.", "good")
    return None


def _hook_reason(draft: Draft, barred: int) -> str:
    return (
        f"{says(str(draft.row.dealer), 'deal')}, and may not bid {barred}: the bids would then "
        f"add up to the {counted(draft.cards or 0, 'trick')} in this hand."
    )
