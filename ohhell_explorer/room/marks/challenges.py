"""What each pupil bid and took in each challenge, kept apart so that no old game need be read."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import Message, lazy
from ohhell_explorer.room.questions.stored import card_labels
from ohhell_explorer.room.roster import Roster
from ohhell_explorer.room.storage.store import ClassStore
from ohhell_explorer.teaching.marks import Attempt, Mark, checked_day, now

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice


class Outcome(NamedTuple):
    bid: int
    tricks: int
    at: float
    day: str | None


def _read_outcomes(saved: Record) -> dict[str, Outcome]:
    return {
        key: Outcome(int(bid), int(tricks), float(at), checked_day(day))
        for key, (bid, tricks, at, day) in saved.items()
    }


def _read_cards(saved: Record) -> tuple[tuple[Card, ...], bool]:
    return tuple(map(Card, part(saved, "cards", list))), part(saved, "ordinary", bool)


@lru_cache(maxsize=256)
def _title(cards: tuple[Card, ...], ordinary: bool) -> Message:
    if not cards:
        return lazy("The challenge")
    return lazy("The challenge with {cards}", cards=Message(card_labels, cards, ordinary))


def _read_bids(saved: list[Any]) -> list[int]:
    return [*map(int, saved)]


class ChallengeMarks:
    """A good bid can be missed by bad luck, so a miss is wrong only if the coach faults the bid."""

    def __init__(self, store: ClassStore, roster: Roster) -> None:
        self._store, self._roster = store, roster
        self._cards = store.shared("challenge-cards", _read_cards)
        self._bad_bids = store.shared("challenge-mistakes", _read_bids)
        self._outcomes = {id_: own for id_, _, own in store.read("challenges", _read_outcomes)}
        self._cache: dict[str, tuple[object, list[Mark]]] = {}  # with what each was made from

    def finished(self, pupil: str, challenge: str, hand: Hand) -> None:
        """The pupil had the first seat. Only their first go at a challenge counts."""
        before, seat = self._outcomes.get(pupil, {}), hand.players[0]
        if challenge in before:
            return
        outcomes = before | {challenge: Outcome(hand.bids[seat], hand.tricks_won[seat], *now())}
        cards, ordinary = tuple(arranged(hand.dealt[0])), hand.rules.ordinary_cards
        with self._store.transaction():
            if challenge not in self._cards:
                held = {"cards": cards, "ordinary": ordinary}
                self._store.write("challenge-cards", challenge, held)
                self._store.on_commit(lambda: self._cards.update({challenge: (cards, ordinary)}))
            self._store.write("challenges", "", outcomes, pupil)
            self._store.on_commit(lambda: self._outcomes.update({pupil: outcomes}))

    def judge(self, challenge: str, advice: Advice) -> None:
        from ohhell_explorer.analysis.coach.review import judge

        if challenge not in self._bad_bids:
            bids = [int(o.move) for o in advice.options if judge(advice, o.move).is_mistake]
            self._store.write("challenge-mistakes", challenge, bids)
            self._store.on_commit(lambda: self._bad_bids.update({challenge: bids}))

    def forget(self, id_: str) -> None:
        self._outcomes.pop(id_, None)
        self._cache.pop(id_, None)

    def marks(self) -> dict[str, list[Mark]]:
        """By pupil, for the challenges that they finished."""
        for pupil in self._roster.names:
            sources = [*map(self._outcomes.get, self._roster.ids(pupil))], len(self._bad_bids)
            if pupil not in self._cache or self._cache[pupil][0] != sources:
                self._cache[pupil] = sources, list(self._marks_of(pupil))
        return {pupil: self._cache[pupil][1] for pupil in self._roster.names}

    def _marks_of(self, pupil: str) -> Iterator[Mark]:
        first: dict[str, Outcome] = {}
        for id_ in self._roster.ids(pupil):
            for key, outcome in self._outcomes.get(id_, {}).items():
                if key not in first or outcome.at < first[key].at:
                    first[key] = outcome
        for key, (bid, tricks, at, day) in first.items():
            judged = key in self._bad_bids
            wrong = judged and bid != tricks and bid in self._bad_bids[key]
            attempt = Attempt(at, day, int(wrong), bid == tricks or (judged and not wrong))
            title = _title(*self._cards.get(key, ((), False)))
            yield Mark("bidding", f"challenge/{key}", title, (attempt,), False, at)
