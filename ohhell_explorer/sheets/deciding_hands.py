"""The hands that did most to decide a game."""

from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import sentences, tr, tr_for

from .accounts import LAST_ROW
from .leaders import Side, scheme_name, side_points
from .points import neat
from .rows import Entry, Finding
from .tally import Tally

MOST_HANDS = 3


def deciding_hands(
    sheet: Tally, side: Side, rival: Side, scoring: Scoring | None, other: Scoring | None = None
) -> tuple[Finding, ...]:
    """Where `side` gained most on `rival`, or gains most from being scored by `other`."""
    ours, theirs = sheet.scores(scoring), sheet.scores(other or scoring)
    # What only a row of totals shows is put in the last hand, which did not decide it.
    if scoring is None and any(each.points.get(LAST_ROW[0]) for each in sheet.accounts):
        ours = ours[:-1]
    gains = []
    for row, *both in zip(sheet.played, ours, theirs, strict=False):
        (a, b), (c, d) = ((side_points(side, n), side_points(rival, n)) for n in both)
        if (gain := neat(c - d - (a - b) if other else a - b)) > 0:
            gains.append((gain, row, {"a": a, "b": b, "c": c, "d": d}))
    found = []
    for _, row, scores in sorted(gains, key=lambda each: -each[0])[:MOST_HANDS]:
        facts = (_what_happened(sheet.players[seat], row.entries[seat]) for seat in side + rival)
        text = sentences(*facts, _scored(scoring, other, scores))
        found.append(Finding(tr("Hand {hand}: {text}", hand=row.number, text=text), row.number))
    return tuple(found)


def _scored(scoring: Scoring | None, other: Scoring | None, scores: dict[str, float]) -> str:
    blanks = {"scheme": scheme_name(scoring), "other": scheme_name(other), **scores}
    if other is None:
        return tr("That scores {a} to {b}.", **blanks)
    if scoring is None:
        return tr("That is {a} to {b} as written, but {c} to {d} under {other}.", **blanks)
    return tr("That is {a} to {b} under {scheme}, but {c} to {d} under {other}.", **blanks)


def _what_happened(name: str, entry: Entry) -> str:
    facts = {"bid": entry.bid, "took": entry.tricks, "points": abs(entry.extra)}
    if entry.is_away:
        did = tr_for(name, "You did not play.", "{name} did not play.")
    elif isinstance(entry.tricks, int):
        did = tr_for(
            name, "You bid {bid} and took {took}.", "{name} bid {bid} and took {took}.", **facts
        )
    elif entry.is_made is False:
        did = tr_for(name, "You bid {bid} and missed.", "{name} bid {bid} and missed.", **facts)
    else:
        did = tr_for(name, "You bid {bid}.", "{name} bid {bid}.", **facts)
    return sentences(
        did,
        entry.extra > 0
        and tr_for(
            name, "You had a bonus of {points}.", "{name} had a bonus of {points}.", **facts
        ),
        entry.extra < 0
        and tr_for(
            name, "You had a penalty of {points}.", "{name} had a penalty of {points}.", **facts
        ),
    )
