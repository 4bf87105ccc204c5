"""How a file was read: the sheet itself, with a role over each column."""

from collections.abc import Iterable, Mapping

from ohhell_explorer.drawing.controls import button, link, notice, panel, row, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import lazy, sentences, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import SEASON
from ohhell_explorer.sheets.reading.columns import Column, Layout
from ohhell_explorer.sheets.reading.headings import Role
from ohhell_explorer.sheets.reading.roles import game_columns
from ohhell_explorer.sheets.reading.text import is_unicode
from ohhell_explorer.sheets.reading_notes import ROLE_NAMES
from ohhell_explorer.sheets.rows import Finding
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.strays import LATE_ROLES

from .model import ScoreSheetModel
from .opened import OpenedFile

ROWS_SHOWN, COLUMNS_SHOWN, LETTERS_SHOWN = 60, 100, 24
_ACTIONS = ("set_role", "set_encoding", "forget_roles")
ENCODINGS = {
    "cp1252": lazy("Western European"),
    "mac-roman": lazy("Western European, old Mac"),
    "cp1250": lazy("Central European"),
    "cp1257": lazy("Baltic"),
    "cp1251": lazy("Cyrillic"),
    "cp1253": lazy("Greek"),
    "cp1254": lazy("Turkish"),
    "cp1255": lazy("Hebrew"),
    "cp1256": lazy("Arabic"),
    "cp874": lazy("Thai"),
    "cp1258": lazy("Vietnamese"),
    "cp932": lazy("Japanese"),
    "cp949": lazy("Korean"),
    "gb18030": lazy("Simplified Chinese"),
    "big5hkscs": lazy("Traditional Chinese"),
}


def refusal(opened: OpenedFile, frame: Frame) -> Content:
    if not (opened.content and isinstance(opened.result, OhHellError)):
        return None
    cause = el("div", notice(str(opened.result), "problem"), data_reveal="refusal")
    season = bool(game_columns(opened.layout)) and link(
        tr("Add up a season"), frame.links.to(SEASON), "button"
    )
    return panel(tr("This sheet could not be read"), cause, season, _roles(opened, frame))


def question(model: ScoreSheetModel, sheet: Sheet, frame: Frame) -> Html:
    """For a sheet whose only problems are columns that have no role."""
    back = row(button(tr("New sheet"), do("set_starting", True), "quiet"))
    first = el(".stack", ask_roles(model, sheet.problems, frame), data_reveal="question")
    roles = model.is_from_file and _roles(model.opened, frame)
    return panel(tr("Before the winner can be named"), first, roles, back)


def ask_roles(model: ScoreSheetModel, problems: Iterable[Finding], frame: Frame) -> Content:
    """The problems that columns with no role make, and a choice of role for each column."""
    sheet, opened, is_open = model.open_editor.sheet, model.opened, model.is_from_file
    unclear = dict.fromkeys(stray.column for stray in sheet.strays if stray.column)
    columns = {opened.layout.shared_name(c): c for c in opened.layout.columns} if is_open else {}
    late = {"": "?"} | {role: ROLE_NAMES[role] for role in LATE_ROLES}
    answers = (
        _role(label, columns[name], columns[name].role)
        if name in columns
        else select(label, late, "", "place_column", name)
        for name in unclear
        for label in [tr("What is {column}?", column=quoted(name))]
    )
    asked = [notice(str(problem), "problem") for problem in problems]
    return asked, answers, frame.said_at("place_column")


def how_read(model: ScoreSheetModel, frame: Frame) -> Content:
    return model.is_from_file and panel(tr("How the file was read"), _roles(model.opened, frame))


def _roles(opened: OpenedFile, frame: Frame) -> Content:
    layout, encoding = opened.layout, opened.read_as
    names = {
        name: tr("{label} ({code})", label=words, code=name) for name, words in ENCODINGS.items()
    }
    chosen = bool(opened.by_letter) or any(
        column.source == "choice" and column.label in opened.by_heading for column in layout.columns
    )
    turned = layout.grid.unit == "column" and tr("The sheet is shown on its side.")
    return (
        el(
            "p.sheet-hint",
            sentences(tr("Tap the word over a column to change how it is read."), turned),
        ),
        _table(layout, opened.result.columns if isinstance(opened.result, Sheet) else {}),
        not is_unicode(encoding)
        and select(tr("If a name looks wrong, try other letters"), names, encoding, "set_encoding"),
        frame.said_at(*_ACTIONS),
        chosen
        and el(
            ".sheet-offer",
            notice(tr("Your choices are used for these headings on your next sheet too.")),
            button(tr("Forget them"), do("forget_roles")),
        ),
    )


def _role(label: str, column: Column, role: str | None) -> Html:
    options: dict[str, str] = dict(ROLE_NAMES)
    unplaced = {} if role else {"": "?"}
    return select(label, unplaced | options, role or "", "set_role", column.at)


def _table(layout: Layout, taken_for: Mapping[str, str]) -> Html:
    columns, rows = layout.columns[:COLUMNS_SHOWN], layout.grid.rows[layout.headings.start :]

    def cell(tag: str, column: Column, content: Content) -> Html:
        classes = {"ignored": column.role is Role.IGNORE, "unplaced": column.role is None}
        return el(tag, content, classes=classes)

    def cut(text: str) -> str:
        return text if len(text) <= LETTERS_SHOWN else text[: LETTERS_SHOWN - 1] + "…"

    roles = (
        cell(
            "th",
            c,
            _role(tr("Column {name}", name=cut(name)), c, c.role and taken_for.get(name, c.role)),
        )
        for c, name in zip(columns, layout.names, strict=False)
    )
    lines = (
        el(
            "tr",
            (cell("td", column, el("bdi", cut(line[column.at]))) for column in columns),
            classes={"headings": index < len(layout.headings)},
        )
        for index, line in enumerate(rows[:ROWS_SHOWN])
    )
    table = el("table.grid", el("thead", el("tr", roles)), el("tbody", lines))
    is_cut = len(rows) > ROWS_SHOWN or len(layout.columns) > COLUMNS_SHOWN
    more = is_cut and el("p.sheet-hint", tr("Only the start of the sheet is shown."))
    return el(
        ".scroll-box.as-read", table, more, role="group", aria_label=tr("The file"), tabindex=0
    )
