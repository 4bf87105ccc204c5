"""Habits, losses and trends in plain words."""

from collections.abc import Sequence
from datetime import date

from ohhell_explorer.analysis.coach.habits import FEWEST_FOR_TREND, Habit, Trend
from ohhell_explorer.analysis.coach.mistakes import BID_HIGH, BID_LOW, BIDS, Findings
from ohhell_explorer.i18n import lazy, ngettext, number, sentences, short_date, tr
from ohhell_explorer.teaching.play.history import MAX_GAMES, PastGame

LIMIT = lazy(
    "This browser keeps your latest {most} games, or fewer if they are very long.", most=MAX_GAMES
)
FULL = lazy(
    "Your history is full: the next game that you finish will displace the oldest. "
    "Download it under “Your habits” to keep them all."
)
# What to do about each.
HABITS = {
    BID_HIGH: lazy("Count only the cards that should win, and leave out the doubtful ones."),
    BID_LOW: lazy("Count the high cards and trumps that will win whether you like it or not."),
    "grab": lazy("Ask first whether you want this trick. If not, duck it or get off lead."),
    "hoard": lazy("Get rid of high cards while it is safe, and keep low ones to lose with later."),
    "pass": lazy("While you are short of your bid, cash a winner or trump in."),
    "waste": lazy("Win as cheaply as you can, and save the sure trick for later."),
}


def claim(habit: Habit, just_played: Sequence[Findings] | None) -> str:
    if habit.games == 1:
        return sentences(_habit(habit), not just_played and tr("That was in your last game."))
    if not just_played:
        return _habit(habit)
    now = _count(habit.kind, just_played)
    return sentences(_habit(habit), tr("In this one: {slips}.", slips=now or tr("none")))


def _habit(habit: Habit) -> str:
    counts = {"slips": habit.slips, "hands": habit.hands, "chances": habit.chances}
    return {
        BID_HIGH: ngettext(
            "You bid too high in {slips} of {hands} hands.",
            "You bid too high in {slips} of {hands} hands over your last {count} games.",
            habit.games,
            **counts,
        ),
        BID_LOW: ngettext(
            "You bid too low in {slips} of {hands} hands.",
            "You bid too low in {slips} of {hands} hands over your last {count} games.",
            habit.games,
            **counts,
        ),
        "grab": ngettext(
            "You went for a trick that was better lost, in {slips} of {chances} chances.",
            "You went for a trick that was better lost, in {slips} of {chances} chances "
            "over your last {count} games.",
            habit.games,
            **counts,
        ),
        "hoard": ngettext(
            "You kept a dangerous card too long, in {slips} of {chances} chances.",
            "You kept a dangerous card too long, in {slips} of {chances} chances "
            "over your last {count} games.",
            habit.games,
            **counts,
        ),
        "pass": ngettext(
            "You let a trick go that you needed, in {slips} of {chances} chances.",
            "You let a trick go that you needed, in {slips} of {chances} chances "
            "over your last {count} games.",
            habit.games,
            **counts,
        ),
        "waste": ngettext(
            "You spent a strong card too soon, in {slips} of {chances} chances.",
            "You spent a strong card too soon, in {slips} of {chances} chances "
            "over your last {count} games.",
            habit.games,
            **counts,
        ),
    }[habit.kind]


def _count(kind: str, hands: Sequence[Findings]) -> int:
    return sum(slip.kind == kind for hand in hands for slip in hand.slips)


def no_habit(hands: Sequence[Findings]) -> str:
    if not any(hand.slips for hand in hands):
        return tr("No decision clearly cost points.")
    high, low = _count(BID_HIGH, hands), _count(BID_LOW, hands)
    bids = ngettext(
        "Of {count} bid, {high} went too high and {low} too low.",
        "Of {count} bids, {high} went too high and {low} too low.",
        len(hands),
        high=high,
        low=low,
    )
    return sentences(tr("No habit stands out yet."), bids if high or low else None)


def losses(hands: Sequence[Findings]) -> tuple[float, float]:
    """In bidding, and in play."""
    slips = [slip for hand in hands for slip in hand.slips]
    bidding = sum(slip.loss for slip in slips if slip.kind in BIDS)
    return bidding, sum(slip.loss for slip in slips if slip.kind not in BIDS)


def losses_in_words(hands: Sequence[Findings], games: int | None) -> str:
    """`games` is how many the hands come from, or None for the game on show."""
    if not any(hand.slips for hand in hands):
        return ""
    digits = 2 if any(0 < loss < 0.1 for loss in losses(hands)) else 1
    bidding, play = (number(loss, digits) if loss else tr("none") for loss in losses(hands))
    if games is None:
        return tr("Points lost: {bidding} in bidding, {play} in play.", bidding=bidding, play=play)
    return ngettext(
        "Points lost in your last game: {bidding} in bidding, {play} in play.",
        "Points lost in your last {count} games with these rules: "
        "{bidding} in bidding, {play} in play.",
        games,
        bidding=bidding,
        play=play,
    )


def trend_in_words(trend: Trend) -> str:
    facts = {
        "after": number(trend.after, 1),
        "before": number(trend.before, 1),
        "games": trend.games,
    }
    if not trend.is_clear:
        return tr(
            "No clear change yet: mistakes cost {after} points a hand in your last {games} games, "
            "and {before} in the first {games}.",
            **facts,
        )
    if trend.after < trend.before:
        return tr(
            "You are improving: mistakes cost {after} points a hand in your last {games} games, "
            "and {before} in the first {games}.",
            **facts,
        )
    return tr(
        "You are losing more: mistakes cost {after} points a hand in your last {games} games, "
        "and {before} in the first {games}.",
        **facts,
    )


def too_few(games: int) -> str:
    return ngettext(
        "Finish {count} more game with these rules and this many players to see your trend.",
        "Finish {count} more games with these rules and this many players to see your trend.",
        FEWEST_FOR_TREND - games,
    )


def puzzles_left(count: int) -> str:
    if not count:
        return tr("You have no mistake left to practise.")
    return ngettext(
        "One mistake comes back as a puzzle, until you get it right.",
        "{count} mistakes come back as puzzles, until you get them right.",
        count,
    )


def day(game: PastGame) -> str:
    return short_date(date.fromtimestamp(game.ended / 1000))


def made_room(gone: Sequence[PastGame]) -> str:
    return ngettext(
        "Your history was full, so the oldest game was dropped, from {day}.",
        "Your history was full, so the {count} oldest games were dropped, from {day}.",
        len(gone),
        day=day(gone[0]),
    )
