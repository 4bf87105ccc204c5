"""What a puzzle tells its author. `target` is the tricks to end with, or None before the bid."""

from collections.abc import Sequence

from ohhell_explorer.i18n import (
    listed,
    ngettext_for,
    sentences,
    tr,
    tr_for,
)


def caption(seat: str, target: int | None) -> str:
    if target is None:
        return tr_for(seat, "You to make a bid", "{name} to make a bid")
    return ngettext_for(
        seat,
        ("You to end with exactly {count} trick", "You to end with exactly {count} tricks"),
        (
            "{name} to end with exactly {count} trick",
            "{name} to end with exactly {count} tricks",
        ),
        target,
    )


def why_unsolvable(seat: str, target: int | None, forced: Sequence[int]) -> str:
    if target is None:
        stopped = tr_for(
            seat,
            "This puzzle cannot be solved: the others can stop you from being sure to make a bid.",
            "This puzzle cannot be solved: the others can stop {name} from being sure to make "
            "a bid.",
        )
    else:
        stopped = ngettext_for(
            seat,
            (
                "This puzzle cannot be solved: the others can stop you from being sure to end "
                "with exactly {count} trick.",
                "This puzzle cannot be solved: the others can stop you from being sure to end "
                "with exactly {count} tricks.",
            ),
            (
                "This puzzle cannot be solved: the others can stop {name} from being sure to "
                "end with exactly {count} trick.",
                "This puzzle cannot be solved: the others can stop {name} from being sure to "
                "end with exactly {count} tricks.",
            ),
            target,
        )
    if forced:
        return sentences(
            stopped, tr("Only {tricks} can be forced from here.", tricks=listed(forced, "or"))
        )
    return sentences(stopped, tr("No number of tricks can be forced from here."))


def still_sure(seat: str, move: str | int, target: int) -> str:
    """`move` is a bid, or a card's label."""
    if isinstance(move, int):
        return ngettext_for(
            seat,
            (
                "After a bid of {bid}, you can end with exactly {count} trick whatever the others "
                "play.",
                "After a bid of {bid}, you can end with exactly {count} tricks whatever the "
                "others play.",
            ),
            (
                "After a bid of {bid}, {name} can end with exactly {count} trick whatever the "
                "others play.",
                "After a bid of {bid}, {name} can end with exactly {count} tricks whatever the "
                "others play.",
            ),
            target,
            bid=move,
        )
    return ngettext_for(
        seat,
        (
            "After {card}, you can end with exactly {count} trick whatever the others play.",
            "After {card}, you can end with exactly {count} tricks whatever the others play.",
        ),
        (
            "After {card}, {name} can end with exactly {count} trick whatever the others play.",
            "After {card}, {name} can end with exactly {count} tricks whatever the others play.",
        ),
        target,
        card=move,
    )


def no_longer_sure(seat: str, move: str | int, target: int) -> str:
    """`move` is a bid, or a card's label."""
    if isinstance(move, int):
        return ngettext_for(
            seat,
            (
                "After a bid of {bid}, you cannot be sure to end with exactly {count} trick.",
                "After a bid of {bid}, you cannot be sure to end with exactly {count} tricks.",
            ),
            (
                "After a bid of {bid}, {name} cannot be sure to end with exactly {count} trick.",
                "After a bid of {bid}, {name} cannot be sure to end with exactly {count} tricks.",
            ),
            target,
            bid=move,
        )
    return ngettext_for(
        seat,
        (
            "After {card}, you cannot be sure to end with exactly {count} trick.",
            "After {card}, you cannot be sure to end with exactly {count} tricks.",
        ),
        (
            "After {card}, {name} cannot be sure to end with exactly {count} trick.",
            "After {card}, {name} cannot be sure to end with exactly {count} tricks.",
        ),
        target,
        card=move,
    )
