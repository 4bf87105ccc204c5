"""Who won a sheet's game, who would have under other scoring, and the hands that decided it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ohhell_explorer.engine.game_end import is_out, on_target, sides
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
    whose,
)

from . import strays
from .accounts import LAST_ROW, Difference
from .own_scores import rewards_misses
from .points import neat
from .rows import Entry, Finding, Row, hands_named
from .tally import Scheme, Tally

CAVEAT = "These are the same bids, rescored. Under other scoring, people might have bid otherwise."
MOST_HANDS = 3

Side = tuple[int, ...]
Hands = tuple[Finding, ...]


@dataclass(frozen=True)
class Verdict:
    """`other` is the scheme that was compared, and `hands` are those that mattered most."""

    result: str
    otherwise: str = ""
    other: Scoring | None = None
    hands: Hands = ()
    ending: str = ""  # who ran out of lives, or reached the target
    doubt: str = ""  # the other result, if the sheet's own scores leave room for one

    def __str__(self) -> str:
        first, *rest = [clause for clause in (self.doubt, self.otherwise) if clause] or [""]
        sentences = [f"{self.result}; {first}" if first else self.result, *map(capital, rest)]
        return f"{'. '.join(sentences)}. {self.ending}".rstrip()

    def __repr__(self) -> str:
        return repr(str(self))


class Doubt(NamedTuple):
    """Another result that the sheet's own scores allow, and what it turns on."""

    condition: str
    totals: tuple[float, ...]
    lowest: bool = False  # the lowest total wins

    def leaders(self, sheet: Tally) -> list[Side]:
        return sheet.leaders([-n if self.lowest else n for n in self.totals])

    def winners(self, sheet: Tally) -> list[str]:
        return _names(sheet, self.leaders(sheet))

    def clause(self, sheet: Tally) -> str:
        outcome = _result(sheet, "", self.totals, self.lowest)
        first = self.winners(sheet)[0]
        return f"{self.condition}, {whom(first)}{outcome.removeprefix(subject(first))}"


def scheme_name(scoring: Scoring | None) -> str:
    if scoring is None:
        return "as written"
    return scoring.title or ("your own scoring" if scoring.name == "custom" else scoring.name)


def under(scoring: Scoring | None) -> str:
    return f"under {scheme_name(scoring)}" if scoring else scheme_name(None)


def judge(sheet: Tally, scoring: Scheme, other: Scoring | None) -> Verdict:
    scheme = sheet.scheme(scoring)
    if other and other != scheme and scheme_name(other) == scheme_name(scheme):
        other = other.named("the other scheme")
    verdict = _compared(sheet, scheme, other)
    if doubt := find_doubt(sheet, scoring):
        verdict = replace(verdict, doubt=doubt.clause(sheet))
    return replace(verdict, ending=_ending(sheet)) if scheme == sheet.scheme() else verdict


def find_doubt(sheet: Tally, scoring: Scheme = None) -> Doubt | None:
    """The first other reading of what is written that has another winner."""
    if sheet.problems or not sheet.played:
        return None
    leaders = sheet.leaders(sheet.running_totals(scoring)[-1])
    return next((d for d in _doubts(sheet, scoring) if d.leaders(sheet) != leaders), None)


def _doubts(sheet: Tally, scoring: Scheme) -> Iterator[Doubt]:
    totals, changes = sheet.running_totals(scoring)[-1], list(strays.changes(sheet, scoring))
    if sheet.own and sheet.own.count and scoring is None:
        if rewards_misses(sheet.played, sheet.accounts):
            yield Doubt("if the lowest total wins, as misses score more", totals, True)
        counted_ = {None, *(row.number for row in sheet.played)}
        found = [each for each in sheet.differences if each.gain and each.hand in counted_]
        changes += [_mended(sheet, some) for some in (found, *([each] for each in found)) if some]
    elif sheet.own:
        written = replace(sheet, own=replace(sheet.own, count=True), strays=())
        yield Doubt("by the sheet’s own scores", written.running_totals()[-1])
    for condition, gains in changes:
        changed = (n + sum(g for who, g in gains if who == seat) for seat, n in enumerate(totals))
        yield Doubt(condition, tuple(map(neat, changed)))


def _mended(sheet: Tally, found: Sequence[Difference]) -> strays.Change:
    first = found[0]
    what = f"{whose(sheet.players[first.seat])} {signed(first.written)}"
    if found[1:]:
        condition = f"if the {len(found)} numbers that differ are slips"
    elif first.hand is None:
        condition = f"if {what} in the last row is a slip"
    else:
        condition = f"if {what} in hand {first.hand} is a slip"
    return strays.Change(condition, [(each.seat, -each.gain) for each in found])


def both_results(sheet: Tally) -> list[Finding]:
    if (doubt := find_doubt(sheet)) is None:
        return []
    result = _result(sheet, f" {under(sheet.scheme())}", sheet.running_totals()[-1])
    return [Finding(f"{result}; {doubt.clause(sheet)}.")]


def _ending(sheet: Tally) -> str:
    """Who was the first to run out of lives or reach the target, and what that leaves uncounted."""
    ways = (is_out, "ran out of lives"), (on_target, f"reached {sheet.rules.target}")
    for row, totals in zip(sheet.played, sheet.running_totals()[1:], strict=True):
        for ends, did in ways:
            if who := [(seat,) for seat, n in enumerate(totals) if ends(sheet.rules, n)]:
                text = f"{subjects(_names(sheet, who))} {did} in hand {row.number}"
                later, are = sheet.uncounted, "are" if sheet.uncounted[1:] else "is"
                return (
                    f"{text}, so {hands_named(later)} {are} not counted." if later else f"{text}."
                )
    return ""


def after_the_end(sheet: Tally) -> list[Finding]:
    again = "What is written stays, and counts again if a correction or new rules undo that ending."
    return [Finding(f"{_ending(sheet)} {again}", hand) for hand in sheet.uncounted[:1]]


def _compared(sheet: Tally, scoring: Scoring | None, other: Scoring | None) -> Verdict:
    totals = sheet.running_totals(scoring)[-1]
    if not sheet.played:
        return Verdict("No hand has been played yet")
    leaders = sheet.leaders(totals)
    second = _second(sheet, leaders, totals)
    when = f" after {counted(len(sheet.played), 'hand')}" if sheet.pending else ""
    result = _result(sheet, f" {under(scoring)}{when}", totals)

    able = [scheme for scheme in SCHEMES.values() if sheet.can_score(scheme)]
    if other is None or other == scoring:
        other = next(
            (s for s in able if sheet.leaders(sheet.running_totals(s)[-1]) != leaders), None
        )
    rivals = sheet.leaders(sheet.running_totals(other)[-1]) if other else leaders
    if other is None or rivals == leaders:
        every = "every named scheme" + " that can rescore it" * (len(able) < len(SCHEMES))
        same = f"{scheme_name(other) if other else every} gives the same result"
        hands = _gains(sheet, scoring, leaders[0], second) if second and len(leaders) == 1 else ()
        is_known = other or (able and not any(map(sheet.problems_under, SCHEMES.values())))
        return Verdict(result, same if is_known else "", other, hands)

    if sheet.pending:
        would = "would be level" if len(rivals) > 1 else "would lead"
    else:
        would = "would have tied" if len(rivals) > 1 else "would have won"
    otherwise = f"under {scheme_name(other)} {_named(sheet, *rivals)} {would}"
    rival = next((side for side in rivals if side not in leaders), rivals[0])
    leader = next(side for side in sorted(leaders, key=rivals.__contains__) if side != rival)
    return Verdict(result, otherwise, other, _swings(sheet, scoring, other, leader, rival))


def _second(sheet: Tally, leaders: list[Side], totals: Sequence[float]) -> Side | None:
    rest = [
        side
        for side in sides(sheet.rules, len(totals))
        if side not in leaders and side[0] not in sheet.onlookers
    ]
    return max(rest, key=lambda side: _points(side, totals), default=None)


def _result(sheet: Tally, how: str, totals: Sequence[float], lowest: bool = False) -> str:
    ranked = [-total for total in totals] if lowest else totals
    leaders = sheet.leaders(ranked)
    second = _second(sheet, leaders, ranked)
    names, best = [*map(subject, _names(sheet, leaders))], signed(_points(leaders[0], totals))
    if len(leaders) > 1 or second is None:
        return f"{listed(names)} {'are level' if sheet.pending else 'tie'}{how}, on {best}"
    win = "lead" if sheet.pending else "win"
    win = verb(names[0], win) if len(names) == 1 else win
    return f"{listed(names)} {win}{how}, {best} to {signed(_points(second, totals))}"


def _gains(sheet: Tally, scoring: Scoring | None, leader: Side, second: Side) -> Hands:
    """Where the winner pulled away from the runner-up."""
    found = []
    for row, scores in _scored_hands(sheet, scoring):
        if (gain := _margin(scores, leader, second)) > 0:
            text = (
                f"{_facts(sheet, row, leader, second)} That gained {_named(sheet, leader)} "
                f"{counted(gain, 'point')} on {_named(sheet, second)}."
            )
            found.append((gain, Finding(text, row.number)))
    return _largest(found)


def _swings(
    sheet: Tally, scoring: Scoring | None, other: Scoring, leader: Side, rival: Side
) -> Hands:
    """Where the other scheme is kinder to the player whom it would have made the winner."""
    found = []
    hands = zip(_scored_hands(sheet, scoring), sheet.scores(other), strict=False)
    for (row, ours), theirs in hands:
        if (swing := _margin(theirs, rival, leader) - _margin(ours, rival, leader)) > 0:
            now, then = (
                " to ".join(signed(_points(side, scores)) for side in (rival, leader))
                for scores in (ours, theirs)
            )
            text = (
                f"{_facts(sheet, row, rival, leader)} That is {now} {under(scoring)}, "
                f"but {then} {under(other)}."
            )
            found.append((swing, Finding(text, row.number)))
    return _largest(found)


def _scored_hands(sheet: Tally, scoring: Scoring | None) -> list[tuple[Row, tuple[float, ...]]]:
    """What only a row of totals shows is put in the last hand, which did not decide it."""
    hands = list(zip(sheet.played, sheet.scores(scoring), strict=True))
    beyond = any(each.points.get(LAST_ROW[0]) for each in sheet.accounts)
    return hands[:-1] if scoring is None and beyond else hands


def _largest(found: list[tuple[float, Finding]]) -> Hands:
    return tuple(finding for _, finding in sorted(found, key=lambda pair: -pair[0])[:MOST_HANDS])


def _facts(sheet: Tally, row: Row, one: Side, another: Side) -> str:
    results = (f"{whom(sheet.players[seat])} {_did(row.entries[seat])}" for seat in one + another)
    return f"Hand {row.number}: {'; '.join(results)}."


def _did(entry: Entry) -> str:
    did = "did not play" if entry.is_away else f"bid {entry.bid}"
    if isinstance(entry.tricks, int) or entry.is_made is False:
        did += f" and took {entry.tricks}" if isinstance(entry.tricks, int) else " and missed"
    extra = f", with a {'bonus' if entry.extra > 0 else 'penalty'} of {abs(entry.extra)}"
    return did + extra * bool(entry.extra)


def _margin(scores: Sequence[float], side: Side, over: Side) -> float:
    return neat(_points(side, scores) - _points(over, scores))


def _points(side: Side, points: Sequence[float]) -> float:
    return neat(sum(points[seat] for seat in side))


def _names(sheet: Tally, winning: Sequence[Side]) -> list[str]:
    return [sheet.players[seat] for side in winning for seat in side]


def _named(sheet: Tally, *named: Side) -> str:
    return listed(map(whom, _names(sheet, named)))


def lead_story(sheet: Tally, scoring: Scoring | None) -> str:
    """When the lead was settled: the finding of a chart of running totals."""
    leaders = [sheet.leaders(totals) for totals in sheet.running_totals(scoring)[1:]]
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
    return f"{capital(under(scoring))}, {story}."
