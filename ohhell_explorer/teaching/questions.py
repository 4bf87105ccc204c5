"""What a learner is asked before a step is shown, and how a hand goes on when they differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, Position
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.engine.words import counted, signed, subject, verb, whom

from .narration import Step, scores_under
from .rules.rule_card import scoring_rule


@dataclass(frozen=True)
class Question:
    """A prediction, or with no choices a move to make on the table."""

    title: str
    prompt: str
    choices: Mapping[str, str] = field(default_factory=dict)  # the words for each answer
    answer: str = ""
    reason: str = ""
    about: str = ""  # the player whose score is asked for


def questions_before(
    step: Step, hand: Hand, seat: str | None, compare: Sequence[Scoring]
) -> tuple[Question, ...]:
    now = hand.at(step.moves)
    if step.kind in ("bid", "card"):
        before = now.undo()
        return (Question(*your_move(before)),) if before.to_act == seat else ()
    if step.kind == "hook":
        return (_hook_question(now),)
    if step.kind == "trick":
        winner = now.tricks[-1].winner
        prompt = "Everyone has played. Who takes this trick?"
        players = {name: name for name in now.players}
        return (Question(f"Trick {len(now.tricks)}", prompt, players, winner),)
    if step.kind == "scores":
        return tuple(score_question(now, name, now.rules.scoring) for name in now.players)
    if step.kind == "compare":
        scores = scores_under(now, compare[0])
        changed = [name for name in now.players if scores[name] != now.scores[name]]
        return tuple(score_question(now, name, compare[0]) for name in changed)
    return ()


def your_move(position: Position) -> tuple[str, str]:
    """A title and a prompt for the player whose turn it is."""
    if position.is_bidding:
        ask = f"How many of the {position.cards} tricks will you take?"
        if position.cards == 1:
            ask = "Will you take the one trick?"
        return "Your bid", f"{ask} Choose a number on the table."
    trick = position.current_trick
    if not trick or not trick.cards:
        return "Your lead", "Choose any of your cards to start the trick."
    led = position.rules.label(trick.cards[0])
    best = trick.winning_card
    can_beat = any(beats(card, best, position.trump) for card in position.legal_cards)
    beat = f" You must beat {position.rules.label(best)}." * (position.rules.must_beat and can_beat)
    return "Your card", f"{subject(trick.leader)} led {led}. Choose a card.{beat}"


def _hook_question(hand: Hand) -> Question:
    prompt = (
        f"The dealer may not make the bids add up to {counted(hand.cards, 'trick')}. They total "
        f"{sum(hand.bids.values())} so far. Which bid is barred for {whom(hand.dealer)}?"
    )
    choices = {str(bid): str(bid) for bid in range(hand.cards + 1)} | {"none": "None"}
    return Question("The hook", prompt, choices, str(hand.barred_bid))


def score_question(hand: Hand, name: str, scoring: Scoring) -> Question:
    bid, won, cards = hand.bids[name], hand.tricks_won[name], hand.cards
    score = scoring.score(bid, won, cards)
    tempting = {0, won, bid, scoring.score(bid, bid, cards), scoring.score(won, won, cards)}
    prompt = f"{scoring_rule(scoring)} What {verb(name, 'do')} {whom(name)} score?"
    choices = {str(n): signed(n) for n in sorted({score, *tempting, -abs(bid - won), score + 1})}
    title = f"Scoring: “{scoring.name}”"
    return Question(title, prompt, choices, str(score), scoring.reason(name, bid, won, cards), name)


def played_on(hand: Hand, example: Hand) -> Hand:
    """Go on as far as the example does, with everyone as close to it as the rules allow."""
    while len(hand.moves) < len(example.moves):
        hand = hand.move(closest_move(hand, example.bids, example.played))
    return hand


def closest_move(hand: Hand, bids: Mapping[str, int], cards: Sequence[Card]) -> Move:
    """The legal bid nearest to the player's in `bids`, or the first legal one of `cards`."""
    if hand.is_bidding:
        wanted = bids.get(str(hand.to_act), 0)
        return min(hand.legal_bids, key=lambda bid: abs(bid - wanted))
    legal = hand.legal_cards
    return next((card for card in cards if card in legal), legal[0])
