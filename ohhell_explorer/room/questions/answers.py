"""What each pupil answered and when, and how each answer was judged."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import tr
from ohhell_explorer.room.roster import Roster
from ohhell_explorer.room.storage.store import ClassStore
from ohhell_explorer.teaching.marks import Attempt, Mark, checked_day, now

from .polls import Poll
from .stored import StoredQuestion, title_of


class Vote(NamedTuple):
    choice: str
    at: float
    day: str | None


def _read_vote(saved: Record) -> Vote:
    return Vote(part(saved, "choice", str), float(saved["at"]), checked_day(saved["day"]))


class Answers:
    """Votes stay under the id that cast them, so removing and merging pupils can be undone."""

    def __init__(self, store: ClassStore, roster: Roster) -> None:
        self._store, self._roster = store, roster
        self._questions = store.shared("question", StoredQuestion.from_record)
        self._closed = set(store.shared("closed"))
        self._votes: dict[str, dict[str, Vote]] = {}  # by question, then id
        for pupil, key, vote in store.read("answer", _read_vote):
            self._votes.setdefault(key, {})[pupil] = vote

    def _key(self, poll: Poll) -> str:
        """A question that was first asked under format 1 keeps the id that it got then."""
        old = poll.old_key
        return old if old in self._questions or old in self._votes else poll.key

    def save_question(self, poll: Poll) -> None:
        """Keep the verdicts, so that marks outlast the slides and need no coach."""
        if poll.can_judge and (key := self._key(poll)) not in self._questions:
            question = poll.stored()
            self._store.write("question", key, question.to_record())
            self._store.on_commit(lambda: self._questions.update({key: question}))

    def cast(self, pupil: str, poll: Poll, choice: str) -> None:
        if choice not in poll.choices:
            raise OhHellError(tr("Choose one of the answers shown."))
        if self.answer_of(pupil, poll) is None:
            key, vote = self._key(poll), Vote(choice, *now())
            self._store.write("answer", key, vote._asdict(), pupil)
            self._store.on_commit(lambda: self._votes.setdefault(key, {}).update({pupil: vote}))

    def take_back(self, pupil: str, poll: Poll) -> None:
        if self.is_closed(poll):
            raise OhHellError(tr("The votes have been shown, so your answer stays."))
        key = self._key(poll)
        with self._store.transaction():
            for id_ in self._roster.ids(pupil):
                self._store.erase("answer", key, id_)
                self._store.on_commit(partial(self._drop, key, id_))

    def _drop(self, key: str, id_: str) -> None:
        if self._votes.get(key, {}).pop(id_, None) and not self._votes[key]:
            del self._votes[key]

    def close(self, polls: Iterable[Poll]) -> None:
        """A question that nobody has answered stays open, as after a rehearsal."""
        keys = [
            self._key(poll) for poll in polls if self.by_pupil(poll) and not self.is_closed(poll)
        ]
        with self._store.transaction():
            for key in keys:
                self._store.write("closed", key, True)
            self._store.on_commit(lambda: self._closed.update(keys))

    def is_closed(self, poll: Poll) -> bool:
        return self._key(poll) in self._closed

    def by_pupil(self, poll: Poll) -> dict[str, str]:
        return {pupil: vote.choice for pupil, vote in self._counted(self._key(poll)).items()}

    def answer_of(self, pupil: str, poll: Poll) -> str | None:
        votes = self._votes.get(self._key(poll), {})
        own = [votes[id_] for id_ in self._roster.ids(pupil) if id_ in votes]
        return min(own, key=lambda vote: vote.at).choice if own else None

    def tally(self, poll: Poll) -> Counter[str]:
        return Counter(self.by_pupil(poll).values())

    def _counted(self, key: str) -> dict[str, Vote]:
        """By pupil. Of the votes of rows that have been merged, the first counts."""
        votes: dict[str, Vote] = {}
        for id_, vote in self._votes.get(key, {}).items():
            if pupil := self._roster.person(id_):
                votes.setdefault(pupil, vote)
        return votes

    def forget(self, id_: str) -> None:
        for key in list(self._votes):
            self._drop(key, id_)

    def _judged(self, key: str) -> Iterator[tuple[str, Vote, bool, str]]:
        """Each pupil, their vote, whether it is right, and the idea that it bears on."""
        verdicts = self._questions[key].verdicts
        for pupil, vote in self._counted(key).items():
            if vote.choice in verdicts:
                right, idea = verdicts[vote.choice]
                yield pupil, vote, right, idea

    def marks(self) -> dict[str, list[Mark]]:
        """By pupil, for the questions that they answered."""
        slides: defaultdict[str, list[str]] = defaultdict(list)
        for key, question in self._questions.items():
            slides[question.slide or key].append(key)
        marks: defaultdict[str, list[Mark]] = defaultdict(list)
        for task, keys in slides.items():
            parts = [self._questions[key] for key in keys]
            blank = Mark(parts[0].idea, task, title_of(parts))
            given: defaultdict[str, list[tuple[Vote, bool, str]]] = defaultdict(list)
            for pupil, vote, right, idea in (each for key in keys for each in self._judged(key)):
                given[pupil].append((vote, right, idea))
            for pupil, answers in given.items():
                marks[pupil] += _marks_for(blank, answers, len(parts))
        return marks

    def exported(self) -> dict[str, list[Record]]:
        """By pupil, each answer in words."""
        answers: defaultdict[str, list[Record]] = defaultdict(list)
        for key, question in self._questions.items():
            about = {"task": key, "title": question.title}
            for pupil, vote, right, idea in self._judged(key):
                mark = {"idea": idea, **about, "wrong": int(not right), "solved": right}
                answers[pupil].append(
                    mark | {"answer": question.words_for(vote.choice), "day": vote.day}
                )
        return answers


def is_solved(right: int, parts: int) -> bool:
    """A slide is one question, however many scores it asks for: solved if most are right."""
    return 2 * right > parts


def _marks_for(blank: Mark, answers: Sequence[tuple[Vote, bool, str]], parts: int) -> list[Mark]:
    (vote, _, idea), right = answers[-1], sum(right for _, right, _ in answers)
    attempt = Attempt(vote.at, vote.day, int(right < len(answers)), is_solved(right, parts))
    own = blank._replace(asked_at=vote.at)
    if idea == own.idea:
        return [own._replace(attempts=(attempt,))]
    return [own, own._replace(idea=idea, attempts=(attempt,), is_extra=True)]
