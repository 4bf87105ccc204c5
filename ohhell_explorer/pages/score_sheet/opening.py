"""The part of the page that opens a file, and changes how it is read."""

from datetime import date

from ohhell_explorer.drawing.controls import link, notice
from ohhell_explorer.drawing.html import do, el
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.envelope import part
from ohhell_explorer.engine.records.names import titles_of
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.pages.base.page import Page, PagePart, action
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.site_map import SEASON
from ohhell_explorer.sheets.reading import SeveralGamesError
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.strays import with_column_placed

from .drawing import undo_offer
from .model import ScoreSheetModel
from .opened import OpenedFile


class SheetOpening(PagePart[ScoreSheetModel]):
    def __init__(self, page: Page[ScoreSheetModel], own_rules: OwnRules[ScoreSheetModel]) -> None:
        super().__init__(page)
        self._own_rules = own_rules

    def leave_game(self) -> None:
        """A game with nothing written in it is not put away, so its rules would go with it."""
        if self.model.editor and self.model.editor.is_blank:
            self._own_rules.replaces(self.model.editor.sheet.rules)

    def taking_up(self, sheet: Sheet, before: ScoreSheetModel | None = None) -> ScoreSheetModel:
        self.leave_game()
        before = before or self.model
        model = before.taking_up(sheet, date.today())
        if len(model.earlier) > len(before.earlier):
            kept = tr("Your last game is kept under “Earlier games”.")
            self.page.say(undo_offer(kept, do("reopen", before.number)))
        self._own_rules.receive_names(titles_of(sheet.rules))
        return model

    def _opening(self, opened: OpenedFile, before: ScoreSheetModel) -> ScoreSheetModel:
        if isinstance(opened.result, OhHellError):
            return before.replace(opened=opened.replace(game=None), starting=True)
        model = self.taking_up(opened.result, before)
        return model.replace(opened=opened.replace(game=model.number))

    def _reading_again(self, opened: OpenedFile) -> ScoreSheetModel:
        """The new reading replaces the old, unless that has been corrected or added to."""
        model = self.model
        is_as_read = model.editor and model.editor.as_written == model.opened.result
        is_spare = model.opened.game == model.number and is_as_read
        return self._opening(opened, model.replace(editor=None) if is_spare else model)

    @action
    def upload(self, name: str, content: bytes = b"") -> ScoreSheetModel:
        try:
            return self._opening(self.model.opened.next(bytes(content)), self.model)
        except SeveralGamesError as error:
            way = link(tr("Add up a season"), self.page.links.to(SEASON), "button")
            self.page.say(el(".stack", notice(str(error), "problem"), way))
            return self.model

    @action
    def paste_cells(self, fields: dict[str, str]) -> ScoreSheetModel:
        return self.upload("", part(fields, "cells", str).encode("utf-8-sig", "replace"))

    @action
    def set_role(self, column: int, role: str) -> ScoreSheetModel:
        return self._reading_again(self.model.opened.with_role(column, role))

    @action
    def place_column(self, name: str, role: str) -> ScoreSheetModel:
        editor = self.model.open_editor
        sheet = with_column_placed(editor.sheet, name, role)
        return self.model.replace(editor=editor.with_sheet(sheet))

    @action
    def set_encoding(self, encoding: str) -> ScoreSheetModel:
        return self._reading_again(self.model.opened.with_encoding(encoding))

    @action
    def forget_roles(self) -> ScoreSheetModel:
        return self._reading_again(self.model.opened.without_choices())
