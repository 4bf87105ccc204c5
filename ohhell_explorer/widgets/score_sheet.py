"""Keep score at a real table, or check and rescore a sheet that was kept elsewhere."""

from typing import Any

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.controls import button, fold, notice, panel, row
from ohhell_explorer.drawing.html import Content, Html, do, el, join
from ohhell_explorer.drawing.rules_form import preset_picker, rules_form
from ohhell_explorer.drawing.score_sheet import screen as draw
from ohhell_explorer.drawing.score_sheet.pad import barred_now, hook_reason, score_pad
from ohhell_explorer.drawing.score_sheet.start import new_game, open_sheet
from ohhell_explorer.engine.errors import OhHellError, one_of
from ohhell_explorer.engine.records import Record, part, read_rules
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.engine.words import counted, listed, signed
from ohhell_explorer.sheets.draft import Draft
from ohhell_explorer.sheets.keeping import Keeper
from ohhell_explorer.sheets.plan import Plan
from ohhell_explorer.sheets.reading import read_pasted, read_sheet
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.teaching.house_rules import changed

from .page import Page, action

EXAMPLE = """\
Hand,Cards,South bid,South won,West bid,West won,North bid,North won,East bid,East won
1,3,2,2,0,0,0,0,2,1
2,2,0,0,1,1,0,1,0,0
3,1,0,0,0,0,1,1,1,0
4,2,0,0,2,2,1,0,1,0
5,3,1,2,1,0,2,1,0,0
"""
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class ScoreSheet(Page):
    """Given a sheet from `read_sheet` it shows that, and leaves the browser's own game alone."""

    _path = "score-sheet.ipynb"
    _css = styles("score-sheet")

    def __init__(self, sheet: Sheet | None = None) -> None:
        if not isinstance(sheet, Sheet | None):
            raise OhHellError(f"Give a sheet from read_sheet, not a {type(sheet).__name__}.")
        self._plan = Plan()
        self._keeper = Keeper.of(sheet) if sheet else None
        self._starting = sheet is None
        self._other: str | None = None
        self._replaced: Keeper | None = None  # what Undo brings back
        self._said: Content = None  # shown once
        super().__init__(key=None if sheet else "score-sheet")

    def _save(self) -> Record:
        return {
            "plan": self._plan.to_record(),
            "kept": self._keeper and self._keeper.to_record(),
            "starting": self._starting,
            "other": self._other,
        }

    def _restore(self, saved: Record) -> None:
        plan, starting = Plan.from_record(saved["plan"]), part(saved, "starting", bool)
        keeper = None if saved["kept"] is None else Keeper.from_record(saved["kept"])
        self._compare(saved["other"])
        self._plan, self._keeper, self._starting = plan, keeper, starting

    def _open(self, record: Record) -> bool:
        if record["kind"] != "rules":
            return False
        self._plan = self._plan.with_rules(read_rules(part(record, "rules", dict)))
        self._starting = True
        return True

    @property
    def _kept(self) -> Keeper:
        if self._keeper is None:
            raise OhHellError("There is no sheet yet. Start one, or open one.")
        return self._keeper

    def _show(self, sheet: Sheet) -> None:
        if self._keeper and self._keeper.sheet.played:
            self._offer_undo("This has replaced your last sheet.")
        self._keeper, self._starting, self._other = Keeper.of(sheet), False, None

    def _offer_undo(self, done: str) -> None:
        self._replaced = self._keeper
        self._said = el(".sheet-offer", notice(done), button("Undo", do("undo")))

    def _edit(self, draft: Draft) -> None:
        self._keeper = self._kept.with_draft(draft)

    @action
    def _name_seat(self, seat: int, name: str) -> None:
        self._plan = self._plan.with_name(seat, name)

    @action
    def _seat_players(self, players: int) -> None:
        self._plan = self._plan.with_players(players)

    @action
    def _first_dealer(self, seat: int) -> None:
        self._plan = self._plan.with_dealer(seat)

    @action
    def _plan_rule(self, option: str, value: Any) -> None:
        self._plan = self._plan.with_rules(changed(self._plan.rules, option, value))

    @action
    def _start(self) -> None:
        self._show(self._plan.start())

    @action
    def _upload(self, _: str, data: bytes = b"") -> None:
        self._show(read_sheet(data))

    @action
    def _paste_cells(self, fields: dict[str, str]) -> None:
        self._show(read_pasted(part(fields, "cells", str)))

    @action
    def _example(self) -> None:
        self._show(read_pasted(EXAMPLE))

    @action
    def _set_starting(self, starting: bool) -> None:
        self._starting = bool(starting)

    @action
    def _undo(self) -> None:
        self._keeper, self._replaced = self._replaced or self._keeper, None

    @action
    def _choose(self, column: str, seat: int) -> None:
        self._edit(self._kept.open_draft().at(column, seat))

    @action
    def _write(self, count: int, anyway: bool = False) -> None:
        draft = self._kept.open_draft()
        if count == barred_now(self._kept) and not anyway:
            insist = button(f"Write {count} anyway", do("write", count, True), once=True)
            self._said = el(".sheet-offer", notice(hook_reason(draft, count), "problem"), insist)
        else:
            self._edit(draft.write(count))

    @action
    def _rub_out(self) -> None:
        self._edit(self._kept.open_draft().rub_out())

    @action
    def _set_cards(self, cards: int) -> None:
        self._edit(self._kept.open_draft().with_cards(cards))

    @action
    def _set_dealer(self, name: str) -> None:
        self._edit(self._kept.open_draft().with_dealer(name))

    @action
    def _keep(self, number: int) -> None:
        draft = self._kept.draft
        if draft is None or draft.row.number != number:  # pressed twice
            return
        hand = draft.row
        self._keeper = self._kept.saved()
        sheet = self._keeper.sheet
        if hand.is_played and self._keeper.draft:
            scores = zip(sheet.players, hand.scores(sheet.rules.scoring), strict=True)
            each = listed(f"{name} {'+' * (score >= 0)}{signed(score)}" for name, score in scores)
            self._said = notice(f"Hand {hand.number} scored: {each}.", "good")

    @action
    def _correct(self, hand: int) -> None:
        self._keeper = self._kept.correcting(hand)

    @action
    def _cancel(self) -> None:
        self._keeper = self._kept.with_sheet(self._kept.sheet)

    @action
    def _add_hand(self) -> None:
        self._keeper = self._kept.adding()

    @action
    def _remove(self) -> None:
        keeper, number = self._kept, self._kept.open_draft().row.number
        sheet = keeper.sheet.without_hand(number)
        self._offer_undo(
            f"Hand {number} is removed." if keeper.correction else "The game is ended."
        )
        self._keeper = keeper.with_sheet(sheet)

    @action
    def _set_rule(self, option: str, value: Any) -> None:
        self._keeper = self._kept.with_rules(changed(self._kept.sheet.rules, option, value))

    @action
    def _compare(self, scheme: str | None) -> None:
        self._other = None if scheme is None else one_of(scheme, "The scoring scheme", SCHEMES)

    @action
    def _export(self, as_xlsx: bool) -> None:
        if as_xlsx:
            self._download("score-sheet.xlsx", XLSX, self._kept.sheet.to_xlsx())
        else:
            self._download("score-sheet.csv", "text/csv", self._kept.sheet.to_csv())

    def _draw(self) -> Content:
        said, self._said = self._said, None
        if self._starting or self._keeper is None:
            return self._draw_start()
        keeper, sheet = self._keeper, self._keeper.sheet
        rules_problem = self._problem_at("set_rule")
        said = join(self._problem_at("keep", "write", "remove", "set_cards") or said)
        first: Content
        if keeper.draft:
            first = self._draw_problems(sheet), score_pad(keeper, said)
            last = self._draw_standing(sheet)
        else:
            first, last = self._draw_verdict(sheet, said)
        notes = not keeper.draft and draw.findings(sheet.notes, "note")
        second = notes, self._draw_sheet(rules_problem)
        return el(".columns", el(".stack", first), el(".stack", second)), last

    def _draw_start(self) -> Content:
        back = self._keeper is not None and el(
            ".sheet-offer",
            notice("You have a sheet already. Starting or opening another replaces it."),
            button("Back to it", do("set_starting", False)),
        )
        planning = self._problem_at("start", "plan_rule", "seat_players", "name_seat")
        opening = self._problem_at("upload", "paste_cells")
        panels = new_game(self._plan, planning), open_sheet(opening)
        return back, el(".columns", panels)

    def _draw_problems(self, sheet: Sheet) -> Content:
        if not sheet.problems:
            return None
        title = f"{counted(len(sheet.problems), 'slip')} to mend before this can be totalled"
        return el(
            ".stack.sheet-problems", el("h3", title), draw.findings(sheet.problems, "problem")
        )

    def _draw_verdict(self, sheet: Sheet, said: Content) -> tuple[Content, Content]:
        if not sheet.played:
            return (said, notice("No hand has been played yet. Choose one to fill it in.")), None
        verdict = sheet.verdict(other=self._other)
        first = (
            draw.verdict_banner(verdict, reveal=True),
            said,
            panel(None, draw.comparison(sheet, verdict)),
        )
        charts = el(".columns", draw.races(sheet, verdict))
        return first, panel(None, charts, draw.every_scheme(sheet))

    def _draw_standing(self, sheet: Sheet) -> Content:
        """Folded away during a game, so that a phone does not fetch Plotly to keep score."""
        if sheet.problems or not sheet.played:
            return None
        verdict = sheet.verdict(other=self._other)
        words = (
            draw.verdict_banner(verdict, reveal=False),
            draw.comparison(sheet, verdict),
        )
        parts = el(".stack", words), el(".stack", draw.races(sheet, verdict))
        return fold("Who would lead under other scoring?", el(".columns", parts))

    def _draw_sheet(self, rules_problem: Html) -> Html:
        keeper, sheet = self._kept, self._kept.sheet
        return panel(
            "The sheet",
            el("p.sheet-hint", "Tap a hand to correct it. “1 of 2” means took 1, bid 2."),
            draw.sheet_grid(sheet, keeper.draft.row.number if keeper.draft else None),
            row(
                button("Save as CSV", do("export", False)),
                button("Save as xlsx", do("export", True)),
                not keeper.draft and button("Add a hand", do("add_hand"), "quiet"),
                button("New sheet", do("set_starting", True), "quiet"),
            ),
            fold(
                "Rules and scoring",
                rules_problem,
                preset_picker(sheet.rules, "set_rule"),
                rules_form(sheet.rules, "set_rule"),
                opened=bool(rules_problem),
            ),
        )
