"""One class, and the only authority on it. Every change is stored before anyone is told."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record, new_record, to_record
from ohhell_explorer.pages.classroom.model import Presentation
from ohhell_explorer.pages.model import Model
from ohhell_explorer.pages.play.match import Match
from ohhell_explorer.teaching.marks import Mark
from ohhell_explorer.teaching.shelf import Shelf

from .ballots import Ballots
from .challenge import Challenge
from .coach import Coach
from .desks import Desks
from .games import Games
from .projector import Projector
from .roster import Roster
from .sitting import Sitting
from .store import Ledger
from .tables import TABLE, Seating, another_like

SLIDES, LESSONS, TABLES = "slides", "lessons", "tables"


@dataclass(frozen=True)
class Orders(Model):
    """What the teacher has chosen."""

    doing: str = SLIDES
    paused: bool = False
    door_open: bool = True
    polite: bool = False
    seating: Seating = field(default_factory=Seating)
    shelf: Shelf = field(default_factory=Shelf)  # so that phones call the rules by their name

    def to_record(self) -> Record:
        return vars(self) | {"seating": self.seating.to_record(), "shelf": self.shelf.to_record()}

    @staticmethod
    def from_record(saved: Record) -> Orders:
        shelf = Shelf.from_record(saved["shelf"]) if "shelf" in saved else Shelf()
        return Orders(**saved).replace(seating=Seating.from_record(saved["seating"]), shelf=shelf)


class Room:
    """`changed` is given the pupils whose screens have changed, or none for all of them."""

    def __init__(self, ledger: Ledger, coach: Coach, changed: Callable[..., None]) -> None:
        self.ledger, self.coach, self.changed = ledger, coach, changed
        saved = ledger.shared("orders").get("")
        self.orders = Orders.from_record(saved) if saved else Orders()
        self.roster, self.ballots = Roster(ledger), Ballots(ledger)
        self.projector = Projector(ledger, self.ballots, coach, changed)
        self.desks = Desks(ledger, changed)
        self.games = Games(ledger, self.roster, coach, changed)
        self.challenge: Challenge | None = None

    def open(self) -> None:
        self.projector.set_polls()
        self._find_challenge()
        self._run_bots()

    def order(self, **changes: Any) -> None:
        before, self.orders = self.orders, self.orders.replace(**changes)
        if self.orders != before:
            self.ledger.write("orders", "", self.orders.to_record())
            self._run_bots()
            self._seat_latecomers()
            self.changed()

    def _run_bots(self) -> None:
        self.games.run(None if self.orders.paused else self.orders.seating.setup.pace)

    def present(self, show: Presentation) -> None:
        before, seating = self.projector.show, self.orders.seating
        self.projector.present(show)
        if not before or before.rules != show.rules:
            self.order(seating=seating.replace(setup=seating.setup.with_rules(show.rules)))
        self._find_challenge()

    def _find_challenge(self) -> None:
        show = self.projector.show if self.projector.at_challenge else None
        self.challenge = Challenge(Match.from_record(show.challenge())) if show else None
        self._seat_latecomers()

    def join(self, pupil: str, nickname: object) -> None:
        if pupil in self.roster.names:
            return
        if not self.orders.door_open:
            raise OhHellError("The door is closed. Ask your teacher to open it.")
        self.roster.name(pupil, nickname)
        self._seat(pupil)
        self.changed(pupil)

    def rename(self, pupil: object, nickname: object) -> None:
        self.roster.name(self.roster.check(pupil), nickname)
        self.changed()

    def remove(self, pupil: str) -> None:
        self.games.unseat(self.roster.check(pupil))
        self.ledger.erase_pupil(pupil)
        del self.roster.names[pupil]
        self.ballots.forget(pupil)
        self.desks.forget(pupil)
        self.changed()

    def came(self, pupil: str) -> None:
        self.roster.came(pupil)
        self.games.hand_back(pupil)
        if pupil in self.roster.names:
            self._seat(pupil)
        self.changed(pupil)

    def went(self, pupil: str) -> None:
        self.roster.went(pupil)
        sitting = self.sitting_of(pupil)
        self.changed(pupil, *filter(None, sitting.sitters if sitting else ()))

    def table_of(self, pupil: str) -> str | None:
        """The key of the table that this pupil's phone is to show."""
        if self.orders.doing == TABLES:
            return self.games.key_of(pupil, TABLE)
        if self.orders.doing == SLIDES and self.challenge:
            key = self.challenge.prefix + pupil
            return key if key in self.games.sittings else None
        return None

    def sitting_of(self, pupil: str) -> Sitting | None:
        return self.games.sittings.get(self.table_of(pupil) or "")

    @property
    def tables(self) -> dict[str, Sitting]:
        return self.games.group(TABLE)

    @property
    def challenge_is_over(self) -> bool:
        """For everyone here who was dealt in."""
        sittings = self.games.group(self.challenge.prefix).values() if self.challenge else ()
        playing = {one.sitters[0] for one in sittings if not one.played.is_over}
        return len(playing) < len(sittings) and not playing & set(self.roster.here)

    def seat_everyone(self, players: int | None = None) -> None:
        """In place of the tables that there are."""
        here, seating = self.roster.here, self.orders.seating
        if not here:
            raise OhHellError("Nobody has joined yet, so there is nobody to seat.")
        setup = seating.setup.replace(players=players or seating.setup.players)
        tables = seating.replace(setup=setup).tables_for(here)
        for key in self.tables:
            self.games.clear(key)
        for number, sitting in enumerate(tables, 1):
            self.games.put(f"{TABLE}{number}", sitting)
        self.order(doing=TABLES, paused=False)
        self.changed()

    def _seat_latecomers(self) -> None:
        for pupil in self.roster.here:
            self._seat(pupil)

    def _seat(self, pupil: str) -> None:
        if self.table_of(pupil):
            return
        if self.orders.doing == SLIDES and self.challenge:
            if self.challenge_is_over:  # its results are on show, and stay
                self.projector.forward()
            self.games.put(self.challenge.prefix + pupil, self.challenge.sitting_for(pupil))
        playing = {key: one for key, one in self.tables.items() if not one.played.is_over}
        if self.orders.doing == TABLES and playing:
            key, table = max(playing.items(), key=lambda item: item[1].sitters.count(None))
            if None in table.sitters:
                self.games.put(key, table.seating(table.sitters.index(None), pupil))
            else:
                number = 1 + max(int(key.removeprefix(TABLE)) for key in self.tables)
                another = another_like(table, pupil, self.orders.seating.duplicate)
                self.games.put(f"{TABLE}{number}", another)

    def marks(self) -> dict[str, list[Mark]]:
        """By nickname."""
        return {
            name: [*(mark for _, mark in self.ballots.judged(pupil)), *self.desks.marks(pupil)]
            for pupil, name in self.roster.names.items()
        }

    def to_record(self) -> Record:
        """All that is kept of the class, for the teacher to take away."""
        pupils = [
            {
                "nickname": name,
                "answers": [
                    vars(mark) | {"answer": said} for said, mark in self.ballots.judged(pupil)
                ],
                "exercises": [vars(mark) for mark in self.desks.marks(pupil)],
            }
            for pupil, name in self.roster.names.items()
        ]
        played = (one.named(one.names(self.roster.names)) for one in self.games.sittings.values())
        about = {"name": self.ledger.name, "started": self.ledger.started}
        return new_record("class", **about, pupils=pupils, games=[*map(to_record, played)])
