"""How long a game takes at a real table. These are assumptions, not measurements. No NumPy."""

from numbers import Real

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.game_end import Each, extra_hands, planned_sizes
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import number, tr

MIN_PACE, USUAL_PACE, MAX_PACE = 0.5, 4.0, 30.0  # seconds to play a card
HAND_SECONDS = 45  # to shuffle, pick up the cards and write the scores
DEALING_SECONDS = 0.5  # for each card
CARDS_TO_A_BID = 2
BIDS_TOGETHER = 2  # a round of bids made together takes as long as this many in turn


def check_pace(pace: object) -> float:
    if pace is None:
        return USUAL_PACE
    if isinstance(pace, Real) and not isinstance(pace, bool):
        seconds: Each = pace
        if MIN_PACE <= seconds <= MAX_PACE:
            return float(seconds)
    raise OhHellError(
        tr(
            "The pace is the seconds that it takes to play a card, from {low} to {high}, "
            "not {value}.",
            low=number(MIN_PACE, 1),
            high=number(MAX_PACE, 0),
            value=quoted(pace),
        )
    )


def minutes(rules: Rules, players: int, hands: Each, cards: Each, pace: float) -> Each:
    """For a game of so many hands, in which each player has so many cards in all."""
    bids = BIDS_TOGETHER if rules.bids_together else players
    each_hand = HAND_SECONDS + bids * CARDS_TO_A_BID * pace
    return (hands * each_hand + cards * players * (DEALING_SECONDS + pace)) / 60


def planned_minutes(rules: Rules, players: int, pace: float = USUAL_PACE) -> float:
    """If no total ends the game early, and no tie makes it longer."""
    sizes = planned_sizes(rules, players)
    return float(minutes(rules, players, len(sizes), sum(sizes), pace))


def has_fixed_length(rules: Rules) -> bool:
    return rules.lives is None and rules.target is None and not extra_hands(rules)
