"""The sheet that is being kept, the earlier ones, and the plan for the next."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from datetime import date

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records.envelope import MAX_BYTES, Record, part
from ohhell_explorer.engine.records.games import read_rules, write_rules
from ohhell_explorer.engine.rules import Rules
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
class SheetPlan(Model):
    """The next sheet's table. An empty seat keeps its name. Nothing is refused until `start`."""

    typed: tuple[str, ...] = ("",) * MAX_PLAYERS
    players: int = 4
    dealer: int = 0
    rules: Rules = field(default_factory=Rules)

    @property
    def names(self) -> list[str]:
        seated = enumerate(self.typed[: self.players], 1)
        return [name or f"Player {seat}" for seat, name in seated]

    def with_name(self, seat: int, name: str) -> SheetPlan:
        typed = list(self.typed)
        typed[whole_number(seat, "The seat", 0, MAX_PLAYERS - 1)] = tidy(str(name))
        return self.replace(typed=tuple(typed))

    def with_players(self, players: int) -> SheetPlan:
        players = whole_number(players, "The number of players", 2, MAX_PLAYERS)
        return self.replace(players=players, dealer=min(self.dealer, players - 1))

    def with_dealer(self, seat: int) -> SheetPlan:
        return self.replace(dealer=whole_number(seat, "The seat", 0, self.players - 1))

    def with_rules(self, rules: Rules) -> SheetPlan:
        """Nobody is sent away from the table, but seats are added if the rules need more."""
        return self.with_players(max(self.players, rules.min_players)).replace(rules=rules)

    def start(self) -> Sheet:
        return Sheet.start(self.names, self.names[self.dealer], self.rules)

    def to_record(self) -> Record:
        seats = {"typed": list(self.typed), "players": self.players, "dealer": self.dealer}
        return seats | {"rules": write_rules(self.rules)}

    @staticmethod
    def from_record(record: Record) -> SheetPlan:
        plan = SheetPlan(rules=read_rules(part(record, "rules", dict)))
        for seat, name in enumerate(part(record, "typed", list)):
            plan = plan.with_name(seat, name)
        plan = plan.with_players(part(record, "players", int))
        return plan.with_dealer(part(record, "dealer", int))


@dataclass(frozen=True)
class EarlierGame(Model):
    """A game that has been put away. `day` is when it was started or opened, if that is known."""

    number: int
    day: date | None
    keeper: SheetEditor

    def to_record(self) -> Record:
        day = self.day and self.day.isoformat()
        return {"number": self.number, "day": day, "kept": self.keeper.to_record()}

    @staticmethod
    def from_record(record: Record) -> EarlierGame:
        keeper = SheetEditor.from_record(part(record, "kept", dict))
        return EarlierGame(part(record, "number", int), _day(record), keeper)


def _day(record: Record) -> date | None:
    return None if record["day"] is None else date.fromisoformat(part(record, "day", str))


@dataclass(frozen=True)
class ScoreSheetModel(Model):
    plan: SheetPlan = field(default_factory=SheetPlan)
    keeper: SheetEditor | None = None
    starting: bool = True
    other: str | None = None  # the scheme to compare with, as `chosen_scheme` takes it
    number: int = 0  # of the game in hand, counting every game that this browser has kept
    day: date | None = None
    earlier: tuple[EarlierGame, ...] = ()  # the latest to be put away comes first
    deleting: int | None = None  # the earlier game that is being asked about
    opened: OpenedFile = field(default_factory=OpenedFile)

    def __post_init__(self) -> None:
        if self.other is not None:
            chosen_scheme(self.other)

    @property
    def kept(self) -> SheetEditor:
        if self.keeper is None:
            raise OhHellError("There is no sheet yet. Start one, or open one.")
        return self.keeper

    @property
    def is_from_file(self) -> bool:
        """Whether the game in hand was read from the file that is open."""
        return bool(self.opened.content) and self.opened.game == self.number

    @property
    def draft(self) -> Draft:
        return self.kept.open_draft()

    def with_draft(self, draft: Draft) -> ScoreSheetModel:
        return self.replace(keeper=self.kept.with_draft(draft))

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
        raise OhHellError("That game is no longer among the earlier games.")

    def without(self, number: int) -> ScoreSheetModel:
        rest = tuple(game for game in self.earlier if game.number != number)
        return self.replace(earlier=rest, deleting=None)

    def _turning_to(self, game: EarlierGame, room: int) -> ScoreSheetModel:
        """The game in hand is put away. None is ever dropped to make room: its owner chooses."""
        earlier = self.earlier
        if self.keeper and not self.keeper.is_blank:
            earlier = (EarlierGame(self.number, self.day, self.keeper), *earlier)
        book = ScoreSheetModel(self.plan, game.keeper, False, None, game.number, game.day, earlier)
        book = book.replace(opened=self.opened.unless_refused())
        make_room = "Delete one under “Earlier games”, and try again."
        if len(earlier) > MAX_EARLIER:
            raise OhHellError(f"No more than {MAX_EARLIER} earlier games are kept. {make_room}")
        if _size(game) > MAX_BYTES - room:
            raise OhHellError("This sheet has too much text in its cells for the browser to keep.")
        if _size(book) > MAX_BYTES - room:
            raise OhHellError(f"The browser has no room for more games this long. {make_room}")
        return book

    def to_record(self) -> Record:
        return {
            "plan": self.plan.to_record(),
            "kept": self.keeper and self.keeper.to_record(),
            "starting": self.starting,
            "other": self.other,
            "number": self.number,
            "day": self.day and self.day.isoformat(),
            "earlier": [game.to_record() for game in self.earlier],
            "opened": self.opened.to_record(),
        }

    @staticmethod
    def from_record(saved: Record) -> ScoreSheetModel:
        keeper = None if saved["kept"] is None else SheetEditor.from_record(saved["kept"])
        plan, starting = SheetPlan.from_record(saved["plan"]), part(saved, "starting", bool)
        earlier = tuple(map(EarlierGame.from_record, part(saved, "earlier", list)))
        number = part(saved, "number", int)
        book = ScoreSheetModel(plan, keeper, starting, saved["other"], number, _day(saved), earlier)
        has_file = "opened" in saved
        return book.replace(opened=OpenedFile.from_record(saved["opened"])) if has_file else book


def _size(model: Model) -> int:
    return len(json.dumps(model.to_record()))
