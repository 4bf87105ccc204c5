"""What the teacher is showing, and how far its question has got."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ohhell_explorer.drawing.html import Html
from ohhell_explorer.engine.cards import distinct
from ohhell_explorer.engine.errors import OhHellError, one_of
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import current_language, tr
from ohhell_explorer.pages.classroom.model import Presentation
from ohhell_explorer.room.play.coach import CoachProcesses
from ohhell_explorer.room.retries import Retries
from ohhell_explorer.room.roster import Roster
from ohhell_explorer.room.storage.store import ClassStore

from .answers import Answers
from .polls import Poll
from .seat_polls import AllowedPoll, MovePoll
from .slide_polls import polls_on

OPEN, VOTES, ANSWER = "open", "votes", "answer"


def can_ask(show: Presentation) -> bool:
    """Whether someone on this slide has a choice that the class could make."""
    slide, hand = show.slide, show.hand
    if not slide.takes_what_if or hand.is_over or (slide.asks and not show.detour):
        return False
    if hand.is_bidding:
        return "bids" not in slide.untaught
    return sum(len(card.plays) for card in distinct(hand.holdings[str(hand.to_act)])) > 1


def _read_place(saved: Record) -> tuple[Presentation, bool, str]:
    step = one_of(saved["stage"], "stage", (OPEN, VOTES, ANSWER))
    return Presentation.from_record(saved["show"]), bool(saved["asking"]), step


def _position(show: Presentation) -> tuple[object, ...]:
    """When this changes, there is a new question."""
    return show.slide.key, show.hand, show.slide.picture == "challenge" and show.challenge()


def _stage_of(show: Presentation | None, asking: bool, step: str) -> str:
    """The slide after a question is its answer."""
    own = asking or not show or show.slide.asks or show.slide.picture == "challenge"
    return step if own else ANSWER


class Slideshow:
    def __init__(
        self,
        store: ClassStore,
        roster: Roster,
        answers: Answers,
        coach: CoachProcesses,
        retries: Retries,
        changed: Callable[[], None],
    ) -> None:
        self._store, self._roster, self._answers = store, roster, answers
        self._coach, self._retries, self._changed = coach, retries, changed
        saved = store.shared("projector", _read_place).get("", (None, False, OPEN))
        self.show: Presentation | None = saved[0]
        self.asking: bool = saved[1]  # about the position, not the slide
        self._step: str = saved[2]
        # By question: the last day on which its answer was shown, and who was there.
        self._shown = store.shared("shown", lambda saved: (saved[0], set(saved[1])))
        self.polls: tuple[Poll, ...] = ()
        self._drawn: dict[object, Html] = {}

    def cached_picture(self, key: object, draw: Callable[[], Html]) -> Html:
        """A picture that many phones show is drawn for the first of them in each language."""
        key = current_language(), key
        if key not in self._drawn:
            self._drawn[key] = draw()
        return self._drawn[key]

    @property
    def stage(self) -> str:
        return _stage_of(self.show, self.asking, self._step)

    @property
    def at_challenge(self) -> bool:
        return bool(self.show and self.show.slide.picture == "challenge")

    def has_seen_answer(self, poll: Poll) -> set[str]:
        """Today. On another day, whoever has not voted may."""
        day, pupils = self._shown.get(poll.key, ("", set()))
        return pupils if day == date.today().isoformat() else set()

    def present(self, show: Presentation) -> None:
        # The deals that the teacher has put aside are no business of the room's.
        before, show = self.show, show.replace(earlier=(), kit_open=False)
        if not before or _position(before) != _position(show):
            self._go(show, False, OPEN, closing=True)
        elif before.to_record() != show.to_record():
            self._go(show, self.asking, self._step)

    def ask(self, on: bool) -> None:
        if on and not (self.show and can_ask(self.show)):
            raise OhHellError(tr("Nobody has a choice to make on this slide."))
        self._go(self.show, on, OPEN)

    def reopen(self) -> None:
        """For those who have not voted, although they have seen the answer."""
        with self._store.transaction():
            for poll in self.polls:
                self._store.erase("shown", poll.key)
                self._store.on_commit(partial(self._shown.pop, poll.key, None))
            self._store.on_commit(self._changed)

    def forward(self) -> bool:
        """Take the next step of the question, if there is one before the next slide."""
        voted = any(self._answers.by_pupil(poll) for poll in self.polls)
        if self.stage == OPEN and voted:
            self._go(self.show, self.asking, VOTES, closing=True)
        elif self.stage != ANSWER and (self.asking or self.at_challenge):
            self._go(self.show, self.asking, ANSWER)
        elif self.asking:
            self._go(self.show, False, OPEN)
        else:
            return False
        return True

    def back(self) -> bool:
        if self._step == OPEN and not self.asking:
            return False
        self._go(self.show, self.asking and self._step != OPEN, OPEN)
        return True

    def _go(
        self, show: Presentation | None, asking: bool, step: str, closing: bool = False
    ) -> None:
        """`closing` ends the voting on what was there before."""
        assert show
        polls = self._polls(show, asking)
        # As an answer is left too, for those who came while it was up.
        answered = self.polls if self.stage == ANSWER else ()
        answered += polls if _stage_of(show, asking, step) == ANSWER else ()
        with self._store.transaction():
            self._answers.close(self.polls if closing else ())
            for poll in answered:
                self._note_shown(poll)
            record = {"show": show.to_record(), "asking": asking, "stage": step}
            self._store.write("projector", "", record)
            self._store.on_commit(partial(self._take, show, asking, step))
            self._set_polls(polls)

    def _take(self, show: Presentation, asking: bool, step: str) -> None:
        self.show, self.asking, self._step = show, asking, step

    def _note_shown(self, poll: Poll) -> None:
        before = self.has_seen_answer(poll)
        if (pupils := before.union(self._roster.here)) != before:
            day = date.today().isoformat()
            self._store.write("shown", poll.key, [day, sorted(pupils)])
            self._store.on_commit(partial(self._shown.update, {poll.key: (day, pupils)}))

    def open(self) -> None:
        """Take up the question that is on show. It is asked even if it cannot yet be saved."""
        self._take_polls(self._polls(self.show, self.asking) if self.show else ())
        for poll in self.polls:
            self._retries.run(partial(self._answers.save_question, poll))

    def _set_polls(self, polls: tuple[Poll, ...]) -> None:
        for poll in polls:
            self._answers.save_question(poll)
        self._store.on_commit(partial(self._take_polls, polls))

    def _take_polls(self, polls: tuple[Poll, ...]) -> None:
        self.polls = polls
        self._drawn.clear()
        self._changed()

    def _polls(self, show: Presentation, asking: bool) -> tuple[Poll, ...]:
        hand = show.hand
        if not asking:
            asks = f"{show.slide.key.removesuffix('?')}?"
            question = next((slide for slide in show.slides if slide.key == asks), None)
            return polls_on(question) if question and not show.detour else ()
        if "bids" in show.slide.untaught:
            return (AllowedPoll(hand),)

        def advised() -> None:
            judged = MovePoll(hand, self._coach.advice(view, advised))
            self._retries.run(partial(self._answers.save_question, judged))
            self.open()

        view = hand.view(str(hand.to_act))
        return (MovePoll(hand, self._coach.advice(view, advised)),)
