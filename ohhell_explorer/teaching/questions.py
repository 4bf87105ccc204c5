"""What a learner is asked before a step is shown, and how a hand goes on when they differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, Position
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.i18n import Message, lazy, ngettext, number, pgettext, sentences, tr, tr_for

from .narration import Step, scores_under


@dataclass(frozen=True)
class Question:
    """A prediction, or with no choices a move to make on the table. Its text is in `Message`s."""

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
        if before.to_act != seat:
            return ()
        return (Question(Message(_move_title, before), Message(_move_prompt, before)),)
    if step.kind == "hook":
        return (_hook_question(now),)
    if step.kind == "trick":
        winner = now.tricks[-1].winner
        title = lazy("Trick {number}", number=len(now.tricks))
        prompt = lazy("Everyone has played. Who takes this [trick]?")
        players = {name: name for name in now.players}
        return (Question(title, prompt, players, winner),)
    if step.kind == "scores":
        return tuple(score_question(now, name, now.rules.scoring) for name in now.players)
    if step.kind == "compare":
        scores = scores_under(now, compare[0])
        changed = [name for name in now.players if scores[name] != now.scores[name]]
        return tuple(score_question(now, name, compare[0]) for name in changed)
    return ()


def your_move(position: Position) -> tuple[str, str]:
    """A title and a prompt for the player whose turn it is."""
    return _move_title(position), _move_prompt(position)


def _move_title(position: Position) -> str:
    if position.is_bidding:
        return tr("Your bid")
    trick = position.current_trick
    return tr("Your card") if trick and trick.cards else tr("Your lead")


def _move_prompt(position: Position) -> str:
    if position.is_bidding:
        ask = tr("Will you take the one [trick]?")
        if position.cards > 1:
            ask = ngettext(
                "How many of the {count} [trick] will you take?",
                "How many of the {count} [tricks|trick] will you take?",
                position.cards,
            )
        return sentences(ask, tr("Choose a number on the table."))
    trick, label = position.current_trick, position.rules.label
    if not trick or not trick.cards:
        return tr("Choose any of your cards to start the [trick].")
    best = trick.winning_card
    forced = (card for card in position.legal_cards if not card.is_joker)
    can_beat = any(beats(card, best, position.trump) for card in forced)
    must, led = tr("You must beat {card}.", card=label(best)), trick.suit_led
    if any(card.is_joker for card in position.legal_cards):
        must = tr("You must beat {card}, or play a [joker].", card=label(best))
    return sentences(
        tr_for(
            trick.leader,
            "You [led|lead] {card}.",
            "{name} [led|lead] {card}.",
            card=label(trick.cards[0]),
        ),
        led and not trick.cards[0].suit and tr("The [suit] to follow is {spades}.", suit=led),
        tr("Choose a card."),
        position.rules.must_beat and can_beat and must,
    )


def _hook_question(hand: Hand) -> Question:
    choices = {str(bid): str(bid) for bid in range(hand.cards + 1)}
    choices["none"] = Message(pgettext, "no bid", "None")
    return Question(lazy("The hook"), Message(_hook_prompt, hand), choices, str(hand.barred_bid))


def _hook_prompt(hand: Hand) -> str:
    return sentences(
        ngettext(
            "The [dealer] may not make the [bids|bid] add up to {count} [trick]. They total "
            "{total} so far.",
            "The [dealer] may not make the [bids|bid] add up to {count} [tricks|trick]. They "
            "total {total} so far.",
            hand.cards,
            total=sum(hand.bids.values()),
        ),
        tr_for(hand.dealer, "Which [bid] is barred for you?", "Which [bid] is barred for {name}?"),
    )


def score_question(hand: Hand, name: str, scoring: Scoring) -> Question:
    bid, won, cards = hand.bids[name], hand.tricks_won[name], hand.cards
    score = scoring.score(bid, won, cards)
    tempting = {0, won, bid, scoring.score(bid, bid, cards), scoring.score(won, won, cards)}
    offered = sorted({score, *tempting, -abs(bid - won), score + 1})
    return Question(
        lazy("Scoring: “{scheme}”", scheme=scoring.name),
        Message(_score_prompt, name, scoring),
        {str(points): Message(number, points) for points in offered},
        str(score),
        Message(scoring.reason, name, bid, won, cards),
        name,
    )


def _score_prompt(name: str, scoring: Scoring) -> str:
    ask = tr_for(name, "What do you score?", "What does {name} score?")
    return sentences(scoring_rule(scoring), ask)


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
