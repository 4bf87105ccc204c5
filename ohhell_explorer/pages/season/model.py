"""The games of a season, and what has been said about them. Files are not stored."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.words import listed
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.score_sheet.model import EarlierGame, ScoreSheetModel
from ohhell_explorer.sheets.league import check_count
from ohhell_explorer.sheets.reading.games import SeasonGame, find_games
from ohhell_explorer.sheets.season import Season
from ohhell_explorer.sheets.sheet import Sheet

GAMES_A_STEP = 20  # read between two screens, so that a long season shows its progress
GAMES_A_PAGE = 15


class SeasonFile(NamedTuple):
    name: str
    content: bytes
    games: list[SeasonGame]

    def is_revised_by(self, new: SeasonFile) -> bool:
        """Two folders may each have a "scores.csv", so the name alone does not tell."""
        if new.name != self.name:
            return False
        ours = next((g for g in self.games if isinstance(g.cells, Sheet) and not g.fault()), None)
        theirs = next((g for g in new.games if ours and not g.fault() and _overlap(ours, g)), None)
        return ours is None or theirs is not None


def _overlap(old: SeasonGame, new: SeasonGame) -> bool:
    hands = [[(e.bid, e.tricks) for e in row.entries] for row in new.sheet.rows]
    same = sum(
        [(e.bid, e.tricks) for e in row.entries] in hands[n : n + 1]
        for n, row in enumerate(old.sheet.rows)
    )
    return 2 * same >= len(old.sheet.rows)


@dataclass(frozen=True)
class SeasonModel(Model):
    files: tuple[SeasonFile, ...] = ()
    unread: tuple[SeasonGame, ...] = ()
    pad: tuple[SeasonGame, ...] = ()
    schemes: Mapping[str, Scoring] = field(default_factory=SCHEMES.copy)
    columns: Mapping[str, str] = field(default_factory=dict)  # roles, by heading
    answered: tuple[str, ...] = ()  # the headings whose roles were chosen on this page
    renaming: str = ""  # the name that is being merged
    scoring: str = ""  # a key of `schemes`, or else each game's own result
    person: str = ""  # whose bidding is shown
    page: int = 0  # of the list of games
    # These are kept through a reload.
    counts_pad: bool = True
    merges: Mapping[str, str] = field(default_factory=dict)
    skipped: frozenset[str] = frozenset()  # games, by name

    @property
    def games(self) -> list[SeasonGame]:
        in_files = (game for file in self.files for game in file.games)
        return [*in_files, *(self.pad if self.counts_pad else ())]

    @cached_property
    def season(self) -> Season:
        games = tuple(game for game in self.games if game.name not in self.skipped)
        return _season(games, tuple(self.merges.items()))

    @property
    def scheme(self) -> Scoring | None:
        return self.schemes.get(self.scoring)

    def with_file(self, name: str, content: bytes) -> SeasonModel:
        """In place of an earlier version of it."""
        new = SeasonFile(name, content, find_games(name, content, self.columns))
        kept = [file for file in self.files if not file.is_revised_by(new)]
        if any(file.name == name for file in kept):
            return self.with_file(f"{name} (another)", content)
        check_count(sum(not isinstance(g.cells, str) for f in (*kept, new) for g in f.games))
        return self.replace(files=(*kept, new), unread=(*self.unread, *new.games))

    def with_role(self, heading: str, role: str) -> SeasonModel:
        answered = tuple(dict.fromkeys((*self.answered, heading)))
        columns = {**self.columns, heading: role}
        model = self.replace(files=(), unread=(), columns=columns, answered=answered)
        for file in self.files:
            model = model.with_file(file.name, file.content)
        return model

    def reading_on(self) -> SeasonModel:
        for game in self.unread[:GAMES_A_STEP]:
            for scheme in (None, *self.schemes.values()):
                game.fault(scheme)
        return self.replace(unread=self.unread[GAMES_A_STEP:])

    def to_record(self) -> Record:
        merges = list(map(list, self.merges.items()))
        return {"counts_pad": self.counts_pad, "merges": merges, "skipped": sorted(self.skipped)}

    def from_record(self, saved: Record) -> SeasonModel:
        return self.replace(
            counts_pad=part(saved, "counts_pad", bool),
            merges={str(old): str(new) for old, new in part(saved, "merges", list)},
            skipped=frozenset(map(str, part(saved, "skipped", list))),
        )


@lru_cache(maxsize=1)
def _season(games: tuple[SeasonGame, ...], merges: Iterable[tuple[str, str]]) -> Season:
    return Season(games, dict(merges))


def pad_games(book: ScoreSheetModel) -> tuple[SeasonGame, ...]:
    in_hand = [EarlierGame(book.number, book.day, book.keeper)] if book.keeper else []
    games = sorted([*book.earlier, *in_hand], key=lambda game: game.number)
    return tuple(SeasonGame(_title(g), g.keeper.sheet) for g in games if not g.keeper.is_blank)


def _title(game: EarlierGame) -> str:
    title = f"Game {game.number}: {listed(game.keeper.sheet.players)}"
    return f"{title}, {game.day.day} {game.day:%b %Y}" if game.day else title
