"""What every question has: ids, words, and the engine's verdict on each answer."""

from __future__ import annotations

import json
import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import ngettext, number, tr

from .keys_v1 import key_v1
from .stored import StoredQuestion


class PollVerdict(NamedTuple):
    right: bool
    idea: str
    reason: str


def checksum(hand: Hand, *more: object) -> str:
    # Bids that nobody can see make no difference to a question, but whose bid it is does.
    moves = hand.to_act if hand.bids_are_hidden else hand.moves
    terms = [hand.dealt, moves, hand.trump, hand.dealer, *more]
    return f"{zlib.crc32(json.dumps(terms).encode()):08x}"


def bid_choices(hand: Hand) -> dict[str, str]:
    return {str(bid): number(bid) for bid in range(hand.cards + 1)}


@dataclass(frozen=True)
class Poll(ABC):
    hand: Hand

    @cached_property
    def key(self) -> str:
        """The same on any day, and however the question is worded. It is stored, so it stays."""
        return checksum(self.hand, self.kind, [*self.choices])

    @cached_property
    def old_key(self) -> str:
        return key_v1(self.kind, self.hand, str(self.hand.to_act), self.choices)

    @property
    @abstractmethod
    def kind(self) -> str:
        """See `StoredQuestion`."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def choices(self) -> dict[str, str]:
        """The words for each answer, by its id."""

    @abstractmethod
    def verdict(self, choice: str) -> PollVerdict: ...

    @abstractmethod
    def _facts(self) -> Record:
        """What tells it from others of its kind, as fields of `StoredQuestion`."""

    def stored(self) -> StoredQuestion:
        verdicts = {choice: self.verdict(choice)[:2] for choice in self.choices}
        _, idea = next(iter(verdicts.values()))
        facts: Record = {"idea": idea} | self._facts()
        ordinary = "cards" in facts and self.hand.rules.ordinary_cards
        return StoredQuestion(kind=self.kind, verdicts=verdicts, ordinary=ordinary, **facts)

    def choice_for(self, tapped: str) -> str:
        """The answer that is given by tapping this."""
        return tapped

    def named(self, choice: str) -> str:
        """The answer, as it stands in a sentence."""
        return self.choices[choice]

    def you_chose(self, choice: str) -> str:
        return tr("You chose {answer}.", answer=self.named(choice))

    def pupils_chose(self, choice: str, count: int) -> str:
        return ngettext(
            "One pupil chose {answer}.",
            "{count} pupils chose {answer}.",
            count,
            answer=self.named(choice),
        )

    @property
    def can_judge(self) -> bool:
        return True

    def move_of(self, choice: str) -> Move | None:
        """The card or bid on the table that stands for this answer."""
        return None
