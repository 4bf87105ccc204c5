import csv
import io

import pytest
from bs4 import BeautifulSoup

from ohhell_explorer.drawing.marks import marks_csv, marks_grid
from ohhell_explorer.teaching.marks import Mark, by_idea


def on(idea, *work):
    return [Mark(idea, f"{idea}/{n}", f"{idea} {n}", *each) for n, each in enumerate(work)]


CLASS = {
    "ada": on("hook", (0, True), (1, True)) + on("trumps", (0, True)),
    "<b>Zoë": on("hook", (0, True), (3, False)) + on("trumps", (2, False)),
    " =1+1": on("hook", (1, False), (1, False)),
    "Ben": [],
}


@pytest.mark.parametrize(
    ("work", "state"),
    [
        ([(0, False)], "not-begun"),
        ([(1, False)], "shaky"),
        ([(2, False), (0, True), (0, True), (0, True)], "stuck"),
        ([(1, False), (1, False)], "stuck"),
        ([(2, True)], "shaky"),
        ([(1, True), (0, False)], "fine"),
    ],
)
def test_the_rule(work, state):
    assert by_idea(on("hook", *work))["hook"].state == state


def test_the_grid_leads_with_who_is_stuck_and_says_on_what():
    grid = BeautifulSoup(marks_grid(CLASS), "html.parser")
    assert grid.h3.text == "2 of 4 pupils are stuck: 2 on the hook and 1 on trumps."
    assert grid.p.text.startswith("Most often wrong: “hook 1” (3 pupils), ")
    assert grid.p.text.endswith(" 1 pupil solved everything.")
    assert [td.text for td in grid.select("td.is-done")] == ["✓1/1", "✓2/2 1 wrong"]
    assert 'td class="is-fine">1/2<' in marks_grid({"a": on("hook", (0, True), (0, False))})
    assert [th.text for th in grid.select("thead th")[1:]] == ["Trumps1 stuck", "The hook2 stuck"]
    assert [th.text for th in grid.select("tbody th")] == ["<b>Zoë", " =1+1", "ada", "Ben"]
    assert [td.text for td in grid.tbody.select("td")] == [
        "✗0/1 2 wrong",
        "✗1/2 3 wrong",
        "Stuck at “trumps 0” and “hook 1”",
    ]
    assert "Nobody is stuck. 1 of 2 pupils has begun." in marks_grid({"a": CLASS["ada"], "b": []})
    assert "no pupils yet" in marks_grid({})
    assert ">Nobody has begun yet.<" in marks_grid({"b": []})


def test_the_csv_has_the_same_and_runs_no_name():
    rows = list(csv.DictReader(io.StringIO(marks_csv(CLASS).removeprefix("\ufeff"))))
    assert [row["Pupil"] for row in rows] == ["'=1+1", "<b>Zoë", "ada", "Ben"]
    zoe = rows[1]
    assert [zoe[head] for head in ("Solved", "Out of", "Wrong")] == ["1", "3", "5"]
    assert (zoe["Stuck on"], zoe["Stuck at"]) == ("Trumps; The hook", "trumps 0; hook 1")
    assert (zoe["The hook"], zoe["The hook: wrong"], zoe["Scoring"]) == ("Stuck", "3", "")
