"""The sheet that is being kept, the earlier ones, and the plan for the next."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from datetime import date

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records.codec import MAY_BE_MISSING, NOT_STORED, Storable, read_fields
from ohhell_explorer.engine.records.envelope import MAX_BYTES, Record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    sentences,
    tr,
)
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.sheets.cells import MAX_PLAYERS, tidy
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.teaching.rules.editing import chosen_scheme

from .draft import Draft
from .editor import SheetEditor
from .opened import OpenedFile

MAX_EARLIER = 20
ROOM_TO_GROW = 100_000  # bytes: the most hands and players that a sheet can have


@dataclass(frozen=True)
class SheetPlan(Storable):
    """The next sheet's table. An empty seat keeps its name. Nothing is refused until `start`."""

    typed: tuple[str, ...] = ("",) * MAX_PLAYERS
    players: int = 4
    dealer: int = 0
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        whole_number(self.players, "players", 2, MAX_PLAYERS)
        whole_number(self.dealer, "dealer", 0, self.players - 1)
        # Earlier releases had fewer seats.
        spare = MAX_PLAYERS - whole_number(len(self.typed), "typed", 0, MAX_PLAYERS)
        object.__setattr__(self, "typed", (*map(tidy, self.typed), *[""] * spare))

    @property
    def names(self) -> list[str]:
        seated = enumerate(self.typed[: self.players], 1)
        return [name or f"Player {seat}" for seat, name in seated]

    def with_name(self, seat: int, name: str) -> SheetPlan:
        typed = list(self.typed)
        typed[whole_number(seat, "seat", 0, MAX_PLAYERS - 1)] = str(name)
        return replace(self, typed=tuple(typed))

    def with_players(self, players: int) -> SheetPlan:
        players = whole_number(players, "players", 2, MAX_PLAYERS)
        return replace(self, players=players, dealer=min(self.dealer, players - 1))

    def with_dealer(self, seat: int) -> SheetPlan:
        return replace(self, dealer=seat)

    def with_rules(self, rules: Rules) -> SheetPlan:
        """Nobody is sent away from the table, but seats are added if the rules need more."""
        return replace(self.with_players(max(self.players, rules.min_players)), rules=rules)

    def start(self) -> Sheet:
        return Sheet.start(self.names, self.names[self.dealer], self.rules)


@dataclass(frozen=True)
class EarlierGame(Storable, Model):
    """A game that has been put away. `day` is when it was started or opened, if that is known."""

    number: int
    day: date | None
    editor: SheetEditor = field(metadata={"key": "kept"})


@dataclass(frozen=True)
class ScoreSheetModel(Model):
    plan: SheetPlan = field(default_factory=SheetPlan)
    editor: SheetEditor | None = field(default=None, metadata={"key": "kept"})
    starting: bool = True
    other: str | None = None  # the scheme to compare with, as `chosen_scheme` takes it
    number: int = 0  # of the game in hand, counting every game that this browser has kept
    day: date | None = None
    earlier: tuple[EarlierGame, ...] = ()  # the latest to be put away comes first
    deleting: int | None = field(default=None, metadata=NOT_STORED)  # an earlier game, if asked
    opened: OpenedFile = field(default_factory=OpenedFile, metadata=MAY_BE_MISSING)

    def __post_init__(self) -> None:
        if self.other is not None:
            chosen_scheme(self.other)

    @property
    def open_editor(self) -> SheetEditor:
        if self.editor is None:
            raise OhHellError(tr("There is no sheet yet. Start one, or open one."))
        return self.editor

    @property
    def is_from_file(self) -> bool:
        """Whether the game in hand was read from the file that is open."""
        return bool(self.opened.content) and self.opened.game == self.number

    @property
    def draft(self) -> Draft:
        return self.open_editor.open_draft()

    def with_draft(self, draft: Draft) -> ScoreSheetModel:
        return self.replace(editor=self.open_editor.with_draft(draft))

    def taking_up(self, sheet: Sheet, today: date) -> ScoreSheetModel:
        number = 1 + max(
            [self.number, self.opened.game or 0, *(game.number for game in self.earlier)]
        )
        return self._turning_to(EarlierGame(number, today, SheetEditor.of(sheet)), 2 * ROOM_TO_GROW)

    def reopening(self, number: int) -> ScoreSheetModel:
        return self.without(number)._turning_to(self.game(number), ROOM_TO_GROW)

    def game(self, number: int) -> EarlierGame:
        for game in self.earlier:
            if game.number == number:
                return game
        raise OhHellError(tr("That game is no longer among the earlier games."))

    def without(self, number: int) -> ScoreSheetModel:
        rest = tuple(game for game in self.earlier if game.number != number)
        return self.replace(earlier=rest, deleting=None)

    def _turning_to(self, game: EarlierGame, room: int) -> ScoreSheetModel:
        """The game in hand is put away. None is ever dropped to make room: its owner chooses."""
        earlier = self.earlier
        if self.editor and not self.editor.is_blank:
            earlier = (EarlierGame(self.number, self.day, self.editor), *earlier)
        model = ScoreSheetModel(self.plan, game.editor, False, None, game.number, game.day, earlier)
        model = model.replace(opened=self.opened.unless_refused())
        make_room = tr("Delete one under “Earlier games”, and try again.")
        if len(earlier) > MAX_EARLIER:
            raise OhHellError(
                sentences(
                    tr("No more than {most} earlier games are kept.", most=MAX_EARLIER), make_room
                )
            )
        if _size(game) > MAX_BYTES - room:
            raise OhHellError(
                tr("This sheet has too much text in its cells for the browser to keep.")
            )
        if _size(model) > MAX_BYTES - room:
            raise OhHellError(
                sentences(tr("The browser has no room for more games this long."), make_room)
            )
        return model

    @staticmethod
    def from_record(saved: Record) -> ScoreSheetModel:
        return ScoreSheetModel(**read_fields(ScoreSheetModel, saved))


def _size(model: Model) -> int:
    return len(json.dumps(model.to_record()))
