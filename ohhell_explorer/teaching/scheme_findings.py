"""The sentence above each chart of scoring schemes. A gap within the noise is not claimed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.entrants import SLIPS
from ohhell_explorer.engine.game_end import leading_sides, sides
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.words import capital, counted, listed, signed, whom

from .rules.rule_card import title_of

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment
    from ohhell_explorer.analysis.simulation.scheme_effects import Spread, Upsets

Figures = Mapping[str, Estimate]  # by the name of the scheme


def with_margin(share: Estimate) -> tuple[str, str]:
    return f"{share.value:.1%}", f"± {100 * share.margin:.1f}"


def decimal(value: float) -> str:
    return f"{round(value, 1) + 0.0:,.1f}".replace("-", "−")


def payoffs(scoring: Scoring, cards: int) -> list[list[int]]:
    """A row for each bid, and a column for each number of tricks."""
    counts = range(cards + 1)
    return [[scoring.score(bid, tricks, cards) for tricks in counts] for bid in counts]


def _span(scores: Sequence[int]) -> str:
    low, high = min(scores), max(scores)
    return signed(low) if low == high else f"{signed(low)} to {signed(high)}"


def payoff_finding(name: str, table: Sequence[Sequence[int]]) -> str:
    made = [row[bid] for bid, row in enumerate(table)]
    missed = [s for bid, row in enumerate(table) for took, s in enumerate(row) if took != bid]
    return f"Under {name}, a made bid scores {_span(made)} and a miss {_span(missed)}."


def payoffs_finding(schemes: Mapping[str, Scoring], cards: int) -> str:
    tables = {name: payoffs(scheme, cards) for name, scheme in schemes.items()}
    if len(tables) <= 3:
        return "\n".join(payoff_finding(name, table) for name, table in tables.items())
    gaps = {name: max(map(max, table)) - min(map(min, table)) for name, table in tables.items()}
    ends = (
        f"{gap} under {listed(name for name in gaps if gaps[name] == gap)}"
        for gap in sorted({min(gaps.values()), max(gaps.values())})
    )
    return (
        f"With {counted(cards, 'card')} each, the gap between the best score and the worst is "
        f"{', and as much as '.join(ends)}."
    )


def hand_five_finding(hand: Hand, scores: Mapping[str, Sequence[int]]) -> str:
    by_seat = dict(zip(hand.players, zip(*scores.values(), strict=True), strict=True))
    differ = [player for player, each in by_seat.items() if len(set(each)) > 1]
    if not differ:
        return "Hand five scores the same under these schemes."
    if len(differ) == 1:
        each = zip(scores, by_seat[differ[0]], strict=True)
        points = listed(f"{signed(score)} under {name}" for name, score in each)
        return f"In hand five the scheme matters only to {whom(differ[0])}: {points}."
    gaps = listed(f"{max(each) - min(each)} under {name}" for name, each in scores.items())
    return f"In hand five the gap between the best score and the worst is {gaps}."


def upsets_finding(played_for: str, first: str, upsets: Mapping[str, Upsets]) -> str:
    aim = "" if played_for == first else f" The bots played for {played_for}."
    if not any(share.value for upset in upsets.values() for share in upset):
        return f"Going from {first} to {listed(upsets, 'or')} changed the result of no game.{aim}"
    (name, upset), *rest = upsets.items()
    shares = [f"{upset.new_winner.value:.1%} of games get a new winner under {name}"]
    shares += [f"{upset.new_winner.value:.1%} under {name}" for name, upset in rest]
    return f"{'Compared with' if aim else 'Rescored from'} {first}, {listed(shares)}.{aim}"


def spread_finding(spreads: Mapping[str, Spread]) -> str:
    ranges = (f"{_span(spread.percentiles)} under {name}" for name, spread in spreads.items())
    return f"Nine in ten final totals are {listed(ranges)}."


def race_finding(name: str, rules: Rules, players: Sequence[str], totals: Sequence[int]) -> str:
    leading = leading_sides(rules, totals)
    points = signed(sum(totals[seat] for seat in leading[0]))
    names = [" with ".join(players[seat] for seat in side) for side in leading]
    if len(names) > 1:
        return f"Under {name}, {listed(names)} tie on {points}."
    *_, second, _ = sorted(sum(totals[seat] for seat in side) for side in sides(rules, len(totals)))
    return f"Under {name}, {names[0]} wins, {points} to {signed(second)}."


def standouts(figures: Figures, lowest: bool = False) -> list[str]:
    """The schemes that no other clearly beats. Empty if that is all of them."""

    def beaten(figure: Estimate) -> bool:
        rivals = figures.values()
        return any(figure.clearly_above(r) if lowest else r.clearly_above(figure) for r in rivals)

    best = [name for name, figure in figures.items() if not beaten(figure)]
    return best if len(best) < len(figures) else []


def share_finding(what: str, figures: Figures) -> str:
    """`what` is a clause such as "the better player wins"."""
    values = {name: figure.value for name, figure in figures.items()}
    apart = [(a, b) for a in figures for b in figures if figures[a].clearly_above(figures[b])]
    if not apart:
        low, high = f"{min(values.values()):.1%}", f"{max(values.values()):.1%}"
        span = low if low == high else f"{low} to {high}"
        return f"{capital(what)} {span} of the time. The schemes are too close to call."
    more, less = max(apart, key=lambda pair: values[pair[0]] - values[pair[1]])
    return (
        f"{capital(what)} more often under {more} ({values[more]:.1%}) "
        f"than under {less} ({values[less]:.1%})."
    )


def habits_finding(habits: Mapping[str, Figures]) -> str:
    """`habits` is keyed by a clause such as "the bots bid zero". The widest clear gap is told."""

    def gap(habit: str) -> float:
        values = [figure.value for figure in habits[habit].values()]
        return max(values) - min(values)

    clear = [habit for habit, figures in habits.items() if standouts(figures)]
    if not clear:
        return "The bots bid much the same under each scheme: any gap is within the noise."
    widest = max(clear, key=gap)
    return share_finding(widest, habits[widest])


def _dearest(costs: Mapping[str, Mapping[int, Estimate]]) -> dict[str, tuple[int, float]]:
    """For each scheme with a clear cost, the hand size at which it was largest, and the cost."""
    found = {}
    for name, by_size in costs.items():
        clear = {cards: cost.value for cards, cost in by_size.items() if cost.clearly_above(0)}
        if clear:
            found[name] = max(clear.items(), key=lambda item: item[1])
    return found


def hook_points_finding(costs: Mapping[str, Mapping[int, Estimate]]) -> str:
    dearest = _dearest(costs)
    if not dearest:
        return "In these games the hook has no clear cost to the dealer in points."
    each = listed(f"{decimal(cost)} under {name}" for name, (_, cost) in dearest.items())
    unclear = [name for name in costs if name not in dearest]
    rest = f" Under {listed(unclear)} there is no clear cost." if unclear else ""
    cards, _ = next(iter(dearest.values()))
    by_size = ({str(size): cost for size, cost in costs[name].items()} for name in dearest)
    if all(standouts(each) == [str(cards)] for each in by_size):
        return f"The hook costs most in {cards}-card hands: in points, {each}.{rest}"
    return f"In points a hand, the hook costs the dealer up to {each}.{rest}"


def hook_made_finding(costs: Mapping[str, Mapping[int, Estimate]]) -> str:
    dearest = _dearest(costs)
    if not dearest:
        return "In these games the hook does not clearly make the dealer miss more often."
    name, (cards, cost) = max(dearest.items(), key=lambda item: item[1][1])
    return (
        f"In {cards}-card hands under {name}, the hook makes the dealer miss "
        f"{100 * cost:.0f} more bids in every 100."
    )


def provenance(experiment: Experiment) -> str:
    line_up = experiment.line_up
    game = "your house rules" if line_up.rules.name == "house-rules" else title_of(line_up.rules)
    bots = f"{line_up.players} steady bots"
    if "uneven" in experiment.kinds:
        bots += (
            f"; for skill, 1 steady bot and {line_up.players - 1} casual "
            f"(making {SLIPS['casual']:.0%} of their moves at random)"
        )
    return (
        f"From {experiment.count:,} games of {line_up.rules.title or game}, seed {line_up.seed}, "
        f"played by {bots}. Error bars and ± are 95% intervals."
    )


def lengths_note(experiment: Experiment) -> str:
    """With lives a scheme also sets a game's length, and skill tells in a longer game."""
    if "adapted" not in experiment.kinds:
        return ""
    hands = [round(games.lengths.mean()) for games in experiment.games("adapted")]
    if len(set(hands)) == 1:
        return ""
    each = (f"{n} under {name}" for n, name in zip(hands, experiment.line_up.names, strict=True))
    return (
        f"The scheme also sets a game’s length: in hands, about {listed(each)}. "
        "A longer game gives skill more time to tell."
    )
