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
from ohhell_explorer.room.questions.slideshow import OPEN
from ohhell_explorer.room.room import LESSONS, SLIDES, Room
from ohhell_explorer.room.roster import NOBODY
from ohhell_explorer.room.storage.database import NotSaved

from . import drawing
from .joining import Joining, PhoneConnection
from .own_games import transfer_options

# These mean something only on the screen on which they were tapped.
_ONCE = ("vote", "bid", "try_bid", "play", "go_on")


@dataclass(frozen=True)
class PhoneState(Model):
    """When this changes, a tap on the screen before it is too late, and what was said is stale."""

    pupil: str = NOBODY
    claim: str = NOBODY
    facts: tuple[object, ...] = ()


class PupilPage(Page[PhoneState]):
    has_paste_box = False

    def __init__(self, classes: Classes, browser: str) -> None:
        super().__init__(PhoneState())
        self.connection = self.add_part(
            PhoneConnection(self, classes, browser, self._refresh, self._greet)
        )
        self._joining = self.add_part(Joining(self.connection))
        self.add_part(TableMoves(self, self._moved, self._why_wait))
        self._root = "../voila/render/"  # from room/, since a phone is not asked where it is
        # The options for taking their games to Play outlast others' moves, but not the game.
        self._game_transfer = NOTHING
        self._game_transfer_for: object = None

    @property
    def room(self) -> Room:
        return self.connection.room

    @property
    def pupil(self) -> str:
        return self.connection.pupil

    @property
    def polite(self) -> bool:
        return self.room.settings.polite

    def _greet(self, had_stand_in: bool) -> None:
        self.model = self._state()
        if had_stand_in:
            self.say(
                notice(tr("A bot played for you while you were away. The seat is yours again."))
            )

    @property
    def _activity(self) -> str | None:
        """None before joining, and during a pause."""
        free = self.pupil and not self.room.settings.paused
        return self.room.settings.activity if free else None

    @property
    def _lesson(self) -> PupilLesson | None:
        return self.room.lesson_work.lesson_of(self.pupil) if self._activity == LESSONS else None

    @property
    def _question(self) -> Poll | None:
        """The next that this pupil has to answer."""
        room = self.room
        polls = (
            room.slideshow.polls
            if self._activity == SLIDES and room.slideshow.stage == OPEN
            else ()
        )
        unanswered = (poll for poll in polls if not room.answers.answer_of(self.pupil, poll))
        seen = room.slideshow.has_seen_answer
        return next((poll for poll in unanswered if self.pupil not in seen(poll)), None)

    @property
    def _table(self) -> str:
        if self._activity and (key := self.room.table_key_of(self.pupil)):
            return key
        raise OhHellError(tr("You are not at a table just now."))

    def _state(self) -> PhoneState:
        game, poll = self.room.game_of(self.pupil), self._question
        place = game and (game.seed, game.place_of(self.pupil))
        stage = self.room.slideshow.stage if self._activity == SLIDES and not game else None
        facts = self._activity, self.room.settings.joining_open, place, poll and poll.key, stage
        return PhoneState(self.pupil, self.room.roster.claim_of(self.connection.browser), facts)

    def _refresh(self) -> None:
        if (state := self._state()) == self.model:
            self.redraw()
            return
        turned_away = self.model.claim and not (state.claim or state.pupil)
        if state.pupil or turned_away:
            self._joining.was_here(False)
        self.update(state)
        if turned_away:
            self.say(notice(tr("You were not let in under that nickname. Ask your teacher.")))
            self.redraw()

    def draw(self, frame: Frame) -> Content:
        game = self.room.game_of(self.pupil)
        offered_for = self.pupil, self._activity, game and (game.seed, game.played.is_over)
        if offered_for != self._game_transfer_for:
            self._game_transfer, self._game_transfer_for = NOTHING, offered_for
        if not self.pupil:
            return drawing.before_joining(self._joining.draw(frame), frame, self.connection.remote)
        lesson = self._lesson
        html = Html(lesson.screen["html"]) if lesson else None
        return drawing.draw(
            self.room,
            self.pupil,
            self._question,
            html,
            self._game_transfer,
            frame,
            self.connection.remote,
        )

    def screen(self) -> PageScreen:
        screen, lesson = super().screen(), self._lesson
        turn = [lesson.key, lesson.screen["turn"]] if lesson else screen["turn"]
        return {"html": screen["html"], "turn": turn, "saved": True}

    async def hear(self, report: Report, buffers: Sequence[bytes], reply: Reply) -> None:
        """A phone has no say in what is stored, and sends no files."""
        if (state := self._state()) != self.model:
            self.update(state)
        (name, *arguments), lesson = report["action"], self._lesson
        heard = Report(action=report["action"], id=report.get("id"), turn=report.get("turn"))
        heard["once"], heard["timed"] = report.get("once"), report.get("timed")
        answer = partial(_without_storage, reply)
        if lesson and name and lesson.has_action(name):
            current = heard["turn"] == [lesson.key, lesson.screen["turn"]]
            heard["turn"] = lesson.screen["turn"] if current else None
            self.say(NOTHING)
            try:
                accepted = await self.room.lesson_work.act(self.pupil, lesson, heard)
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
    def leave(self) -> PhoneState:
        self._joining.leave()
        return self._state()

    @action
    def vote(self, choice: str) -> PhoneState:
        if not (poll := self._question):
            return self.model  # the screen already shows their answer, or that it is too late
        if choice == "F":
            raise OhHellError(tr("Choose how to play the Fool, with the buttons under the table."))
        self.room.answers.cast(self.pupil, poll, poll.choice_for(str(choice)))
        self.room.changed(self.pupil)
        return self._state()

    @action
    def change_answer(self) -> PhoneState:
        with self.room.store.transaction():
            for poll in self.room.slideshow.polls if self._activity == SLIDES else ():
                self.room.answers.take_back(self.pupil, poll)
        self.room.changed(self.pupil)
        return self._state()

    @action
    def open_work(self, key: str | None) -> None:
        lesson_work = self.room.lesson_work
        if self._activity == LESSONS:
            lesson_work.choose(
                self.pupil, None if key is None else one_of(key, "work", lesson_work.pieces)
            )

    @action
    def follow(self, code: str) -> None:
        """A link in a lesson leads to another that has been set, or else back to the list."""
        asked = posixpath.basename(str(code))
        lessons = self.room.lesson_work.assignment.lessons
        self.open_work(next((n for n in lessons if CHAPTERS[n].path.endswith(f"/{asked}")), None))

    def _moved(self, move: Move) -> PhoneState:
        self.room.games.move(self._table, self.pupil, move)
        return self._state()

    def _why_wait(self, card: Card) -> str | None:
        match = self.room.games.in_play[self._table].match(self.pupil, self.room.roster.names)
        return why_wait(match) if not match.can_move or match.hand.is_bidding else None

    @action
    def go_on(self) -> PhoneState:
        games = self.room.games
        games.put(self._table, games.in_play[self._table].go_on(self.pupil))
        return self._state()

    @action
    def stand_in(self, seat: int) -> None:
        occupants = self.room.games.in_play[self._table].occupants
        other = occupants[whole_number(seat, "seat", 0, len(occupants) - 1)]
        if not (other and self.room.roster.is_away(other)):
            raise OhHellError(tr("A bot can stand in only for someone who is away."))
        self.room.games.stand_in(self._table, seat)

    @action
    def take_seat(self) -> None:
        self.room.games.hand_back(self.pupil)

    @action
    def own_games(self) -> None:
        history, left_out = self.room.games.archive.history(self.pupil, self.room.tables.values())
        self._game_transfer = transfer_options(
            history, left_out, None if self.connection.remote else self.links
        )

    @action
    def save_games(self) -> None:
        history, _ = self.room.games.archive.history(self.pupil, self.room.tables.values())
        self.files.download_record(history.to_file())
        self.own_games()


def _without_storage(reply: Reply, answer: PageAnswer, buffers: Sequence[bytes]) -> None:
    if answer["kind"] == "done":
        answer = Done(kind="done", id=answer["id"], accepted=answer["accepted"])
    reply(answer, buffers)
