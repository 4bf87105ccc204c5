"""Questions about how many cards are dealt in each hand of a game."""

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    Message,
    lazy,
    ngettext,
)

from .answers import PLAYERS
from .base import ScheduleBoard, ScoreBoard
from .quiz import Quiz, board_quiz


def cards_in_hand(rules: Rules, hand: int) -> Quiz:
    """How many cards each of four players gets in this hand of the schedule."""
    sizes = rules.hand_sizes(len(PLAYERS))
    right, last = sizes[hand - 1], sizes[hand - 2]

    def reason(size: int) -> str:
        if size == right and right > last:
            return ngettext(
                "Hand {number} has {count} card each: the game is on the way back up.",
                "Hand {number} has {count} cards each: the game is on the way back up.",
                right,
                number=hand,
            )
        if size == right:
            return ngettext(
                "Hand {number} has {count} card each: the game is still on the way down.",
                "Hand {number} has {count} cards each: the game is still on the way down.",
                right,
                number=hand,
            )
        if right > last:
            return ngettext(
                "Hand {number} had {count} card, and the game is on the way back up, by ones.",
                "Hand {number} had {count} cards, and the game is on the way back up, by ones.",
                last,
                number=hand - 1,
            )
        return ngettext(
            "Hand {number} had {count} card, and the game is still on the way down, by ones.",
            "Hand {number} had {count} cards, and the game is still on the way down, by ones.",
            last,
            number=hand - 1,
        )

    others = [n for n in range(3, len(sizes) + 1) if n != hand]
    return board_quiz(
        rules,
        board=ScheduleBoard(sizes[: hand - 1]),
        board_after=ScheduleBoard(sizes, hand),
        task=lazy("How many cards each in hand {number}?", number=hand),
        hints=(
            lazy(
                "The hands go down by one card to 1, then up by one card to {most}.", most=sizes[-1]
            ),
        ),
        reasons={str(size): Message(reason, size) for size in range(1, max(sizes) + 1)},
        right=str(right),
        another=lambda rng: cards_in_hand(rules, rng.choice(others)),
    )


def opening_size(rules: Rules, players: int) -> Quiz:
    """How many cards each in the first hand, where that depends on the number of players."""
    deck, right = len(rules.full_deck(players)), rules.hand_sizes(players)[0]

    def reason(size: int) -> str:
        dealt = players * size
        figures = {"players": players, "size": size, "deck": deck, "spare": deck - dealt}
        if size == right:
            return ngettext(
                "{players} × {size} is {count} card, which leaves {spare} of the {deck} out of "
                "play.",
                "{players} × {size} is {count} cards, which leaves {spare} of the {deck} out of "
                "play.",
                dealt,
                **figures,
            )
        if size < right:
            return ngettext(
                "{players} × {size} is {count} card. There are enough to go round again.",
                "{players} × {size} is {count} cards. There are enough to go round again.",
                dealt,
                **figures,
            )
        if dealt > deck:
            return ngettext(
                "{players} × {size} is {count} card, and there are only {deck}.",
                "{players} × {size} is {count} cards, and there are only {deck}.",
                dealt,
                **figures,
            )
        return ngettext(
            "The first hand is never more than {count} card, even with some to spare.",
            "The first hand is never more than {count} cards, even with some to spare.",
            right,
        )

    def hint() -> str:
        if deck // players > right:
            return ngettext(
                "There are cards to spare, but no hand is bigger than {count} card.",
                "There are cards to spare, but no hand is bigger than {count} cards.",
                right,
            )
        return ngettext(
            "How many times can the deck of {deck} go round {count} player?",
            "How many times can the deck of {deck} go round {count} players?",
            players,
            deck=deck,
        )

    def sheet(asked: int | None) -> ScoreBoard:
        rows = [(n, asked if n == players else rules.hand_sizes(n)[0]) for n in rules.table_sizes]
        return ScoreBoard((lazy("Players"), lazy("Cards each at first")), rows)

    others = [size for size in rules.table_sizes if size != players]
    return board_quiz(
        rules,
        board=sheet(None),
        board_after=sheet(right),
        task=Message(
            ngettext,
            "How many cards each to start with, for {count} player?",
            "How many cards each to start with, for {count} players?",
            players,
        ),
        hints=(Message(hint),),
        reasons={str(n): Message(reason, n) for n in range(max(1, right - 2), right + 3)},
        right=str(right),
        another=lambda rng: opening_size(rules, rng.choice(others)),
    )
