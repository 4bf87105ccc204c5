"""The games of a season, and what has been said about them. Files are not stored."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.codec import NOT_STORED
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.i18n import Message, listed, sentences, short_date, tr
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.score_sheet.model import EarlierGame, ScoreSheetModel
from ohhell_explorer.sheets.league import check_count
from ohhell_explorer.sheets.reading.text import decode, is_unicode
from ohhell_explorer.sheets.season import Season, SeasonGame, find_games
from ohhell_explorer.sheets.sheet import Sheet

GAMES_A_STEP = 20  # read between two screens, so that a long season shows its progress
GAMES_A_PAGE = 15


class SeasonFile(NamedTuple):
    name: str
    content: bytes
    games: list[SeasonGame]

    @property
    def encoding(self) -> str | None:
        """What it was read as, if it is not Unicode, and so may have been misread."""
        return next((g.encoding for g in self.games if not is_unicode(g.encoding)), None)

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
    files: tuple[SeasonFile, ...] = field(default=(), metadata=NOT_STORED)
    unread: tuple[SeasonGame, ...] = field(default=(), metadata=NOT_STORED)
    pad: tuple[SeasonGame, ...] = field(default=(), metadata=NOT_STORED)
    schemes: Mapping[str, Scoring] = field(default_factory=SCHEMES.copy, metadata=NOT_STORED)
    # Roles, by heading.
    columns: Mapping[str, str] = field(default_factory=dict, metadata=NOT_STORED)
    # The headings whose roles were chosen on this page.
    answered: tuple[str, ...] = field(default=(), metadata=NOT_STORED)
    # The file whose encoding is being chosen, or else all that were guessed.
    recoding: str = field(default="", metadata=NOT_STORED)
    # The name that is being merged.
    renaming: str = field(default="", metadata=NOT_STORED)
    # A key of `schemes`, or else each game's own result.
    scoring: str = field(default="", metadata=NOT_STORED)
    # Whose bidding is shown.
    person: str = field(default="", metadata=NOT_STORED)
    # Of the list of games.
    page: int = field(default=0, metadata=NOT_STORED)
    # These are kept through a reload.
    counts_pad: bool = True
    merges: tuple[tuple[str, str], ...] = ()  # a name, and the one that it is counted as
    skipped: frozenset[str] = frozenset()  # games, by key

    @property
    def games(self) -> list[SeasonGame]:
        in_files = (game for file in self.files for game in file.games)
        return [*in_files, *(self.pad if self.counts_pad else ())]

    @cached_property
    def season(self) -> Season:
        games = tuple(game for game in self.games if game.key not in self.skipped)
        return _season(games, self.merges)

    @property
    def scheme(self) -> Scoring | None:
        return self.schemes.get(self.scoring)

    def with_file(self, name: str, content: bytes, encoding: str | None = None) -> SeasonModel:
        """In place of an earlier version of it."""
        new = SeasonFile(name, content, find_games(name, content, self.columns, encoding))
        kept = [file for file in self.files if not file.is_revised_by(new)]
        if any(file.name == name for file in kept):
            return self.with_file(f"{name} (2)", content, encoding)
        check_count(sum(not g.is_refused for f in (*kept, new) for g in f.games))
        return self.replace(files=(*kept, new), unread=(*self.unread, *new.games))

    def with_role(self, heading: str, role: str) -> SeasonModel:
        answered = tuple(dict.fromkeys((*self.answered, heading)))
        return self.replace(columns={**self.columns, heading: role}, answered=answered)._reread({})

    @property
    def guessed(self) -> dict[str, str]:
        """The encoding of each file that is not Unicode."""
        return {file.name: file.encoding for file in self.files if file.encoding}

    def with_encoding(self, encoding: str) -> SeasonModel:
        names = [self.recoding] if self.recoding in self.guessed else list(self.guessed)
        for file in (file for file in self.files if file.name in names):
            try:
                decode(file.content, encoding)
            except OhHellError as refusal:
                raise OhHellError(
                    sentences(
                        tr("{file} cannot be read that way.", file=quoted(file.name)), str(refusal)
                    )
                ) from None
        return self._reread(dict.fromkeys(names, encoding))

    def _reread(self, encodings: Mapping[str, str]) -> SeasonModel:
        model = self.replace(files=(), unread=())
        for file in self.files:
            model = model.with_file(
                file.name, file.content, encodings.get(file.name, file.encoding)
            )
        return model

    def reading_on(self) -> SeasonModel:
        for game in self.unread[:GAMES_A_STEP]:
            for scheme in (None, *self.schemes.values()):
                game.fault(scheme)
        return self.replace(unread=self.unread[GAMES_A_STEP:])


@lru_cache(maxsize=1)
def _season(games: tuple[SeasonGame, ...], merges: Iterable[tuple[str, str]]) -> Season:
    return Season(games, dict(merges))


def pad_games(pad: ScoreSheetModel) -> tuple[SeasonGame, ...]:
    in_hand = [EarlierGame(pad.number, pad.day, pad.editor)] if pad.editor else []
    games = sorted([*pad.earlier, *in_hand], key=lambda game: game.number)
    kept = (game for game in games if not game.editor.is_blank)
    return tuple(
        SeasonGame(f"#{game.number}", Message(_title, game), game.editor.sheet) for game in kept
    )


def _title(game: EarlierGame) -> str:
    players = listed(game.editor.sheet.players)
    if game.day is None:
        return tr("Game {number}: {players}", number=game.number, players=players)
    return tr(
        "Game {number}: {players}, {date}",
        number=game.number,
        players=players,
        date=short_date(game.day),
    )
