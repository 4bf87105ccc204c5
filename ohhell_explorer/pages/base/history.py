"""The part of a page that keeps a player's finished games, or moves them."""

import dataclasses
from bisect import bisect_right

from ohhell_explorer.engine.records.codes import MAX_CODE, to_code
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import ngettext, sentences
from ohhell_explorer.teaching.play.history import History

from .frame import Frame
from .page import M, Page, PagePart

KEY = "history"


class FinishedGames(PagePart[M]):
    def __init__(self, page: Page[M]) -> None:
        super().__init__(page, {KEY: self._caught_up})

    @property
    def history(self) -> History:
        history: History = self.page.saving.stored.get(KEY, History())
        return history

    def add_to(self, frame: Frame) -> Frame:
        return dataclasses.replace(frame, history=self.history)

    def keep(self, history: History) -> None:
        if history != self.history:
            self.page.saving.store(KEY, history, history.to_record())

    def _caught_up(self, saved: Record) -> History:
        """If two tabs write at once, one is not written. That tab puts its part back here."""
        theirs, ours = History.from_record(saved), self.history
        both = theirs.adding(*ours.games) if theirs.era == ours.era else theirs
        if both != theirs:
            self.page.saving.store(KEY, both, both.to_record())
        return both

    def bring(self, record: Record) -> str:
        """Add the games of a file or a code, all or none, and say what came of it."""
        brought, before = History.from_record(record).games, self.history
        for game in brought:
            game.check()
        self.keep(after := before.bringing(brought))
        added = len(after.games) - len(before.games)
        left_out = sum(not after.find(game.id) for game in brought)
        news = ngettext("{count} finished game added.", "{count} finished games added.", added)
        full = ngettext(
            "Your history is full, so {count} game could not be added.",
            "Your history is full, so {count} games could not be added.",
            left_out,
        )
        return sentences(added > 0 and news, left_out > 0 and full)


def code_with_games(record: Record, history: History) -> tuple[str, int]:
    """A code for the record with as many of the latest games as it can hold, and how many."""

    def code(games: int) -> str:
        return to_code(record | {KEY: history.to_file(games)} if games else record)

    games = len(history.games)
    if len(whole := code(games)) <= MAX_CODE:
        return whole, games
    games = bisect_right(range(1, games), MAX_CODE, key=lambda count: len(code(count)))
    return code(games), games
