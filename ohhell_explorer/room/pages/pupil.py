"""A pupil's phone. It shows whatever the room says, and acts only ever as that pupil."""

import inspect
import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import NOTHING, Content, Html
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.position import Move
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.messages import Done, PageAnswer, PageScreen, Reply, Report
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.base.moves import TableMoves
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.site_map import CHAPTERS
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.lesson_work import PupilLesson
from ohhell_explorer.room.play.table_game import why_wait
from ohhell_explorer.room.questions.polls import Poll
from ohhell_explorer.room.questions.projector import OPEN
from ohhell_explorer.room.room import LESSONS, SLIDES, Room
from ohhell_explorer.room.roster import NOBODY
from ohhell_explorer.room.storage.store import NotSaved

from . import phone
from .joining import Joining, PhoneConnection
from .own_games import ways_to_take

# These mean something only on the screen on which they were tapped.
_ONCE = ("vote", "bid", "try_bid", "play", "go_on")


@dataclass(frozen=True)
class Moment(Model):
    """When this changes, a tap on the screen before it is too late, and what was said is stale."""

    pupil: str = NOBODY
    claim: str = NOBODY
    facts: tuple[object, ...] = ()


class PupilPage(Page[Moment]):
    has_paste_box = False

    def __init__(self, school: Classes, browser: str) -> None:
        super().__init__(Moment())
        self.connection = self.add_part(
            PhoneConnection(self, school, browser, self._refresh, self._greet)
        )
        self._joining = self.add_part(Joining(self.connection))
        self.add_part(TableMoves(self, self._moved, self._why_wait))
        self._root = "../voila/render/"  # from room/, since a phone is not asked where it is
        # The ways to take their games outlast other players' moves, but not the game.
        self._ways = NOTHING
        self._ways_for: object = None

    @property
    def room(self) -> Room:
        return self.connection.room

    @property
    def pupil(self) -> str:
        return self.connection.pupil

    @property
    def polite(self) -> bool:
        return self.room.orders.polite

    def _greet(self, relieved: bool) -> None:
        self.model = self._moment()
        if relieved:
            self.say(
                notice(tr("A bot played for you while you were away. The seat is yours again."))
            )

    @property
    def _doing(self) -> str | None:
        """None at the door, and during a pause."""
        free = self.pupil and not self.room.orders.paused
        return self.room.orders.doing if free else None

    @property
    def _workbook(self) -> PupilLesson | None:
        return self.room.desks.workbook(self.pupil) if self._doing == LESSONS else None

    @property
    def _question(self) -> Poll | None:
        """The next that this pupil has to answer."""
        room = self.room
        polls = (
            room.projector.polls if self._doing == SLIDES and room.projector.stage == OPEN else ()
        )
        unanswered = (poll for poll in polls if not room.ballots.answer_of(self.pupil, poll))
        seen = room.projector.has_seen_answer
        return next((poll for poll in unanswered if self.pupil not in seen(poll)), None)

    @property
    def _table(self) -> str:
        if self._doing and (key := self.room.table_of(self.pupil)):
            return key
        raise OhHellError(tr("You are not at a table just now."))

    def _moment(self) -> Moment:
        sitting, poll = self.room.sitting_of(self.pupil), self._question
        place = sitting and (sitting.seed, sitting.place_of(self.pupil))
        stage = self.room.projector.stage if self._doing == SLIDES and not sitting else None
        facts = self._doing, self.room.orders.door_open, place, poll and poll.key, stage
        return Moment(self.pupil, self.room.roster.claim_of(self.connection.browser), facts)

    def _refresh(self) -> None:
        if (moment := self._moment()) == self.model:
            self.redraw()
            return
        turned_away = self.model.claim and not (moment.claim or moment.pupil)
        if moment.pupil or turned_away:
            self._joining.was_here(False)
        self.update(moment)
        if turned_away:
            self.say(notice(tr("You were not let in under that nickname. Ask your teacher.")))
            self.redraw()

    def draw(self, frame: Frame) -> Content:
        sitting = self.room.sitting_of(self.pupil)
        offered_for = self.pupil, self._doing, sitting and (sitting.seed, sitting.played.is_over)
        if offered_for != self._ways_for:
            self._ways, self._ways_for = NOTHING, offered_for
        if not self.pupil:
            return phone.at_door(self._joining.draw(frame), frame, self.connection.remote)
        book = self._workbook
        html = Html(book.screen["html"]) if book else None
        return phone.draw(
            self.room, self.pupil, self._question, html, self._ways, frame, self.connection.remote
        )

    def screen(self) -> PageScreen:
        screen, book = super().screen(), self._workbook
        turn = [book.key, book.screen["turn"]] if book else screen["turn"]
        return {"html": screen["html"], "turn": turn, "saved": True}

    async def hear(self, report: Report, buffers: Sequence[bytes], reply: Reply) -> None:
        """A phone has no say in what is stored, and sends no files."""
        if (moment := self._moment()) != self.model:
            self.update(moment)
        (name, *arguments), book = report["action"], self._workbook
        heard = Report(action=report["action"], id=report.get("id"), turn=report.get("turn"))
        heard["once"], heard["timed"] = report.get("once"), report.get("timed")
        answer = partial(_without_storage, reply)
        if book and name and book.has_action(name):
            current = heard["turn"] == [book.key, book.screen["turn"]]
            heard["turn"] = book.screen["turn"] if current else None
            self.say(NOTHING)
            try:
                accepted = await self.room.desks.act(self.pupil, book, heard)
            except NotSaved as error:
                accepted = False
                self.say(notice(str(error), "problem"))
            self.redraw()
            answer({"kind": "done", "id": heard["id"], "accepted": accepted}, ())
        elif self._may_do(name, arguments):
            heard["once"] = heard["once"] or name in _ONCE
            self.receive(heard, (), answer)
        else:  # the browser's first word, or a tap on a lesson that has just been closed
            self.receive({"action": [None], "id": heard["id"]}, (), answer)

    def _may_do(self, name: str | None, arguments: Sequence[object]) -> bool:
        if not name or not (name == "follow" or self.has_own_action(name)):
            return False
        return len(arguments) == len(inspect.signature(self.action_named(name)).parameters)

    @action
    def leave(self) -> Moment:
        self._joining.leave()
        return self._moment()

    @action
    def vote(self, choice: str) -> Moment:
        if not (poll := self._question):
            return self.model  # the screen already shows their answer, or that it is too late
        if choice == "F":
            raise OhHellError(tr("Choose how to play the Fool, with the buttons under the table."))
        self.room.ballots.cast(self.pupil, poll, str(choice))
        self.room.changed(self.pupil)
        return self._moment()

    @action
    def change_answer(self) -> Moment:
        with self.room.ledger.transaction():
            for poll in self.room.projector.polls if self._doing == SLIDES else ():
                self.room.ballots.take_back(self.pupil, poll)
        self.room.changed(self.pupil)
        return self._moment()

    @action
    def open_work(self, key: str | None) -> None:
        desks = self.room.desks
        if self._doing == LESSONS:
            desks.choose(self.pupil, None if key is None else one_of(key, "work", desks.pieces))

    @action
    def follow(self, code: str) -> None:
        """A link in a lesson leads to another that has been set, or else back to the list."""
        asked = posixpath.basename(str(code))
        lessons = self.room.desks.assignment.lessons
        self.open_work(next((n for n in lessons if CHAPTERS[n].path.endswith(f"/{asked}")), None))

    def _moved(self, move: Move) -> Moment:
        self.room.games.move(self._table, self.pupil, move)
        return self._moment()

    def _why_wait(self, card: Card) -> str | None:
        match = self.room.games.sittings[self._table].match(self.pupil, self.room.roster.names)
        return why_wait(match) if not match.can_move or match.hand.is_bidding else None

    @action
    def go_on(self) -> Moment:
        games = self.room.games
        games.put(self._table, games.sittings[self._table].go_on(self.pupil))
        return self._moment()

    @action
    def stand_in(self, seat: int) -> None:
        sitters = self.room.games.sittings[self._table].sitters
        other = sitters[whole_number(seat, "seat", 0, len(sitters) - 1)]
        if not (other and self.room.roster.is_away(other)):
            raise OhHellError(tr("A bot can stand in only for someone who is away."))
        self.room.games.stand_in(self._table, seat)

    @action
    def take_seat(self) -> None:
        self.room.games.hand_back(self.pupil)

    @action
    def own_games(self) -> None:
        history, left_out = self.room.games.archive.history(self.pupil, self.room.tables.values())
        self._ways = ways_to_take(history, left_out, None if self.connection.remote else self.links)

    @action
    def save_games(self) -> None:
        history, _ = self.room.games.archive.history(self.pupil, self.room.tables.values())
        self.files.download_record(history.to_file())
        self.own_games()


def _without_storage(reply: Reply, answer: PageAnswer, buffers: Sequence[bytes]) -> None:
    if answer["kind"] == "done":
        answer = Done(kind="done", id=answer["id"], accepted=answer["accepted"])
    reply(answer, buffers)
