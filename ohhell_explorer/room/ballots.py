"""What each pupil answered, and how each answer was judged."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.teaching.marks import Mark

from .polls import Poll
from .store import Ledger


class Ballots:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._questions = ledger.shared("question")
        self._closed = set(ledger.shared("closed"))
        self._answers: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by poll, then pupil
        for pupil, key, choice in ledger.read("answer"):
            self._answers[key][pupil] = choice

    def file(self, poll: Poll) -> None:
        """Keep the verdicts, so that marks outlast the slides and need no coach."""
        if poll.can_judge and poll.key not in self._questions:
            verdicts = {
                choice: [words, *poll.verdict(choice)[:2]] for choice, words in poll.choices.items()
            }
            self._questions[poll.key] = {"title": poll.label, "verdicts": verdicts}
            self._ledger.write("question", poll.key, self._questions[poll.key])

    def cast(self, pupil: str, poll: Poll, choice: str) -> None:
        if choice not in poll.choices:
            raise OhHellError("Choose one of the answers shown.")
        if pupil not in self._answers[poll.key]:
            self._ledger.write("answer", poll.key, choice, pupil)
            self._answers[poll.key][pupil] = choice

    def take_back(self, pupil: str, poll: Poll) -> None:
        if self.is_closed(poll):
            raise OhHellError("The votes have been shown, so your answer stays.")
        self._ledger.erase("answer", poll.key, pupil)
        self._answers[poll.key].pop(pupil, None)

    def close(self, polls: Iterable[Poll]) -> None:
        """A question that nobody has answered stays open, as after a rehearsal."""
        for poll in polls:
            if self._answers[poll.key] and not self.is_closed(poll):
                self._ledger.write("closed", poll.key, True)
                self._closed.add(poll.key)

    def is_closed(self, poll: Poll) -> bool:
        return poll.key in self._closed

    def answers(self, poll: Poll) -> dict[str, str]:
        """By pupil."""
        return self._answers[poll.key]

    def tally(self, poll: Poll) -> Counter[str]:
        return Counter(self._answers[poll.key].values())

    def forget(self, pupil: str) -> None:
        for answers in self._answers.values():
            answers.pop(pupil, None)

    def judged(self, pupil: str) -> Iterator[tuple[str, Mark]]:
        """Each of a pupil's answers in words, with its mark."""
        for key, question in self._questions.items():
            if (choice := self._answers[key].get(pupil)) is not None:
                words, right, idea = question["verdicts"][choice]
                yield words, Mark(idea, key, question["title"], int(not right), right)
