"""The start of a sheet, or the pad or verdict beside the sheet itself."""

from ohhell_explorer.drawing.controls import button, fold, link, notice, panel, row, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.engine.words import counted
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import SEASON
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.verdicts import both_results

from . import results
from .column_roles import how_read, question, refusal
from .earlier import earlier_games
from .editor import RemovedHand, SheetEditor
from .model import ScoreSheetModel
from .pad import score_pad
from .pad_options import last_row_fold
from .start import new_game, open_sheet

_OPENING = ("upload", "paste_cells", "example")
_ANOTHER = "If you start or open another, your game is kept under “Earlier games”."


def draw(book: ScoreSheetModel, frame: Frame) -> Content:
    if book.starting or book.keeper is None:
        return _start(book, frame)
    keeper, sheet = book.keeper, book.keeper.sheet
    if sheet.problems and not keeper.draft and sheet.problems[0].hand is None:
        return question(book, sheet, frame)
    said = frame.said_at("keep", "write", "remove", "set_cards", "start", "correct", *_OPENING)
    first: Content
    if keeper.draft:
        first = _problems(sheet), score_pad(keeper, said, frame)
        last = _standing(book, frame)
    else:
        first, last = _verdict(book, frame, said)
    in_banner = both_results(sheet)
    notes = not keeper.draft and (
        results.notes(sheet, [note for note in sheet.notes if note not in in_banner]),
        last_row_fold(sheet, frame.said_at("set_final")),
    )
    earlier = earlier_games(book, frame)
    beside = el(
        ".stack",
        notes,
        how_read(book, frame),
        _sheet(keeper, frame),
        earlier and fold("Earlier games", earlier),
        not keeper.draft and _season_link(frame),
    )
    return el(".columns", el(".stack", first), beside), last


def _start(book: ScoreSheetModel, frame: Frame) -> Content:
    back = book.keeper is not None and el(
        ".sheet-offer",
        notice(_ANOTHER if not book.keeper.is_blank else "Nothing is written on your sheet yet."),
        button("Back to it", do("set_starting", False)),
    )
    planning = frame.said_at("start", "plan_rule", "seat_players", "name_seat")
    panels = new_game(book.plan, frame, planning), open_sheet(frame.said_at(*_OPENING))
    earlier = earlier_games(book, frame)
    return (
        refusal(book.opened, frame),
        back,
        el(".columns", panels),
        _season_link(frame),
        earlier and panel("Earlier games", earlier),
    )


def _season_link(frame: Frame) -> Html:
    return el("p", link("Add up a season of games", frame.links.to(SEASON)))


def _problems(sheet: Sheet) -> Content:
    if not (slips := [problem for problem in sheet.problems if problem.hand is not None]):
        return results.problems(sheet)
    title = f"{counted(len(slips), 'slip')} to mend before this can be totalled"
    return el(".stack.sheet-problems", el("h3", title), results.problems(sheet))


def _verdict(book: ScoreSheetModel, frame: Frame, said: Content) -> tuple[Content, Content]:
    sheet = book.kept.sheet
    if not sheet.played:
        return (said, notice("No hand has been played yet. Choose one to fill it in.")), None
    verdict = results.verdict_against(sheet, book.other, frame.shelf)
    banner = results.verdict_banner(verdict, reveal=True)
    first = banner, said, panel(None, results.comparison(book, verdict, frame))
    charts = el(".columns", results.races(sheet, verdict, frame.shelf))
    return first, panel(None, charts, results.every_scheme(sheet))


def _standing(book: ScoreSheetModel, frame: Frame) -> Content:
    """Folded away during a game, so that a phone does not fetch Plotly to keep score."""
    sheet = book.kept.sheet
    if sheet.problems or not sheet.played:
        return None
    verdict = results.verdict_against(sheet, book.other, frame.shelf)
    words = results.verdict_banner(verdict, reveal=False), results.comparison(book, verdict, frame)
    parts = el(".stack", words), el(".stack", results.races(sheet, verdict, frame.shelf))
    return fold("Who would lead under other scoring?", el(".columns", parts))


def _sheet(keeper: SheetEditor, frame: Frame) -> Html:
    sheet, rules_problem = keeper.sheet, frame.said_at("set_rule")
    name_problem = frame.said_at("rename")
    names = (
        text_field(f"Player {seat + 1}", name, data_change=do("rename", seat), maxlength=200)
        for seat, name in enumerate(sheet.players)
    )
    can_add = not keeper.draft and sheet.last_hand is None
    return panel(
        "The sheet",
        el("p.sheet-hint", "Tap a hand to correct it. “1 of 2” means took 1, bid 2."),
        results.sheet_grid(sheet, keeper.draft.row.number if keeper.draft else None),
        (_way_back(place, gone) for place, gone in enumerate(keeper.removed)),
        frame.said_at("put_back"),
        row(
            button("Save as CSV", do("export", False)),
            button("Save as xlsx", do("export", True)),
            can_add and button("Add a hand", do("add_hand"), "quiet"),
            button("New sheet", do("set_starting", True), "quiet"),
        ),
        bool(sheet.played) and not sheet.pending and frame.save_offer(),
        fold("Names", el(".sheet-pairs", names), name_problem),
        fold(
            "Rules and scoring",
            rules_problem,
            preset_picker(sheet.rules, frame.shelf, "set_rule"),
            rules_form(sheet.rules, frame.shelf, "set_rule"),
            opened=bool(rules_problem),
        ),
        frame.shelf_box(),
    )


def _way_back(place: int, gone: RemovedHand) -> Html:
    done, undo = f"Hand {gone.row.number} was removed.", "Put it back"
    if gone.in_play:
        done, undo = f"The game was ended before hand {gone.row.number}.", "Carry on"
    return el(
        ".sheet-offer",
        notice(done),
        button(undo, do("put_back", place), once=True, data_twice=True),
    )


def undo_offer(done: str, undo: str) -> Html:
    return el(".sheet-offer", notice(done), button("Undo", undo, once=True, data_twice=True))
