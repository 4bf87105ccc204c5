"""After a hand: which decisions cost points, and how much was luck."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.words import capital, signed, whom, whose

from .batch.table import table_of
from .coach import Advice, advise

if TYPE_CHECKING:
    import pandas as pd

# As a share of what making a bid is worth. The coach's picture of other players is no finer.
SMALLEST_MISTAKE = 0.05


@dataclass(frozen=True, kw_only=True, repr=False)
class Decision:
    """A move that had an alternative. `hand.at(index)` is the moment before it."""

    index: int
    move: Move
    advice: Advice
    loss: float  # expected points behind the coach's move, judged from the seat's view then
    is_mistake: bool  # whether the loss is beyond the noise
    sentence: str

    @property
    def best(self) -> Move:
        return self.advice.move

    def __repr__(self) -> str:
        return f"<Decision: {self.sentence}>"


@dataclass(frozen=True, kw_only=True, repr=False)
class Review:
    """`score` = `expected` − `loss` + `luck`."""

    seat: str
    decisions: tuple[Decision, ...]
    score: int
    expected: float  # what the cards were worth when the seat came to bid
    loss: float
    luck: float
    summary: str

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.is_mistake)

    def to_frame(self) -> pd.DataFrame:
        """A row for each decision. `moves` is how many came before it.

        >>> import ohhell_explorer as oh
        >>> hand = oh.Hand.from_cards({"You": "AS", "West": "2H", "North": "3H"}, turn_up="8S")
        >>> oh.review(hand.move(0, 0, 0, "AS", "2H", "3H"), "You").to_frame()["loss"].tolist()
        [11.0]
        """
        import pandas as pd

        columns = ["moves", "move", "best", "loss", "is_mistake", "sentence"]
        rows = [(d.index, d.move, d.best, d.loss, d.is_mistake, d.sentence) for d in self.decisions]
        return pd.DataFrame(rows, columns=columns).astype({"loss": float, "is_mistake": bool})

    def __repr__(self) -> str:
        return f"<Review: {self.summary}>"

    def _repr_html_(self) -> str:
        from ohhell_explorer.drawing.summaries import review_html

        return review_html(self)


def review(hand: Hand, seat: str, seed: int = 0) -> Review:
    """Judge each of the seat's decisions by what it could see at the time.

    The result has `decisions`, the `mistakes` among them, a `summary` and `to_frame()`.

    >>> import ohhell_explorer as oh
    >>> hand = oh.Hand.from_cards({"You": "AS", "West": "2H", "North": "3H"}, turn_up="8S")
    >>> oh.review(hand.move(0, 0, 0, "AS", "2H", "3H"), "You").mistakes[0].sentence
    'Bidding 0 cost about 11.0 points on average; bidding 1 was better.'
    """
    if not isinstance(hand, Hand):
        raise OhHellError(f"A review needs a finished Hand, not {quoted(hand)}.")
    hand.check_player(seat)
    if not hand.is_over:
        raise OhHellError("A hand can be reviewed only when it is over.")
    turns = [*hand.bidding_order, *(name for trick in hand.tricks for name in trick.players)]
    views = {i: hand.at(i).view(seat) for i, name in enumerate(turns) if name == seat}
    advice = {
        index: advise(view, seed)
        for index, view in views.items()
        if view.is_bidding or len(view.legal_moves) > 1
    }
    decisions = tuple(_judge(hand, i, given) for i, given in advice.items() if given.options[1:])
    score, expected = hand.scores[seat], advice[turns.index(seat)].best.expected_score
    loss = sum(decision.loss for decision in decisions)
    luck = score - expected + loss
    return Review(
        seat=seat,
        decisions=decisions,
        score=score,
        expected=expected,
        loss=loss,
        luck=luck,
        summary=_summary(seat, score, expected, decisions, luck),
    )


def _judge(hand: Hand, index: int, advice: Advice) -> Decision:
    move = hand.moves[index]
    option = next(option for option in advice.options if option.move == move)
    is_mistake = option.loss > max(option.loss_margin, SMALLEST_MISTAKE * table_of(hand).stake)
    made, better = capital(_doing(hand, move)), _doing(hand, advice.move)
    if move == advice.move:
        sentence = f"{made} was the coach’s choice too."
    elif is_mistake:
        sentence = f"{made} cost about {_points(option.loss)} on average; {better} was better."
    else:
        sentence = f"{made} was about as good as the coach’s choice, {better}."
    if isinstance(move, Card):
        sentence = f"Trick {index // len(hand.players)}: {sentence}"
    return Decision(
        index=index,
        move=move,
        advice=advice,
        loss=option.loss,
        is_mistake=is_mistake,
        sentence=sentence,
    )


def _doing(hand: Hand, move: Move) -> str:
    return f"playing {hand.rules.label(move)}" if isinstance(move, Card) else f"bidding {move}"


def _points(points: float) -> str:
    return f"{round(points, 1) + 0.0:.1f} points".replace("-", "−")


def _summary(
    seat: str, score: int, expected: float, decisions: tuple[Decision, ...], luck: float
) -> str:
    result = (
        f"{capital(whose(seat))} cards were worth about {_points(expected)}, "
        f"and {whom(seat)} scored {signed(score)}."
    )
    if any(decision.is_mistake for decision in decisions):
        loss = sum(decision.loss for decision in decisions)
        skill = f"Decisions cost about {_points(loss)}"
        luck = score - round(expected, 1) + round(loss, 1)  # so that the figures shown add up
    else:
        skill = "No decision clearly cost points" if decisions else "There was nothing to decide"
    if abs(luck) < 0.5:
        return f"{result} {skill}, and luck played little part."
    fortune = "good luck added" if luck > 0 else "bad luck took away"
    return f"{result} {skill}, and {fortune} about {_points(abs(luck))}."
