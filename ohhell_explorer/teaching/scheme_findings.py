"""The sentence above each chart of scoring schemes. A gap within the noise is not claimed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import comb
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.entrants import SLIPS
from ohhell_explorer.engine.game_end import leading_sides, sides
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import (
    listed,
    ngettext,
    number,
    percent,
    sentences,
    tr,
    tr_for,
)

from .rules.rule_card import span, title_of

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment
    from ohhell_explorer.analysis.simulation.line_up import LineUp
    from ohhell_explorer.analysis.simulation.scheme_effects import Spread, Upsets

Figures = Mapping[str, Estimate]  # by the name of the scheme


def with_margin(share: Estimate) -> tuple[str, str]:
    return percent(share.value, 1), f"± {number(100 * share.margin, 1)}"


def payoffs(scoring: Scoring, cards: int) -> list[list[int]]:
    """A row for each bid, and a column for each number of tricks."""
    counts = range(cards + 1)
    return [[scoring.score(bid, tricks, cards) for tricks in counts] for bid in counts]


def _span(scores: Sequence[int]) -> str:
    return span(min(scores), max(scores))


def by_scheme(values: Mapping[str, object]) -> str:
    """ "3 under exact and 5 under basic"."""
    return listed(
        tr("{value} under {scheme}", value=value, scheme=name) for name, value in values.items()
    )


def payoff_finding(name: str, table: Sequence[Sequence[int]]) -> str:
    made = [row[bid] for bid, row in enumerate(table)]
    missed = [s for bid, row in enumerate(table) for took, s in enumerate(row) if took != bid]
    return tr(
        "Under {scheme}, a made bid scores {made} and a miss {missed}.",
        scheme=name,
        made=_span(made),
        missed=_span(missed),
    )


def payoffs_finding(schemes: Mapping[str, Scoring], cards: int) -> str:
    tables = {name: payoffs(scheme, cards) for name, scheme in schemes.items()}
    if len(tables) <= 3:
        return "\n".join(payoff_finding(name, table) for name, table in tables.items())
    gaps = {name: max(map(max, table)) - min(map(min, table)) for name, table in tables.items()}
    low, high = (
        by_scheme({listed(name for name in gaps if gaps[name] == gap): gap})
        for gap in (min(gaps.values()), max(gaps.values()))
    )
    if len(set(gaps.values())) == 1:
        return ngettext(
            "With {count} card each, the gap between the best score and the worst is {gap}.",
            "With {count} cards each, the gap between the best score and the worst is {gap}.",
            cards,
            gap=low,
        )
    return ngettext(
        "With {count} card each, the gap between the best score and the worst is {low}, "
        "and as much as {high}.",
        "With {count} cards each, the gap between the best score and the worst is {low}, "
        "and as much as {high}.",
        cards,
        low=low,
        high=high,
    )


def hand_five_finding(hand: Hand, scores: Mapping[str, Sequence[int]]) -> str:
    by_seat = dict(zip(hand.players, zip(*scores.values(), strict=True), strict=True))
    differ = [player for player, each in by_seat.items() if len(set(each)) > 1]
    if not differ:
        return tr("Hand five scores the same under these schemes.")
    if len(differ) == 1:
        return tr_for(
            differ[0],
            "In hand five the scheme matters only to you: {scores}.",
            "In hand five the scheme matters only to {name}: {scores}.",
            scores=by_scheme(dict(zip(scores, by_seat[differ[0]], strict=True))),
        )
    gaps = by_scheme({name: max(each) - min(each) for name, each in scores.items()})
    return tr("In hand five the gap between the best score and the worst is {gaps}.", gaps=gaps)


def upsets_finding(played_for: str, first: str, upsets: Mapping[str, Upsets]) -> str:
    is_rescored = played_for == first
    if any(share.value for upset in upsets.values() for share in upset):
        shares = {name: percent(upset.new_winner.value, 1) for name, upset in upsets.items()}
        text = _new_winners(first, shares, is_rescored)
    else:
        text = tr(
            "Going from {first} to {others} changed the result of no game.",
            first=first,
            others=listed(upsets, "or"),
        )
    return sentences(
        text, not is_rescored and tr("The bots played for {scheme}.", scheme=played_for)
    )


def _new_winners(first: str, shares: Mapping[str, str], is_rescored: bool) -> str:
    if len(shares) > 1:
        return tr(
            "Compared with {first}, the share of games with a new winner is {shares}.",
            first=first,
            shares=by_scheme(shares),
        )
    ((scheme, share),) = shares.items()
    blanks = {"first": first, "share": share, "scheme": scheme}
    if is_rescored:
        return tr(
            "Rescored from {first}, {share} of games get a new winner under {scheme}.", **blanks
        )
    return tr("Compared with {first}, {share} of games get a new winner under {scheme}.", **blanks)


def spread_finding(spreads: Mapping[str, Spread]) -> str:
    ranges = by_scheme({name: _span(spread.percentiles) for name, spread in spreads.items()})
    return tr("Nine in ten final totals are {ranges}.", ranges=ranges)


def winner_finding(name: str, rules: Rules, players: Sequence[str], totals: Sequence[int]) -> str:
    leading = leading_sides(rules, totals)
    names = listed(_side_name([players[seat] for seat in side]) for side in leading)
    blanks = {"scheme": name, "names": names, "total": sum(totals[seat] for seat in leading[0])}
    if len(leading) > 1:
        return tr("Under {scheme}, {names} tie on {total}.", **blanks)
    *_, second, _ = sorted(sum(totals[seat] for seat in side) for side in sides(rules, len(totals)))
    return tr("Under {scheme}, {names} wins, {total} to {second}.", second=second, **blanks)


def _side_name(players: Sequence[str]) -> str:
    if len(players) == 1:
        return players[0]
    return tr("{name} with {partner}", name=players[0], partner=players[1])


def _clear_gaps(figures: Figures, measures: int = 1) -> list[tuple[str, str]]:
    """Each name with one that it clearly exceeds, allowing for every pair having been tried."""
    tried = measures * comb(len(figures), 2)
    return [
        (a, b) for a, b in permutations(figures, 2) if figures[a].clearly_above(figures[b], tried)
    ]


def widest_gap(figures: Figures, measures: int = 1) -> tuple[str, str] | None:
    """The higher and the lower name, of the pair that clearly differs by the most."""
    gaps = _clear_gaps(figures, measures)
    return max(gaps, key=lambda pair: figures[pair[0]].value - figures[pair[1]].value, default=None)


def standouts(figures: Figures, lowest: bool = False) -> list[str]:
    """The schemes that no other clearly beats. Empty if that is all of them."""
    beaten = {high if lowest else low for high, low in _clear_gaps(figures)}
    return [name for name in figures if beaten and name not in beaten]


def scope_note(line_up: LineUp) -> str:
    """A scheme may share its name with a game, so say that only the scoring differs."""
    rules = line_up.rules
    if rules.name == "house-rules" and not rules.title:
        return tr("Only the scoring differs here: every game is played by your house rules.")
    return tr("Only the scoring differs here: every game is {game}.", game=title_of(rules))


def skill_note(players: int) -> str:
    return tr(
        "For skill, it is 1 steady bot and {others} casual "
        "(making {share} of their moves at random).",
        others=players - 1,
        share=percent(SLIPS["casual"]),
    )


def provenance(experiment: Experiment[LineUp]) -> str:
    line_up, rules = experiment.line_up, experiment.line_up.rules
    blanks = {"seed": str(line_up.seed), "players": line_up.players}
    if rules.name == "house-rules" and not rules.title:
        source = ngettext(
            "From {count} game of your house rules, seed {seed}, played by {players} steady bots.",
            "From {count} games of your house rules, seed {seed}, played by {players} steady bots.",
            experiment.count,
            **blanks,
        )
    else:
        source = ngettext(
            "From {count} game of {game}, seed {seed}, played by {players} steady bots.",
            "From {count} games of {game}, seed {seed}, played by {players} steady bots.",
            experiment.count,
            game=title_of(rules),
            **blanks,
        )
    skill = "uneven" in experiment.kinds and skill_note(line_up.players)
    in_turn = "hooked" in experiment.kinds and rules.bids_together
    hook = in_turn and tr(
        "Bids made together have no hook, so the hook’s figures are for bids in turn."
    )
    return sentences(source, skill, hook, tr("Error bars and ± are 95% intervals."))


def lengths_note(experiment: Experiment[LineUp]) -> str:
    """With lives a scheme also sets a game's length, and skill tells in a longer game."""
    if "adapted" not in experiment.kinds:
        return ""
    hands = [round(games.lengths.mean()) for games in experiment.games("adapted")]
    if len(set(hands)) == 1:
        return ""
    return tr(
        "The scheme also sets a game’s length: in hands, about {lengths}. "
        "A longer game gives skill more time to tell.",
        lengths=by_scheme(dict(zip(experiment.line_up.names, hands, strict=True))),
    )
