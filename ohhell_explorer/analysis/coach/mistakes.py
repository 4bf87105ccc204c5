"""What is worth keeping of a hand's review: the mistakes, and the chances to make each kind."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import tr

if TYPE_CHECKING:
    from .review import Decision

# These ids are stored.
BID_HIGH, BID_LOW = "bid-high", "bid-low"
BIDS = (BID_HIGH, BID_LOW)
OPPOSITES = {BID_HIGH: BID_LOW, BID_LOW: BID_HIGH}
# One idea comes up too seldom to show a habit, so those that cure the same fault count together.
MISSED_IDEAS = {
    "grab": ("duck", "get-off-lead"),
    "hoard": ("shed-danger", "keep-exit", "keep-low-cover", "keep-low-joker", "win-then-duck"),
    "pass": ("cash-winner", "draw-trumps", "go-for-trick", "trump-high", "trump-in"),
    "waste": (
        "keep-the-fool",
        "keep-high-joker",
        "keep-trump",
        "keep-winner",
        "save-sure-trick",
        "win-cheaply",
    ),
}
HABITS = (*BIDS, *MISSED_IDEAS)
_MAX_LOSS = 1e12


class Slip(NamedTuple):
    moves: int  # that came before it
    kind: str
    loss: float


@dataclass(frozen=True)
class Findings:
    chances: tuple[str, ...] = ()  # a kind of mistake, for each decision at which it could be made
    slips: tuple[Slip, ...] = ()

    @property
    def loss(self) -> float:
        return sum(slip.loss for slip in self.slips)

    @staticmethod
    def of(decisions: Iterable[Decision]) -> Findings:
        from .review import judge

        chances: list[str] = []
        slips: list[Slip] = []
        for decision in decisions:
            possible = (judge(decision.advice, option.move) for option in decision.advice.options)
            chances += sorted({_kind(other) for other in possible if other.is_mistake})
            if decision.is_mistake:
                slips.append(Slip(decision.index, _kind(decision), round(decision.loss, 2)))
        return Findings(tuple(chances), tuple(slips))

    def to_record(self) -> Record:
        return {"chances": " ".join(self.chances), "slips": [list(slip) for slip in self.slips]}

    @staticmethod
    def from_record(entries: object) -> Findings:
        chances = tuple(part(entries, "chances", str).split())
        return Findings(chances, tuple(_slip(s, chances) for s in part(entries, "slips", list)))


def _slip(entry: object, chances: tuple[str, ...]) -> Slip:
    match entry:
        case [int(moves), str(kind), int(loss) | float(loss)]:
            if kind in chances and 0 <= loss < _MAX_LOSS:
                return Slip(moves, kind, loss)
    raise OhHellError(tr("The record is damaged: “slips” is not a list of mistakes."))


def _kind(mistake: Decision) -> str:
    if mistake.kind == "bid":
        return BID_HIGH if int(mistake.move) > int(mistake.best) else BID_LOW
    return next((kind for kind, ideas in MISSED_IDEAS.items() if mistake.idea in ideas), "other")
