"""Pupils against ideas: who is stuck, and on what. A page that shows it adds `MARKS_STYLE`."""

import csv
import io
from collections import Counter
from collections.abc import Mapping, Sequence

from ohhell_explorer.engine.words import counted, listed
from ohhell_explorer.sheets.export import guarded
from ohhell_explorer.teaching.marks import (
    BEGUN,
    DONE,
    IDEAS,
    NOT_BEGUN,
    RECENT,
    SHAKY,
    STUCK,
    STUCK_AT,
    Pupils,
    Standing,
    by_idea,
)

from .assets import HERE
from .html import Html, el

MARKS_STYLE = HERE / "styles" / "marks.css"
Standings = Mapping[str, Standing]  # one pupil's, by idea

_WORDS = {STUCK: "Stuck", SHAKY: "Shaky", DONE: "Done", BEGUN: "Begun", NOT_BEGUN: "Not begun"}
_SIGNS = {STUCK: "✗", SHAKY: "?", DONE: "✓"}
_RULES = {
    STUCK: f"{STUCK_AT} or more wrong answers, and nothing solved since.",
    SHAKY: f"more wrong than right in their last {RECENT} pieces of work.",
    DONE: "all solved, or made up for by later work.",
}
_MOST_HURDLES = 4  # named under a pupil; the CSV has them all
_NARROW = {"follow": "Follow suit"}


def marks_grid(pupils: Pupils) -> Html:
    """The finding, the hardest exercises, and a row for each pupil. Those who are stuck lead."""
    rows = _standings(pupils)
    ideas = [idea for idea in IDEAS if any(_counts(row[idea]) for row in rows.values())]
    finding = el("h3.class-finding", _finding(rows))
    if not rows:
        return el(".class-marks", finding)
    heads = (_head(idea, rows) for idea in ideas)
    order = sorted(rows, key=lambda name: -len(_stuck_on(rows[name])))
    table = el(
        "table.pupils",
        el("thead", el("tr", el("th", "Pupil", scope="col"), heads)),
        (_row(name, rows[name], ideas) for name in order),
        aria_label="Pupils against ideas",
    )
    return el(".class-marks", finding, _hardest(pupils, rows), _key(), table)


def _standings(pupils: Pupils) -> dict[str, Standings]:
    return {name: by_idea(pupils[name]) for name in sorted(pupils, key=str.casefold)}


def _counts(standing: Standing) -> bool:
    return bool(standing.total or standing.wrong)


def _stuck_on(row: Standings) -> list[str]:
    return [idea for idea, standing in row.items() if standing.state == STUCK]


def _hurdles(row: Standings) -> list[str]:
    titles = (mark.title for idea in _stuck_on(row) for mark in row[idea].stuck_at)
    return list(dict.fromkeys(titles))


def _finding(rows: Mapping[str, Standings]) -> str:
    if not rows:
        return "There are no pupils yet."
    stuck = {name: ideas for name, row in rows.items() if (ideas := _stuck_on(row))}
    if not stuck:
        begun = sum(any(each.state != NOT_BEGUN for each in row.values()) for row in rows.values())
        if not begun:
            return "Nobody has begun yet."
        have = "has" if begun == 1 else "have"
        return f"Nobody is stuck. {begun} of {counted(len(rows), 'pupil')} {have} begun."
    counts = Counter(idea for ideas in stuck.values() for idea in ideas)
    parts = listed(f"{count} on {IDEAS[idea].lower()}" for idea, count in counts.most_common())
    are = "is" if len(stuck) == 1 else "are"
    return f"{len(stuck)} of {counted(len(rows), 'pupil')} {are} stuck: {parts}."


def _hardest(pupils: Pupils, rows: Mapping[str, Standings]) -> Html:
    """What the most pupils got wrong: the thing to go over with the class. Then who is through."""
    titles = {mark.task: mark.title for marks in pupils.values() for mark in marks}
    counts = Counter(
        task for marks in pupils.values() for task in {m.task: 1 for m in marks if m.wrong}
    )
    worst = [f"“{titles[task]}” ({counted(n, 'pupil')})" for task, n in counts.most_common(3)]
    done = sum(0 < solved == total for solved, total in map(_score, rows.values()))
    finished = done > 0 and f" {counted(done, 'pupil')} solved everything."
    return el("p", bool(worst) and f"Most often wrong: {listed(worst)}.", finished)


def _score(row: Standings) -> tuple[int, int]:
    """How many are solved, out of how many."""
    return sum(each.solved for each in row.values()), sum(each.total for each in row.values())


def _key() -> Html:
    lines = (
        el("span", el(f"b.is-{state}", f"{_SIGNS[state]} {_WORDS[state]}"), " ", rule, " ")
        for state, rule in _RULES.items()
    )
    return el("p.class-key.muted", lines, el("span", "3/7 is 3 solved of 7 set."))


def idea_heading(idea: str) -> str:
    """Short enough for a column on a phone."""
    return _NARROW.get(idea, IDEAS[idea])


def _head(idea: str, rows: Mapping[str, Standings]) -> Html:
    stuck = sum(row[idea].state == STUCK for row in rows.values())
    return el("th", idea_heading(idea), el("small", f"{stuck} stuck"), scope="col")


def _row(name: str, row: Standings, ideas: Sequence[str]) -> Html:
    cells = el("tr", el("th", el("bdi", name), scope="row"), (_cell(row[idea]) for idea in ideas))
    titles = [f"“{title}”" for title in _hurdles(row)]
    more = len(titles) - _MOST_HURDLES
    hurdles = listed([*titles[:_MOST_HURDLES], f"{more} more"] if more > 0 else titles)
    why = hurdles and el("tr.hurdles", el("td", f"Stuck at {hurdles}", colspan=len(ideas) + 1))
    return el("tbody", cells, why, data_key=name)


def _cell(standing: Standing) -> Html:
    if not _counts(standing):
        return el("td.is-not-begun", "–")
    state = standing.state
    sign = state in _SIGNS and el("b", _SIGNS[state], role="img", aria_label=_WORDS[state])
    wrong = bool(standing.wrong) and el("small", f" {standing.wrong} wrong")
    return el(
        f"td.is-{state}",
        sign,
        bool(standing.total) and f"{standing.solved}/{standing.total}",
        wrong,
    )


def marks_csv(pupils: Pupils) -> str:
    """A row for each pupil. It begins with the mark without which Excel garbles names."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    parts = ("", ": solved", ": out of", ": wrong")
    heads = [label + part for label in IDEAS.values() for part in parts]
    writer.writerow(["Pupil", "Solved", "Out of", "Wrong", "Stuck on", "Stuck at", *heads])
    for name, row in _standings(pupils).items():
        line: list[str | int] = [name.strip(), *_score(row), sum(s.wrong for s in row.values())]
        line += ["; ".join(IDEAS[idea] for idea in _stuck_on(row)), "; ".join(_hurdles(row))]
        for each in row.values():
            line += [_WORDS[each.state] * _counts(each), each.solved, each.total, each.wrong]
        writer.writerow(map(guarded, line))
    return "\ufeff" + text.getvalue()
