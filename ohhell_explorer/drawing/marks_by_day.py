"""How each idea has gone from one day to the next, as the share of answers that were right."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ohhell_explorer.i18n import lazy, percent, short_date, tr
from ohhell_explorer.teaching.marks import IDEAS, Pupils

from .controls import fold
from .html import Content, Html, el
from .marks import idea_heading

LATEST_DAYS = 5  # the others are folded away
FEWEST_ANSWERS = 5  # on each of two days, for the heading to compare them
_UNDATED = lazy(
    "The day is not known for homework, whose codes do not say when it was done, "
    "or for class work from before the room kept dates."
)


class RightAndWrong(NamedTuple):
    right: int
    total: int

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.total)


Days = Mapping[str | None, Mapping[str, RightAndWrong]]  # by day, then idea


def answers_by_day(pupils: Pupils) -> Days:
    right: Counter[tuple[str | None, str]] = Counter()
    total: Counter[tuple[str | None, str]] = Counter()
    for mark in (mark for marks in pupils.values() for mark in marks):
        for attempt in mark.attempts:
            # Solving a task is one right answer, however many rules were broken on the way.
            solved = attempt.solved and not mark.is_extra
            right[attempt.day, mark.idea] += solved
            total[attempt.day, mark.idea] += solved + attempt.wrong
    days: defaultdict[str | None, dict[str, RightAndWrong]] = defaultdict(dict)
    for (day, idea), count in (+total).items():
        days[day][idea] = RightAndWrong(right[day, idea], count)
    return days


def day_by_day(pupils: Pupils) -> Content:
    days = answers_by_day(pupils)
    if not days:
        return None
    dated = sorted(filter(None, days), reverse=True)
    latest, earlier = [*dated[:LATEST_DAYS], *[None] * (None in days)], dated[LATEST_DAYS:]
    return el(
        ".by-day",
        el("h3", tr("From day to day")),
        el("p", _finding(days, dated)),
        _table(days, latest, tr("Right answers on the latest days")),
        None in days and el("p.muted", _UNDATED),
        bool(earlier)
        and fold(
            tr("Earlier days"),
            _table(days, earlier, tr("Right answers before that")),
            key="earlier-days",
        ),
    )


def _finding(days: Days, dated: Sequence[str]) -> str:
    """Of the ideas that were worked at last, the one that changed most since the time before."""
    changes = []
    for idea in IDEAS:
        worked = [d for d in dated if idea in days[d] and days[d][idea].total >= FEWEST_ANSWERS]
        if len(worked) > 1:
            after, before = (days[day][idea] for day in worked[:2])
            change = abs(after.percent - before.percent)
            changes.append((worked[0], change, idea, before, worked[1], after))
    if not changes:
        return tr("The share of the class’s answers that were right, latest day first.")
    last_day, _, idea, before, first_day, after = max(changes)
    return tr(
        "{idea}: {right} of {total} answers were right on {day}, "
        "and {later_right} of {later_total} on {later_day}.",
        idea=IDEAS[idea],
        right=before.right,
        total=before.total,
        day=_date(first_day),
        later_right=after.right,
        later_total=after.total,
        later_day=_date(last_day),
    )


def _date(day: str) -> str:
    return short_date(date.fromisoformat(day))


def _table(days: Days, rows: Sequence[str | None], label: str) -> Html:
    ideas = [idea for idea in IDEAS if any(idea in row for row in days.values())]
    heads = (el("th", text, scope="col") for text in (tr("Day"), *map(idea_heading, ideas)))
    body = (
        el(
            "tbody",
            el(
                "tr",
                el("th", _date(day) if day else tr("Day not known"), scope="row"),
                (_cell(days[day].get(idea)) for idea in ideas),
            ),
        )
        for day in rows
    )
    return el("table.days", el("thead", el("tr", heads)), body, aria_label=label)


def _cell(answers: RightAndWrong | None) -> Html:
    if not answers:
        return el("td.is-not-begun", "–")
    count = el("small", " ", tr("{right} of {total}", right=answers.right, total=answers.total))
    return el(
        "td.share", percent(answers.percent / 100), count, style=f"--share:{answers.percent}%"
    )
