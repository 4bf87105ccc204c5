"""Any hand as a list of steps in words, made from the engine's facts and reasons."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.tricks import Trick
from ohhell_explorer.engine.words import (
    capital,
    counted,
    listed,
    says,
    signed,
    subjects,
    verb,
    whom,
)

from .rules.rule_card import scoring_rule, sizes_in_words


@dataclass(frozen=True)
class Step:
    """`key` is "schedule", "deal", "trump", "bid:West", "hook", "card:AH", "trick:2", "scores"
    or "compare". `moves` is how many moves have been made when the step is on show."""

    key: str
    moves: int
    title: str
    text: str

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


def narrate(hand: Hand, compare: Sequence[Scoring] = ()) -> tuple[Step, ...]:
    """The steps as far as the hand has been played. `compare` adds other schemes' scores."""
    steps = list(_opening(hand))
    for count in range(len(hand.moves)):
        steps += _move_steps(hand.at(count), hand.at(count + 1))
    if hand.is_over:
        steps.append(Step("scores", len(hand.moves), "The scores", scores_in_words(hand)))
        if compare:
            text = " ".join(_comparison(hand, scoring) for scoring in compare)
            steps.append(Step("compare", len(hand.moves), "Another way to score", text))
    return tuple(steps)


def scheduled_sizes(hand: Position) -> tuple[int, ...]:
    """The schedule that this hand is part of, or nothing if it stands alone."""
    rules, players = hand.rules, len(hand.players)
    if not rules.can_seat(players):
        return ()
    sizes = planned_sizes(rules, players)[: max(hand.number, len(rules.hand_sizes(players)))]
    return sizes if sizes[hand.number - 1 : hand.number] == (hand.cards,) else ()


def caption(hand: Position) -> str:
    each, sizes = f"{counted(hand.cards, 'card')} each", scheduled_sizes(hand)
    if len(sizes) < 2:
        return each
    total = "" if hand.rules.lives or hand.rules.target else f" of {len(sizes)}"
    return f"Hand {hand.number}{total} · {each}"


def _opening(hand: Hand) -> Iterator[Step]:
    each, sizes = counted(hand.cards, "card"), scheduled_sizes(hand)
    if len(sizes) > 1:
        text = (
            f"A game is a run of hands, and the number of cards dealt changes as it goes: "
            f"{sizes_in_words(sizes)}. This is hand {hand.number}, so everyone gets {each}."
        )
        yield Step("schedule", 0, "Where we are in the game", text)
    text = f"{says(hand.dealer, 'deal')} {each} to each player, so there will be "
    text += f"{counted(hand.cards, 'trick')}."
    if hand.on_forehead:
        text += " This is a forehead hand: you see every card but your own."
    elif hand.rules.deck == "tarot" and (aside := len(hand.deck) - hand.cards * len(hand.players)):
        text += f" That leaves {counted(aside, 'card')}, put aside unseen."
    yield Step("deal", 0, "The deal", text)
    if hand.rules.deck != "tarot":
        title = f"{capital(hand.trump.plural)} are trump" if hand.trump else "No trump"
        yield Step("trump", 0, title, trump_in_words(hand))


def trump_in_words(hand: Position) -> str:
    if hand.rules.deck == "tarot":
        return "These cards have no suits and no trump. The highest card takes each trick."
    if hand.trump is None:
        why = "No card is turned up, so this" if hand.rules.turns_up(hand.number) else "This"
        return f"{why} hand has no trump. The highest card of the suit led takes each trick."
    power = f"Any {hand.trump.singular} beats any card of another suit."
    if hand.turn_up:
        turns = f"{says(hand.dealer, 'turn')} up the next card, {hand.turn_up.label}"
        return f"{turns}, so {hand.trump.plural} are trump for this hand. {power}"
    return f"Under these rules {hand.trump.plural} are trump in this hand. {power}"


def _move_steps(before: Hand, after: Hand) -> Iterator[Step]:
    name, move, count = str(before.to_act), after.moves[-1], len(after.moves)
    if before.is_bidding and name == before.dealer and before.rules.hooks(before.cards):
        yield Step("hook", count - 1, "The hook", hook_in_words(before))
    if isinstance(move, Card):
        title = f"Trick {len(before.tricks) + 1}"
        yield Step(f"card:{move.held}", count, title, move_in_words(after))
    else:
        yield Step(f"bid:{name}", count, f"{says(name, 'bid')} {move}", move_in_words(after))
    if len(after.tricks) > len(before.tricks):
        trick, number = after.tricks[-1], len(after.tricks)
        leads = "" if after.is_over else f" {says(trick.winner, 'lead')} next."
        title = f"Trick {number} goes to {whom(trick.winner)}"
        yield Step(f"trick:{number}", count, title, trick.reason + leads)


def hook_in_words(dealers_turn: Position) -> str:
    barred = dealers_turn.barred_bid
    if barred is not None:
        return str(dealers_turn.why_not(barred))
    return (
        f"The bids already total {sum(dealers_turn.bids.values())}, more than the "
        f"{counted(dealers_turn.cards, 'trick')} in this hand. So the hook bars nothing, and "
        f"{whom(dealers_turn.dealer)} may make any bid."
    )


def bids_in_words(hand: Position) -> str:
    return f"The bids total {sum(hand.bids.values())} for {counted(hand.cards, 'trick')}"


def move_in_words(after: Position) -> str:
    """The latest move, using only what the whole table knows."""
    if not after.played:
        return _bid_in_words(after)
    trick = after.current_trick
    trick = trick if trick and trick.cards else after.tricks[-1]
    name, card = list(trick.plays.items())[-1]
    text, rules = _card_in_words(trick, name, card), after.rules
    if len(after.played) == 1 and rules.first_lead == "dealer":
        text = f"The dealer leads first. {text}"
    if rules.must_beat and len(trick.cards) == 1:
        who = "They must also" if card.suit else "The others must"
        return f"{text} {who} beat the winning card if they can."
    if rules.must_beat and card != trick.winning_card and after.cards > 1:
        return f"{text} No card that {whom(name)} could play beats {trick.winning_card.label}."
    return text


def _card_in_words(trick: Trick, name: str, card: Card) -> str:
    label, led = trick.rules.label(card), trick.cards[0].suit
    if len(trick.cards) == 1:
        follow = f" The others must follow with a {led.singular} if they can." if led else ""
        return f"{says(name, 'lead')} {label}.{follow}"
    if led is None:
        return f"{says(name, 'play')} {label}."
    if card.suit == led:
        return f"{says(name, 'follow')} suit with {label}."
    void = f"{says(name, 'have')} no {led.plural}"
    if card.suit != trick.trump:
        return f"{void} and {verb(name, 'discard')} {label}, which cannot win."
    over = card == trick.winning_card and any(c.suit == card.suit for c in trick.cards[:-1])
    return f"{void} and {verb(name, 'overtrump' if over else 'trump')} with {label}."


def _bid_in_words(after: Position) -> str:
    name, bid = list(after.bids.items())[-1]
    promise = f"exactly {counted(bid, 'trick')}" if bid else "no tricks at all"
    text = f"{says(name, 'promise')} to take {promise}."
    if len(after.bids) == 1:
        return f"Bidding starts on the dealer’s left. {text}"
    if after.is_bidding:
        return f"{text} The bids so far total {sum(after.bids.values())}."
    spare = after.cards - sum(after.bids.values())
    outlook = "everyone could make their bid"
    if spare:
        outlook = f"someone will take too {'many' if spare > 0 else 'few'}"
    return f"{text} {bids_in_words(after)}, so {outlook}."


def scores_in_words(hand: Position) -> str:
    bids, won = hand.bids, hand.tricks_won
    missed = [name for name in hand.players if bids[name] != won[name]]
    who = f"{subjects(missed)} missed" if missed else "Nobody missed"
    return f"{scoring_rule(hand.rules.scoring)} {who}."


def scores_under(hand: Position, scoring: Scoring) -> dict[str, int]:
    bids = hand.bids
    return {name: scoring.score(bids[name], t, hand.cards) for name, t in hand.tricks_won.items()}


def score_changes(was: Mapping[str, int], now: Mapping[str, int]) -> str:
    """Empty if there are none."""
    return listed(
        f"{whom(name)} {verb(name, 'score')} {signed(score)} instead of {signed(was[name])}"
        for name, score in now.items()
        if score != was[name]
    )


def _comparison(hand: Hand, scoring: Scoring) -> str:
    effect = score_changes(hand.scores, scores_under(hand, scoring)) or "no score changes"
    return f"Some tables use “{scoring.name}” scoring. {scoring_rule(scoring)} Here {effect}."
