"""A worksheet from a seed, with its answers from the engine."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    listed,
    ngettext,
    sentences,
    tr,
)
from ohhell_explorer.teaching.narration import hook_in_words

_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo")


@dataclass(frozen=True)
class WorksheetTask:
    question: str
    answer: str
    cards: dict[Card, str] = field(default_factory=dict)  # to be pictured, each with its caption


def worksheet(rules: Rules, players: int, seed: int) -> list[WorksheetTask]:
    """Only as many tasks as fit one page."""
    hands = _random_hands(rules, players, seed)

    def one_where(shows: Callable[[Hand], bool]) -> Hand:
        """Some rules cannot show everything, and then any hand will do."""
        return next(filter(shows, islice(hands, 40)), None) or next(hands)

    last = _has_joker if rules.has_jokers else lambda _: True
    kinds = (lambda _: True, _wrong_suit_loses, _is_trumped, last)
    tasks = [_who_takes_it(one_where(kind)) for kind in kinds]
    if rules.deck != "tarot":
        follows = _second_must_beat if rules.must_beat else _second_follows
        kinds_of_turn = (follows, _second_is_void)
        tasks += [_what_may_be_played(one_where(kind)) for kind in kinds_of_turn]
    tasks += [_barred(hand) for hand in (next(hands), next(hands)) if rules.hooks(hand.cards)]
    return [*tasks, _score(next(hands), made=True), _score(next(hands), made=False)]


def _random_hands(rules: Rules, players: int, seed: int) -> Iterator[Hand]:
    chance = random.Random(seed)
    most = min(5, rules.go_round(players))
    while True:
        cards, number = chance.randint(min(3, most), most), chance.randint(1, 5)
        hand = Hand.deal(_NAMES[:players], cards, None, chance.getrandbits(32), rules, number)
        while not hand.is_over:
            # Low bids, so that the hook usually has something to bar.
            hand = hand.move(chance.choice(hand.legal_moves[: 2 if hand.is_bidding else None]))
        yield hand


def _wrong_suit_loses(hand: Hand) -> bool:
    trick = hand.tricks[0]
    highest = max(card.rank for card in trick.cards)
    return highest > trick.winning_card.rank and not _is_trumped(hand)


def _is_trumped(hand: Hand) -> bool:
    return hand.tricks[0].winning_card.suit not in (None, hand.tricks[0].suit_led)


def _has_joker(hand: Hand) -> bool:
    return any(card.is_joker for card in hand.tricks[0].cards)


def _following(hand: Hand) -> set[Card]:
    """The second player's cards of the suit that the first card sets, if it sets one."""
    held = hand.at(0).holdings[hand.tricks[0].players[1]]
    return {card for card in held if card.suit and card.suit == hand.played[0].suit}


def _second_follows(hand: Hand) -> bool:
    return bool(_following(hand))


def _second_is_void(hand: Hand) -> bool:
    return not hand.played[0].is_joker and not _following(hand)


def _second_must_beat(hand: Hand) -> bool:
    return not _following(hand) <= set(hand.at(len(hand.players) + 1).legal_cards)


def _trump(hand: Hand) -> str:
    if hand.rules.deck == "tarot":
        return ""
    return tr("{Spades} are trump.", suit=hand.trump) if hand.trump else tr("There is no trump.")


def _cards_each(hand: Hand) -> str:
    return ngettext("There is {count} card each.", "There are {count} cards each.", hand.cards)


def _who_takes_it(hand: Hand) -> WorksheetTask:
    trick = hand.tricks[0]
    question = sentences(_trump(hand), tr("{name} leads. Who takes the trick?", name=trick.leader))
    return WorksheetTask(question, trick.reason, {card: name for name, card in trick.plays.items()})


def _what_may_be_played(hand: Hand) -> WorksheetTask:
    now = hand.at(len(hand.players) + 1)
    holding = arranged(now.holdings[str(now.to_act)])
    circle = tr(
        "{Card} is led. Circle each card that {name} may play.",
        card=now.played[0].label,
        name=now.to_act,
    )
    question = sentences(_trump(hand), circle)
    barred = [card for card in holding if card not in now.legal_cards]
    why = now.why_not(barred[0]) if barred else tr("Every one of them is allowed.")
    answer = sentences(
        tr("{Cards}.", cards=listed(card.label for card in arranged(now.legal_cards))), why
    )
    return WorksheetTask(question, answer, dict.fromkeys(holding, ""))


def _barred(hand: Hand) -> WorksheetTask:
    now = hand.at(len(hand.players) - 1)
    question = sentences(
        _cards_each(hand),
        tr(
            "The bidding so far is {bids}. Which bid, if any, is barred for {name}, the dealer?",
            bids=listed(now.bids.values()),
            name=hand.dealer,
        ),
    )
    return WorksheetTask(question, hook_in_words(now))


def _score(hand: Hand, made: bool) -> WorksheetTask:
    name, won = max(hand.tricks_won.items(), key=lambda item: item[1])
    bid = won if made else won - 1
    question = sentences(
        _cards_each(hand),
        ngettext(
            "{name} bids {bid} and takes {count} trick. What does {name} score?",
            "{name} bids {bid} and takes {count} tricks. What does {name} score?",
            won,
            name=name,
            bid=bid,
        ),
    )
    return WorksheetTask(question, hand.rules.scoring.reason(name, bid, won, hand.cards))
