"""Who won a sheet's game, who would have under other scoring, and the hands that decided it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ohhell_explorer.engine.ending import is_out, leading_sides, sides
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.words import (
    capital,
    counted,
    listed,
    signed,
    subject,
    subjects,
    verb,
    whom,
)

from .rows import Finding, Row, hands_named
from .tally import Tally

CAVEAT = "These are the same bids, rescored. Under other scoring, people might have bid otherwise."
MOST_HANDS = 3

Side = tuple[int, ...]


@dataclass(frozen=True)
class Verdict:
    """`other` is the scheme that was compared, and `hands` are those that mattered most."""

    result: str
    otherwise: str = ""
    other: Scoring | None = None
    hands: tuple[Finding, ...] = ()
    ending: str = ""  # who ran out of lives

    def __str__(self) -> str:
        result = f"{self.result}; {self.otherwise}." if self.otherwise else f"{self.result}."
        return f"{result} {self.ending}".rstrip()

    def __repr__(self) -> str:
        return repr(str(self))


def scheme_name(scoring: Scoring) -> str:
    return "your own scoring" if scoring.name == "custom" else scoring.name


def judge(sheet: Tally, scoring: Scoring, other: Scoring | None) -> Verdict:
    verdict = _compared(sheet, scoring, other)
    return replace(verdict, ending=_ending(sheet)) if scoring == sheet.rules.scoring else verdict


def _ending(sheet: Tally) -> str:
    for row, totals in zip(sheet.played, sheet.running_totals()[1:], strict=True):
        out = [(seat,) for seat, total in enumerate(totals) if is_out(sheet.rules, total)]
        if out:
            text = f"{subjects(_names(sheet, out))} ran out of lives in hand {row.number}"
            later = sheet.uncounted
            return f"{text}, so {_not_counted(later)}." if later else f"{text}."
    return ""


def _not_counted(hands: Sequence[int]) -> str:
    return f"{hands_named(hands)} {'are' if hands[1:] else 'is'} not counted"


def after_the_end(sheet: Tally) -> list[Finding]:
    if not (later := sheet.uncounted):
        return []
    text = (
        f"{capital(_not_counted(later))}: the game ended with hand {sheet.last_hand}, as someone "
        "was out of lives. What is written stays, and counts again if a correction or more lives "
        "keep everyone in."
    )
    return [Finding(text, later[0])]


def _compared(sheet: Tally, scoring: Scoring, other: Scoring | None) -> Verdict:
    totals = sheet.running_totals(scoring)[-1]
    if not sheet.played:
        return Verdict("No hand has been played yet")
    leaders = leading_sides(sheet.rules, totals)
    rest = [side for side in sides(sheet.rules, len(totals)) if side not in leaders]
    second = max(rest, key=lambda side: _points(side, totals), default=None)
    result = _result(sheet, scoring, leaders, second, totals)

    if other is None or other == scoring:
        winners = sheet.winners(scoring)
        other = next((s for s in SCHEMES.values() if sheet.winners(s) != winners), None)
    rivals = leading_sides(sheet.rules, sheet.running_totals(other)[-1]) if other else leaders
    if other is None or rivals == leaders:
        same = f"{scheme_name(other)} gives" if other else "every named scheme gives"
        hands = _gains(sheet, scoring, leaders[0], second) if second and len(leaders) == 1 else ()
        return Verdict(result, f"{same} the same result", other, hands)

    if sheet.pending:
        would = "would be level" if len(rivals) > 1 else "would lead"
    else:
        would = "would have tied" if len(rivals) > 1 else "would have won"
    otherwise = f"under {scheme_name(other)} {_named(sheet, *rivals)} {would}"
    rival = next((side for side in rivals if side not in leaders), rivals[0])
    leader = next(side for side in sorted(leaders, key=rivals.__contains__) if side != rival)
    return Verdict(result, otherwise, other, _swings(sheet, scoring, other, leader, rival))


def _result(
    sheet: Tally, scoring: Scoring, leaders: list[Side], second: Side | None, totals: Sequence[int]
) -> str:
    names, best = [*map(subject, _names(sheet, leaders))], signed(_points(leaders[0], totals))
    under = f"under {scheme_name(scoring)}"
    if sheet.pending:
        under += f" after {counted(len(sheet.played), 'hand')}"
    if len(leaders) > 1 or second is None:
        return f"{listed(names)} {'are level' if sheet.pending else 'tie'} {under}, on {best}"
    win = "lead" if sheet.pending else "win"
    win = verb(names[0], win) if len(names) == 1 else win
    return f"{listed(names)} {win} {under}, {best} to {signed(_points(second, totals))}"


def _gains(sheet: Tally, scoring: Scoring, leader: Side, second: Side) -> tuple[Finding, ...]:
    """Where the winner pulled away from the runner-up."""
    found = []
    for row in sheet.played:
        if (gain := _margin(row, scoring, leader, second)) > 0:
            text = (
                f"{_facts(sheet, row, leader, second)} That gained {_named(sheet, leader)} "
                f"{counted(gain, 'point')} on {_named(sheet, second)}."
            )
            found.append((gain, Finding(text, row.number)))
    return _largest(found)


def _swings(
    sheet: Tally, scoring: Scoring, other: Scoring, leader: Side, rival: Side
) -> tuple[Finding, ...]:
    """Where the other scheme is kinder to the player whom it would have made the winner."""
    found = []
    for row in sheet.played:
        swing = _margin(row, other, rival, leader) - _margin(row, scoring, rival, leader)
        if swing > 0:
            now, then = (
                " to ".join(signed(_points(side, row.scores(scheme))) for side in (rival, leader))
                for scheme in (scoring, other)
            )
            text = (
                f"{_facts(sheet, row, rival, leader)} That is {now} under {scheme_name(scoring)}, "
                f"but {then} under {scheme_name(other)}."
            )
            found.append((swing, Finding(text, row.number)))
    return _largest(found)


def _largest(found: list[tuple[int, Finding]]) -> tuple[Finding, ...]:
    return tuple(finding for _, finding in sorted(found, key=lambda pair: -pair[0])[:MOST_HANDS])


def _facts(sheet: Tally, row: Row, one: Side, another: Side) -> str:
    results = (
        f"{whom(sheet.players[seat])} bid {row.bids[seat]} and took {row.tricks[seat]}"
        for seat in one + another
    )
    return f"Hand {row.number}: {'; '.join(results)}."


def _margin(row: Row, scoring: Scoring, side: Side, over: Side) -> int:
    scores = row.scores(scoring)
    return _points(side, scores) - _points(over, scores)


def _points(side: Side, points: Sequence[int]) -> int:
    return sum(points[seat] for seat in side)


def _names(sheet: Tally, winning: Sequence[Side]) -> list[str]:
    return [sheet.players[seat] for side in winning for seat in side]


def _named(sheet: Tally, *named: Side) -> str:
    return listed(map(whom, _names(sheet, named)))


def lead_story(sheet: Tally, scoring: Scoring) -> str:
    """When the lead was settled: the finding of a chart of running totals."""
    leaders = [leading_sides(sheet.rules, totals) for totals in sheet.running_totals(scoring)[1:]]
    since = len(leaders) - 1
    while since and leaders[since - 1] == leaders[-1]:
        since -= 1
    who = _named(sheet, *leaders[-1])
    hand = sheet.played[since].number
    if len(leaders[-1]) > 1:
        story = f"{who} were level at the top from hand {hand}"
    elif since == 0:
        story = f"{who} led from the first hand"
    else:
        story = f"{who} took the lead in hand {hand}" + " and kept it" * (since < len(leaders) - 1)
    return f"Under {scheme_name(scoring)}, {story}."
