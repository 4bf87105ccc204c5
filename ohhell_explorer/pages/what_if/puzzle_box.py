"""Turning the position on the table into a puzzle, with no code."""

from ohhell_explorer.drawing.controls import copyable, fold, form, link, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.i18n import listed, tr, tr_for
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.site_map import PUZZLES
from ohhell_explorer.teaching.coaching import solution_for
from ohhell_explorer.teaching.exercises.puzzle import MAX_CARDS_LEFT, MAX_TEXT, Puzzle


def puzzle_box(now: Hand, said: Html) -> Html:
    return fold(
        tr("Make a puzzle of this position"), _offer(now), said, key="puzzle", opened=bool(said)
    )


def _offer(now: Hand) -> Content:
    if now.to_act is None:
        return el(
            "p.muted", tr("The hand is over. Step back to the move that you want to ask about.")
        )
    if sum(map(len, now.holdings.values())) > MAX_CARDS_LEFT:
        return el(
            "p.muted", tr("Step on until there are at most {most} cards left.", most=MAX_CARDS_LEFT)
        )
    solution = solution_for(now, now.to_act)
    if isinstance(solution, str) or not solution.guaranteed:
        nothing = tr_for(
            now.to_act,
            "From here you can force no number of tricks. Try another move.",
            "From here {name} can force no number of tricks. Try another move.",
        )
        return el("p.muted", nothing)
    forced, bid = sorted(solution.guaranteed), now.bids.get(now.to_act)
    goal = str(bid if bid in forced else forced[-1])
    fields = (
        text_field(tr("Tricks to end with"), goal, name="tricks", inputmode="numeric", maxlength=2),
        text_field(tr("Your question (optional)"), name="task", maxlength=MAX_TEXT),
        text_field(tr("A hint (optional)"), name="hint", maxlength=MAX_TEXT),
    )
    about = tr_for(
        now.to_act,
        "From here you can force exactly {tricks}, whatever the others play.",
        "From here {name} can force exactly {tricks}, whatever the others play.",
        tricks=listed(forced, "or"),
    )
    return el("p.muted", about), form(do("make_puzzle"), tr("Make the link"), fields)


def puzzle_from(now: Hand, fields: dict[str, str]) -> Puzzle:
    tricks, hint = str(fields.get("tricks", "")).strip(), str(fields.get("hint", "")).strip()
    if not tricks.isdecimal() or len(tricks) > 2:
        raise OhHellError(
            tr("The tricks must be a whole number, not {value}.", value=quoted(tricks))
        )
    return Puzzle(now, now.to_act, int(tricks), str(fields.get("task", "")), filter(None, [hint]))


def puzzle_link(puzzle: Puzzle, links: Links) -> Html:
    record = puzzle.to_record()
    try_it = el("p", link(tr("Try the puzzle"), links.to(PUZZLES, record)))
    return el(".stack", copyable(tr("Puzzle link"), links.share(record, PUZZLES)), try_it)
