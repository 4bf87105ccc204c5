"""The two ways to begin a score sheet: keep a new one, or open one that was kept elsewhere."""

from ohhell_explorer.drawing.controls import (
    button,
    fold,
    form,
    grid,
    panel,
    row,
    select,
    stepper,
    text_field,
    upload,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form, scheme_picker
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.words import counted
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.sheets.cells import MAX_BYTES, MAX_PLAYERS
from ohhell_explorer.sheets.schedule import check_seating, sizes_for
from ohhell_explorer.teaching.rules.rule_card import scoring_rule

from .model import SheetPlan

FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm,text/csv"
_LAYOUT = (
    ["Hand", "Cards", "Ann bid", "Ann won", "Bob bid", "…"],
    [["1", "3", "2", "2", "0", "…"], ["2", "2", "0", "1", "1", "…"]],
)


def new_game(plan: SheetPlan, frame: Frame, problem: Content) -> Html:
    rules, fewest = plan.rules, plan.rules.min_players
    names = (
        text_field(f"Player {seat + 1}", name, data_change=do("name_seat", seat), maxlength=200)
        for seat, name in enumerate(plan.typed[: plan.players])
    )
    return panel(
        "Keep score",
        el(
            ".sheet-pairs",
            stepper("Players, clockwise", plan.players, fewest, MAX_PLAYERS, "seat_players"),
            preset_picker(rules, frame.shelf, "plan_rule"),
            data_reveal="start",
        ),
        el(".sheet-pairs", names),
        el(
            ".sheet-pairs",
            select("First dealer", dict(enumerate(plan.names)), plan.dealer, "first_dealer"),
            scheme_picker(rules.scoring, frame.shelf, "plan_rule"),
        ),
        el(".sheet-go", button("Start", do("start"), "primary"), el("span.muted", _outline(plan))),
        problem,
        el("p.sheet-hint", scoring_rule(rules.scoring)),
        fold("House rules", rules_form(rules, frame.shelf, "plan_rule")),
        frame.shelf_box(),
    )


def _outline(plan: SheetPlan) -> str:
    rules = plan.rules
    try:
        check_seating(rules, plan.players)
        sizes = sizes_for(rules, plan.players)
    except OhHellError:
        return f"These rules do not suit {plan.players} players."
    first = f"{counted(sizes[0], 'card')} each."
    if max(sizes) * plan.players > len(rules.full_deck(plan.players)):
        first += " That takes more than one deck."
    if rules.lives is not None:
        return f"Everyone starts on {rules.lives}, with {first}"
    length = f"First to {rules.target}" if rules.target else counted(len(sizes), "hand")
    return f"{length}, starting with {first}"


def open_sheet(problem: Content) -> Html:
    # A browser cuts a paste short, unseen, at `maxlength`. One over the limit gets it refused.
    box = text_field(
        "Cells copied from a spreadsheet", rows=5, name="cells", maxlength=MAX_BYTES + 1
    )
    return panel(
        "Rescore a game",
        el("p.muted", "Check a CSV or xlsx sheet, and see who would have won under other scoring."),
        row(
            upload("Open a file", do("upload"), FILE_TYPES, MAX_BYTES),
            button("Try an example", do("example"), "quiet"),
        ),
        problem,
        fold("Or paste it", el(".sheet-paste", form(do("paste_cells"), "Read the sheet", box))),
        fold(
            "What a sheet needs",
            el("p", "Each player’s bid and tricks in each hand, under headings such as these."),
            grid("An example of a sheet", *_LAYOUT),
            el("p.muted", "A row for each player works too, as do names above their columns."),
            el("p.muted", "Scores, or made and missed, can stand in for the tricks."),
        ),
    )
