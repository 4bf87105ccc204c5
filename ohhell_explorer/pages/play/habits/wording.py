"""Habits, losses and trends in plain words."""

from collections.abc import Sequence
from datetime import date

from ohhell_explorer.analysis.coach.habits import FEWEST_FOR_TREND, Habit, Trend
from ohhell_explorer.analysis.coach.mistakes import BID_HIGH, BID_LOW, BIDS, Findings
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, Position
from ohhell_explorer.engine.words import counted
from ohhell_explorer.teaching.coaching import points
from ohhell_explorer.teaching.play.history import MAX_GAMES, PastGame

LIMIT = f"This browser keeps your latest {MAX_GAMES} games, or fewer if they are very long."
FULL = (
    "Your history is full: the next game that you finish will displace the oldest. "
    "Download it under “Your habits” to keep them all."
)

# For each kind of mistake: the claim, and what to do about it.
HABITS = {
    BID_HIGH: (
        "You bid too high in {slips} of {hands} hands",
        "Count only the cards that should win, and leave out the doubtful ones.",
    ),
    BID_LOW: (
        "You bid too low in {slips} of {hands} hands",
        "Count the high cards and trumps that will win whether you like it or not.",
    ),
    "grab": (
        "You went for a trick that was better lost, in {slips} of {chances} chances",
        "Ask first whether you want this trick. If not, duck it or get off lead.",
    ),
    "hoard": (
        "You kept a dangerous card too long, in {slips} of {chances} chances",
        "Get rid of high cards while it is safe, and keep low ones to lose with later.",
    ),
    "pass": (
        "You let a trick go that you needed, in {slips} of {chances} chances",
        "While you are short of your bid, cash a winner or trump in.",
    ),
    "waste": (
        "You spent a strong card too soon, in {slips} of {chances} chances",
        "Win as cheaply as you can, and save the sure trick for later.",
    ),
}


def claim(habit: Habit, just_played: Sequence[Findings] | None) -> str:
    scope = "" if just_played else " of your last game"
    if habit.games > 1:
        scope = f" over your last {habit.games} games"
    if habit.games > 1 and just_played:
        now = sum(slip.kind == habit.kind for hand in just_played for slip in hand.slips)
        scope += f" ({now or 'none'} in this one)"
    return f"{HABITS[habit.kind][0].format(**vars(habit))}{scope}."


def no_habit(hands: Sequence[Findings]) -> str:
    if not any(hand.slips for hand in hands):
        return "No decision clearly cost points."
    high, low = (sum(slip.kind == kind for hand in hands for slip in hand.slips) for kind in BIDS)
    bids = f" Of {counted(len(hands), 'bid')}, {high} went too high and {low} too low."
    return f"No habit stands out yet.{bids if high or low else ''}"


def losses(hands: Sequence[Findings]) -> tuple[float, float]:
    """In bidding, and in play."""
    slips = [slip for hand in hands for slip in hand.slips]
    bidding = sum(slip.loss for slip in slips if slip.kind in BIDS)
    return bidding, sum(slip.loss for slip in slips if slip.kind not in BIDS)


def losses_in_words(hands: Sequence[Findings], where: str = "") -> str:
    if not any(hand.slips for hand in hands):
        return ""
    digits = 2 if any(0 < loss < 0.1 for loss in losses(hands)) else 1
    bidding, play = (points(loss, digits) if loss else "none" for loss in losses(hands))
    return f"Points lost{where}: {bidding} in bidding, {play} in play."


def trend_in_words(trend: Trend) -> str:
    finding = "No clear change yet"
    if trend.is_clear:
        finding = "You are improving" if trend.after < trend.before else "You are losing more"
    return (
        f"{finding}: mistakes cost {points(trend.after)} points a hand in your last {trend.games} "
        f"games, and {points(trend.before)} in the first {trend.games}."
    )


def too_few(games: int) -> str:
    more = counted(FEWEST_FOR_TREND - games, "more game")
    return f"Finish {more} with these rules and this many players to see your trend."


def puzzles_left(count: int) -> str:
    if not count:
        return "You have no mistake left to practise."
    if count == 1:
        return "One mistake comes back as a puzzle, until you get it right."
    return f"{count} mistakes come back as puzzles, until you get them right."


def day(game: PastGame) -> str:
    ended = date.fromtimestamp(game.ended / 1000)
    return f"{ended.day} {ended:%b %Y}"


def made_room(gone: Sequence[PastGame]) -> str:
    which = "the oldest game was" if len(gone) == 1 else f"the {len(gone)} oldest games were"
    return f"Your history was full, so {which} dropped, from {day(gone[0])}."


def named(position: Position, move: Move) -> str:
    return position.rules.label(move) if isinstance(move, Card) else f"a bid of {move}"
