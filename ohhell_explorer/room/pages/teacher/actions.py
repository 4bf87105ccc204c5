"""What the teacher, or a family's laptop, can do to the room."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ohhell_explorer.drawing.controls import notice, offer
from ohhell_explorer.drawing.html import do
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.records.codes import from_code
from ohhell_explorer.engine.records.envelope import part
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.messages import Report
from ohhell_explorer.pages.base.page import action
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.homework.assignment import Assignment
from ohhell_explorer.room.lesson_work import FIRST_SET
from ohhell_explorer.room.pages.base import RoomConnection, RoomPart
from ohhell_explorer.teaching.rules.editing import chosen_rules

from .notices import confirm_deletion


@lru_cache(maxsize=1)
def _work_in(code: str) -> Assignment:
    return Assignment.of(from_code(code))


class TeacherActions(RoomPart):
    """Opening a page that has these, or connecting again, changes nothing in the room."""

    def __init__(
        self,
        connection: RoomConnection,
        own_rules: OwnRules[Any],
        seats_at_a_table: Callable[[], int | None] = lambda: None,
    ) -> None:
        """`seats_at_a_table` overrules the number that the teacher has chosen."""
        super().__init__(connection)
        self._own_rules, self._seats_at_a_table = own_rules, seats_at_a_table
        self._dealing: tuple[bool, bool] | None = None  # why a deal was last refused or questioned

    def _reasons_not_to_deal(self) -> tuple[bool, bool]:
        playing = any(not table.played.is_over for table in self.room.tables.values())
        return not self.room.roster.here, playing

    def drop_stale_answer(self) -> None:
        if self._dealing and self._dealing != self._reasons_not_to_deal():
            self._dealing = None
            self.page.take_back_answer("deal")

    async def prepare(self, report: Report) -> None:
        """Do an action's slow work in a thread, before the page receives it."""
        if report["action"][0] == "add_puzzles":  # each is solved as it is read
            with contextlib.suppress(OhHellError):
                await asyncio.to_thread(_work_in, part(report["action"][1], "puzzles", str))

    @action
    def allow_joining(self, is_open: bool) -> None:
        self.room.change_settings(joining_open=bool(is_open))

    @action
    def rename(self, pupil: str, fields: dict[str, str]) -> None:
        self.room.rename(pupil, part(fields, "nickname", str))

    @action
    def remove(self, pupil: str) -> None:
        self.room.remove(pupil)
        news = tr("{name} is removed.", name=self.room.roster.removed[pupil])
        self.page.say(offer(news, tr("Undo"), do("restore", pupil)))

    @action
    def restore(self, pupil: str) -> None:
        self.room.restore(pupil)
        news = tr("{name} is back, with all their work.", name=self.room.roster.names[pupil])
        self.page.say(notice(news, "good"))

    @action
    def delete(self, pupil: str, sure: bool) -> None:
        name = self.room.roster.removed[self.room.roster.check_removed(pupil)]
        if sure:
            self.room.delete(pupil)
            self.page.say(notice(tr("{name} is deleted.", name=name)))
        else:
            loss = tr("The answers, work and games of {name} would be gone for good.", name=name)
            self.page.say(confirm_deletion(loss, tr("Delete for good"), do("delete", pupil, True)))

    @action
    def let_in(self, claims: dict[str, str]) -> None:
        """Those of the claims on the teacher's screen that still stand."""
        standing = self.room.roster.claims.items()
        self.room.confirm([browser for browser, pupil in standing if claims.get(browser) == pupil])

    @action
    def turn_away(self, browser: str) -> None:
        if self.room.roster.claim_of(str(browser)):
            self.room.sign_out(browser)

    @action
    def set_phones(self, activity: str) -> None:
        self.room.change_settings(activity=activity, paused=False)

    @action
    def pause(self, on: bool) -> None:
        self.room.change_settings(paused=bool(on))

    @action
    def set_lesson(self, name: str, on: bool) -> None:
        now = self.room.lesson_work.assignment
        lessons = (*now.lessons, name) if on else tuple(n for n in now.lessons if n != name)
        self.room.lesson_work.set(Assignment(now.title, lessons, now.puzzles))

    @action
    def add_puzzles(self, fields: dict[str, str]) -> None:
        now, more = self.room.lesson_work.assignment, _work_in(part(fields, "puzzles", str))
        lessons, puzzles = (*now.lessons, *more.lessons), (*now.puzzles, *more.puzzles)
        self.room.lesson_work.set(Assignment(FIRST_SET.title, lessons, puzzles))

    @action
    def drop_puzzles(self) -> None:
        self.room.lesson_work.set(
            Assignment(FIRST_SET.title, self.room.lesson_work.assignment.lessons)
        )

    @action
    def set_tables(self, option: str, value: Any) -> None:
        seating = self.room.settings.seating
        one_of(option, "option", ("preset", "players", "level", "pace", "short", "duplicate"))
        if option == "preset":
            self._own_rules.replaces(seating.setup.rules)
            seating = seating.replace(setup=seating.setup.with_rules(chosen_rules(value)))
        elif option in ("short", "duplicate"):
            seating = seating.replace(**{option: bool(value)})
        else:
            seating = seating.replace(setup=seating.setup.replace(**{option: value}))
        self.room.change_settings(seating=seating)

    @action
    def deal(self, sure: bool) -> None:
        self._dealing = _, playing = self._reasons_not_to_deal()
        if playing and not sure:
            news = tr("That would end the games that are being played.")
            self.page.say(offer(news, tr("End them and deal"), do("deal", True), once=True))
            return
        # A second device may not know the name that the rules were given on the first.
        settings, own = self.room.settings, self._own_rules.saved
        saved_rules = own if own.name_of(settings.seating.setup.rules) else settings.saved_rules
        self.room.seat_everyone(self._seats_at_a_table(), saved_rules=saved_rules)
        self._dealing = None

    @action
    def stand_in(self, key: str, seat: int) -> None:
        occupants = self.room.tables[one_of(key, "table", self.room.tables)].occupants
        self.room.games.stand_in(key, whole_number(seat, "seat", 0, len(occupants) - 1))
