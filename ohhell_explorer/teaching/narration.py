"""Any hand as a list of steps in words, made from the engine's facts and reasons."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import (
    Message,
    lazy,
    listed,
    listed_players,
    ngettext,
    ngettext_for,
    sentences,
    tr,
    tr_for,
)

from .move_narration import move_in_words
from .rules.jokers import jokers_in_deck
from .rules.rule_card import sizes_in_words


@dataclass(frozen=True)
class Step:
    """`key` is "schedule", "deal", "trump", "bid:West", "hook", "card:AH", "trick:2", "scores"
    or "compare". `moves` is how many moves have been made when the step is on show."""

    key: str
    moves: int
    title: str  # a `Message`, as is the text: a page keeps its steps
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
        moves = len(hand.moves)
        steps.append(Step("scores", moves, lazy("The scores"), Message(scores_in_words, hand)))
        if compare:
            text = Message(_comparisons, hand, compare)
            steps.append(Step("compare", moves, lazy("Another way to score"), text))
    return tuple(steps)


def scheduled_sizes(hand: Position) -> tuple[int, ...]:
    """The schedule that this hand is part of, or nothing if it stands alone."""
    rules, players = hand.rules, len(hand.players)
    if not rules.can_seat(players):
        return ()
    sizes = planned_sizes(rules, players)[: max(hand.number, len(rules.hand_sizes(players)))]
    return sizes if sizes[hand.number - 1 : hand.number] == (hand.cards,) else ()


def caption(hand: Position) -> str:
    each = ngettext("{count} card each", "{count} cards each", hand.cards)
    sizes = scheduled_sizes(hand)
    if len(sizes) < 2:
        return each
    if hand.rules.lives or hand.rules.target:
        place = tr("Hand {number}", number=hand.number)
    else:
        place = tr("Hand {number} of {hands}", number=hand.number, hands=len(sizes))
    return listed([place, each], "dots")


def _opening(hand: Hand) -> Iterator[Step]:
    if len(scheduled_sizes(hand)) > 1:
        yield Step("schedule", 0, lazy("Where we are in the game"), Message(_schedule, hand))
    yield Step("deal", 0, lazy("The deal"), Message(_deal, hand))
    if hand.rules.deck != "tarot":
        title = lazy("{Spades} are trump", suit=hand.trump) if hand.trump else lazy("No trump")
        yield Step("trump", 0, title, Message(trump_in_words, hand))


def _schedule(hand: Hand) -> str:
    return sentences(
        tr(
            "A game is a run of hands, and the number of cards dealt changes as it goes: {sizes}.",
            sizes=sizes_in_words(scheduled_sizes(hand)),
        ),
        ngettext(
            "This is hand {number}, so everyone gets {count} card.",
            "This is hand {number}, so everyone gets {count} cards.",
            hand.cards,
            number=hand.number,
        ),
    )


def _deal(hand: Hand) -> str:
    text = ngettext_for(
        hand.dealer,
        (
            "You deal {count} card to each player, so there will be {count} [trick].",
            "You deal {count} cards to each player, so there will be {count} [tricks|trick].",
        ),
        (
            "{name} deals {count} card to each player, so there will be {count} [trick].",
            "{name} deals {count} cards to each player, so there will be {count} [tricks|trick].",
        ),
        hand.cards,
    )
    text = sentences(text, jokers_in_deck(hand.rules))
    if hand.on_forehead:
        return sentences(text, tr("This is a [forehead hand]: you see every card but your own."))
    if hand.rules.deck == "tarot" and (aside := len(hand.deck) - hand.cards * len(hand.players)):
        left = ngettext(
            "That leaves {count} card, put aside unseen.",
            "That leaves {count} cards, put aside unseen.",
            aside,
        )
        return sentences(text, left)
    return text


def trump_in_words(hand: Position) -> str:
    if hand.rules.deck == "tarot":
        return tr(
            "These cards have no [suits|suit] and no [trump]. The highest card takes each [trick]."
        )
    but = hand.rules.high_jokers > 0 and tr("But a high [joker] beats every other card.")
    if hand.trump is None:
        text = tr("This hand has no [trump].")
        if hand.turn_up:
            text = tr("{Card} is turned up, so this hand has no [trump].", card=hand.turn_up.label)
        elif hand.rules.turns_up(hand.number):
            text = tr("No card is turned up, so this hand has no [trump].")
        highest = tr("The highest card of the [suit] [led|lead] takes each [trick].")
        return sentences(text, highest, but)
    if hand.turn_up:
        text = tr_for(
            hand.dealer,
            "You turn up the next card, {card}, so {spades} are [trump] for this hand.",
            "{name} turns up the next card, {card}, so {spades} are [trump] for this hand.",
            card=hand.turn_up.label,
            suit=hand.trump,
        )
    else:
        text = tr("Under these rules {spades} are [trump] in this hand.", suit=hand.trump)
    return sentences(
        text, tr("Any {spade} beats any card of another [suit].", suit=hand.trump), but
    )


def _move_steps(before: Hand, after: Hand) -> Iterator[Step]:
    name, move, count = str(before.to_act), after.moves[-1], len(after.moves)
    if before.is_bidding and name == before.dealer and before.rules.hooks(before.cards):
        yield Step("hook", count - 1, lazy("The hook"), Message(hook_in_words, before))
    trick, text = len(before.tricks) + 1, Message(move_in_words, after)
    if isinstance(move, Card):
        yield Step(f"card:{move.held}", count, lazy("Trick {number}", number=trick), text)
    else:
        title = Message(tr_for, name, "You bid {bid}", "{name} bids {bid}", bid=move)
        if after.bids_are_hidden:
            title = Message(tr_for, name, "You choose a bid", "{name} chooses a bid")
        elif after.rules.bids_together:
            title = lazy("The bids are shown")
        yield Step(f"bid:{name}", count, title, text)
    if len(after.tricks) == trick:
        yield Step(f"trick:{trick}", count, Message(trick_title, after), Message(_trick, after))


def trick_title(after: Position) -> str:
    """Of the last finished trick."""
    return tr_for(
        after.tricks[-1].winner,
        "Trick {number} goes to you",
        "Trick {number} goes to {name}",
        number=len(after.tricks),
    )


def _trick(after: Hand) -> str:
    trick = after.tricks[-1]
    leads = not after.is_over and tr_for(
        trick.winner, "You [lead] next.", "{name} [leads|lead] next."
    )
    return sentences(trick.reason, leads)


def hook_in_words(dealers_turn: Position) -> str:
    barred = dealers_turn.barred_bid
    if barred is not None:
        return str(dealers_turn.why_not(barred))
    return sentences(
        ngettext(
            "The [bids|bid] already total {total}, more than the {count} [trick] in this hand.",
            "The [bids|bid] already total {total}, more than the {count} [tricks|trick] in this "
            "hand.",
            dealers_turn.cards,
            total=sum(dealers_turn.bids.values()),
        ),
        tr_for(
            dealers_turn.dealer,
            "So the [hook] bars nothing, and you may make any [bid].",
            "So the [hook] bars nothing, and {name} may make any [bid].",
        ),
    )


def scores_in_words(hand: Position) -> str:
    bids, won = hand.bids, hand.tricks_won
    missed = [name for name in hand.players if bids[name] != won[name]]
    if len(missed) > 1:
        who = tr("{Names} missed.", names=listed_players(missed))
    else:
        who = tr_for(missed[0], "You missed.", "{name} missed.") if missed else tr("Nobody missed.")
    return sentences(scoring_rule(hand.rules.scoring), who)


def scores_under(hand: Position, scoring: Scoring) -> dict[str, int]:
    bids = hand.bids
    return {name: scoring.score(bids[name], t, hand.cards) for name, t in hand.tricks_won.items()}


def changed_scores(was: Mapping[str, int], now: Mapping[str, int]) -> list[str]:
    """A sentence for each player whose score differs."""
    return [
        tr_for(
            name,
            "You score {score} instead of {was}.",
            "{name} scores {score} instead of {was}.",
            score=score,
            was=was[name],
        )
        for name, score in now.items()
        if score != was[name]
    ]


def _comparisons(hand: Hand, schemes: Sequence[Scoring]) -> str:
    return sentences(*(_comparison(hand, scoring) for scoring in schemes))


def _comparison(hand: Hand, scoring: Scoring) -> str:
    was, now = hand.scores, scores_under(hand, scoring)
    here = tr("Here no score changes.")
    if first := next((name for name in now if now[name] != was[name]), None):
        here = tr_for(
            first,
            "Here you score {score} instead of {was}.",
            "Here {name} scores {score} instead of {was}.",
            score=now[first],
            was=was[first],
        )
    opening = tr("Some tables use “{scheme}” scoring.", scheme=scoring.name)
    return sentences(opening, scoring_rule(scoring), here, *changed_scores(was, now)[1:])
