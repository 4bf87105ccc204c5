"""What the teacher is showing, and how far its question has got."""

from collections.abc import Callable

from ohhell_explorer.drawing.html import Html
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.pages.classroom.model import Presentation

from .ballots import Ballots
from .coach import Coach
from .polls import AllowedPoll, MovePoll, Poll, polls_on
from .store import Ledger

OPEN, VOTES, ANSWER = "open", "votes", "answer"


def can_ask(show: Presentation) -> bool:
    """Whether someone on this slide has a choice that the class could make."""
    slide, hand = show.slide, show.hand
    if not slide.takes_what_if or hand.is_over or (slide.asks and not show.detour):
        return False
    if hand.is_bidding:
        return "bids" not in slide.untaught
    return sum(len(card.plays) for card in hand.holdings[str(hand.to_act)]) > 1


class Projector:
    def __init__(
        self, ledger: Ledger, ballots: Ballots, coach: Coach, changed: Callable[[], None]
    ) -> None:
        self._ledger, self._ballots, self._coach, self._changed = ledger, ballots, coach, changed
        saved = ledger.shared("projector").get("")
        self.show = Presentation.from_record(saved["show"]) if saved else None
        self.asking: bool = bool(saved and saved["asking"])  # about the position, not the slide
        self._stage: str = saved["stage"] if saved else OPEN
        self.polls: tuple[Poll, ...] = ()
        self._drawn: dict[object, Html] = {}

    def once(self, key: object, draw: Callable[[], Html]) -> Html:
        """A picture that many phones show is drawn for the first of them."""
        if key not in self._drawn:
            self._drawn[key] = draw()
        return self._drawn[key]

    @property
    def stage(self) -> str:
        """The slide after a question is its answer."""
        own = self.asking or not self.show or self.show.slide.asks or self.at_challenge
        return self._stage if own else ANSWER

    @property
    def at_challenge(self) -> bool:
        return bool(self.show and self.show.slide.picture == "challenge")

    def present(self, show: Presentation) -> None:
        before, self.show = self.show, show
        if not before or (before.slide.key, before.hand) != (show.slide.key, show.hand):
            self._ballots.close(self.polls)
            self.asking, self._stage = False, OPEN
        self._keep()

    def ask(self, on: bool) -> None:
        if on and not (self.show and can_ask(self.show)):
            raise OhHellError("Nobody has a choice to make on this slide.")
        self.asking, self._stage = on, OPEN
        self._keep()

    def forward(self) -> bool:
        """Take the next step of the question, if there is one before the next slide."""
        voted = any(self._ballots.answers(poll) for poll in self.polls)
        if self.stage == OPEN and voted:
            self._ballots.close(self.polls)
            self._stage = VOTES
        elif self.stage != ANSWER and (self.asking or self.at_challenge):
            self._stage = ANSWER
        elif self.asking:
            self.asking = False
        else:
            return False
        self._keep()
        return True

    def back(self) -> bool:
        if self._stage == OPEN and not self.asking:
            return False
        self.asking, self._stage = self.asking and self._stage != OPEN, OPEN
        self._keep()
        return True

    def _keep(self) -> None:
        assert self.show
        if not self.asking and self.stage == ANSWER and not self.at_challenge:
            self._stage = OPEN
        # The deals that the teacher has put aside are no business of the room's.
        show = self.show.replace(earlier=()).to_record()
        self._ledger.write(
            "projector", "", {"show": show, "asking": self.asking, "stage": self._stage}
        )
        self.set_polls()

    def set_polls(self) -> None:
        self.polls = self._polls(self.show) if self.show else ()
        self._drawn.clear()
        for poll in self.polls:
            self._ballots.file(poll)
        self._changed()

    def _polls(self, show: Presentation) -> tuple[Poll, ...]:
        hand = show.hand
        if not self.asking:
            asks = f"{show.slide.key.removesuffix('?')}?"
            question = next((slide for slide in show.slides if slide.key == asks), None)
            return polls_on(question) if question and not show.detour else ()
        if "bids" in show.slide.untaught:
            return (AllowedPoll(hand),)

        def advised() -> None:
            self._ballots.file(MovePoll(hand, self._coach.advice(view, advised)))
            self.set_polls()

        view = hand.view(str(hand.to_act))
        return (MovePoll(hand, self._coach.advice(view, advised)),)
