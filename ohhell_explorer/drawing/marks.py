"""Pupils against ideas: who is stuck, and on what. A page that shows it adds `MARKS_STYLE`."""

import csv
import io
from collections import Counter
from collections.abc import Mapping, Sequence

from ohhell_explorer.engine.words import counted, listed
from ohhell_explorer.sheets.export import guarded
from ohhell_explorer.teaching.marks import (
    FINE,
    IDEAS,
    NOT_BEGUN,
    SHAKY,
    SHAKY_RULE,
    STUCK,
    STUCK_RULE,
    Mark,
    Standing,
    by_idea,
)

from .assets import HERE
from .html import Html, el

MARKS_STYLE = HERE / "styles" / "marks.css"
Pupils = Mapping[str, Sequence[Mark]]
Standings = Mapping[str, Standing]  # one pupil's, by idea

_DONE = "done"  # fine, with nothing left to solve
_WORDS = {STUCK: "Stuck", SHAKY: "Shaky", _DONE: "Done", FINE: "Begun", NOT_BEGUN: "Not begun"}
_SIGNS = {STUCK: "✗", SHAKY: "?", _DONE: "✓"}
_NARROW = {"follow": "Follow suit"}


def marks_grid(pupils: Pupils) -> Html:
    """The finding, the hardest exercises, and a row for each pupil. Those who are stuck lead."""
    rows = _standings(pupils)
    ideas = [idea for idea in IDEAS if any(row[idea].marks for row in rows.values())]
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
    return el(".class-marks", finding, _hardest(pupils), _key(), table)


def _standings(pupils: Pupils) -> dict[str, Standings]:
    return {name: by_idea(pupils[name]) for name in sorted(pupils, key=str.casefold)}


def _stuck_on(row: Standings) -> list[str]:
    return [idea for idea, standing in row.items() if standing.state == STUCK]


def _hurdles(row: Standings) -> list[str]:
    titles = (mark.title for idea in _stuck_on(row) for mark in row[idea].hurdles)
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


def _hardest(pupils: Pupils) -> Html:
    """What the most pupils got wrong: the thing to go over with the class. Then who is through."""
    titles = {mark.task: mark.title for marks in pupils.values() for mark in marks}
    counts = Counter(
        task for marks in pupils.values() for task in {m.task: 1 for m in marks if m.wrong}
    )
    worst = [f"“{titles[task]}” ({counted(n, 'pupil')})" for task, n in counts.most_common(3)]
    done = sum(bool(marks) and all(mark.solved for mark in marks) for marks in pupils.values())
    finished = done > 0 and f" {counted(done, 'pupil')} solved everything."
    return el("p", bool(worst) and f"Most often wrong: {listed(worst)}.", finished)


def _key() -> Html:
    rules = {STUCK: STUCK_RULE, SHAKY: SHAKY_RULE, _DONE: "all solved, and not shaky"}
    lines = (
        el("span", el(f"b.is-{state}", f"{_SIGNS[state]} {_WORDS[state]}"), f" {rule}. ")
        for state, rule in rules.items()
    )
    return el("p.class-key.muted", lines, el("span", "3/7 is 3 exercises solved out of 7."))


def _head(idea: str, rows: Mapping[str, Standings]) -> Html:
    stuck = sum(row[idea].state == STUCK for row in rows.values())
    label = _NARROW.get(idea, IDEAS[idea])
    return el("th", label, el("small", f"{stuck} stuck"), scope="col")


def _row(name: str, row: Standings, ideas: Sequence[str]) -> Html:
    cells = el("tr", el("th", el("bdi", name), scope="row"), (_cell(row[idea]) for idea in ideas))
    hurdles = listed(f"“{title}”" for title in _hurdles(row))
    why = hurdles and el("tr.hurdles", el("td", f"Stuck at {hurdles}", colspan=len(ideas) + 1))
    return el("tbody", cells, why, data_key=name)


def _state(standing: Standing) -> str:
    return (
        _DONE
        if standing.state == FINE and standing.solved == len(standing.marks)
        else standing.state
    )


def _cell(standing: Standing) -> Html:
    if not standing.marks:
        return el("td.is-not-begun", "–")
    state = _state(standing)
    sign = state in _SIGNS and el("b", _SIGNS[state], role="img", aria_label=_WORDS[state])
    wrong = bool(standing.wrong) and el("small", f" {standing.wrong} wrong")
    return el(f"td.is-{state}", sign, f"{standing.solved}/{len(standing.marks)}", wrong)


def marks_csv(pupils: Pupils) -> str:
    """A row for each pupil. It begins with the mark without which Excel garbles names."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    parts = ("", ": solved", ": out of", ": wrong")
    heads = [label + part for label in IDEAS.values() for part in parts]
    writer.writerow(["Pupil", "Solved", "Out of", "Wrong", "Stuck on", "Stuck at", *heads])
    for name, row in _standings(pupils).items():
        marks = pupils[name]
        solved, tasks = {m.task for m in marks if m.solved}, {m.task for m in marks}
        line: list[str | int] = [name.strip(), len(solved), len(tasks), sum(m.wrong for m in marks)]
        line += ["; ".join(IDEAS[idea] for idea in _stuck_on(row)), "; ".join(_hurdles(row))]
        for each in row.values():
            line += [
                _WORDS[_state(each)] * bool(each.marks),
                each.solved,
                len(each.marks),
                each.wrong,
            ]
        writer.writerow(map(guarded, line))
    return "\ufeff" + text.getvalue()
