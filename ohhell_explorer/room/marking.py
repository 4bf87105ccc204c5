"""All that a class has been marked on, and whose the homework is that the teacher has taken in."""

from collections.abc import Mapping

from ohhell_explorer.engine.records import Record
from ohhell_explorer.teaching.marks import Mark, out_of_the_same

from .ballots import Ballots
from .challenge_marks import ChallengeMarks
from .desks import Desks
from .roster import Roster
from .store import Ledger


class Marking:
    def __init__(self, ledger: Ledger, roster: Roster, ballots: Ballots, desks: Desks) -> None:
        self._ledger, self._roster, self._ballots, self._desks = ledger, roster, ballots, desks
        self.challenges = ChallengeMarks(ledger, roster)
        # The codes are in the teacher's browser. This is only who sends them, by `HandIn.pupil`.
        self._senders = {sender: id_ for id_, sender, _ in ledger.read("homework")}

    def by_pupil(self) -> dict[str, list[Mark]]:
        parts = self._ballots.marks(), self._desks.marks(), self.challenges.marks()
        return {
            pupil: [mark for marks in parts for mark in marks.get(pupil, ())]
            for pupil in self._roster.names
        }

    def by_nickname(self) -> dict[str, list[Mark]]:
        names = self._roster.names
        return out_of_the_same({names[pupil]: marks for pupil, marks in self.by_pupil().items()})

    @property
    def senders(self) -> dict[str, str]:
        """The pupil that each sender of homework has been merged into."""
        people = {sender: self._roster.person(id_) for sender, id_ in self._senders.items()}
        return {sender: pupil for sender, pupil in people.items() if pupil}

    def join_homework(self, senders: Mapping[str, str | None]) -> None:
        """Give each sender's homework to a pupil, or with None to nobody."""
        after = {sender: id_ for sender, id_ in {**self._senders, **senders}.items() if id_}
        with self._ledger.transaction():
            for sender, pupil in senders.items():
                if sender in self._senders:
                    self._ledger.erase("homework", sender, self._senders[sender])
                if pupil:
                    self._ledger.write("homework", sender, True, pupil)
            self._ledger.on_commit(lambda: setattr(self, "_senders", after))

    def forget(self, id_: str) -> None:
        """For an id whose entries have been deleted for good."""
        self._senders = {sender: own for sender, own in self._senders.items() if own != id_}
        for each in self._ballots, self._desks, self.challenges:
            each.forget(id_)

    def exported(self) -> list[Record]:
        """Each pupil's work in words, for the teacher to take away."""
        answers, challenges = self._ballots.exported(), self.challenges.marks()
        exercises = self._desks.marks()
        return [
            {
                "nickname": name,
                "answers": answers.get(pupil, []),
                "exercises": [*map(_exported, exercises[pupil])],
                "challenges": [*map(_exported, challenges[pupil])],
            }
            for pupil, name in self._roster.names.items()
        ]


def _exported(mark: Mark) -> Record:
    days = [{"day": each.day, "wrong": each.wrong, "solved": each.solved} for each in mark.attempts]
    about = {"idea": mark.idea, "task": mark.task, "title": mark.title}
    return about | {"wrong": mark.wrong, "solved": mark.solved, "days": days}
