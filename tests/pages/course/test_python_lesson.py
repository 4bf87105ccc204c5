"""Lesson 8's prose says what its cells print, and its exercises can be done."""

import re
from pathlib import Path

import nbformat
import pytest

import ohhell_explorer as oh

CELLS = nbformat.read(Path(__file__).parents[3] / "notebooks/tutorial/08-python.ipynb", 4).cells
CODE = "\n".join(cell.source for cell in CELLS if cell.cell_type == "code")


@pytest.fixture(scope="module")
def names():
    made = {}
    exec(CODE, made)
    return made


def test_it_uses_only_public_names():
    assert re.findall(r"^(?:import|from) .*", CODE, re.MULTILINE) == [
        "import ohhell_explorer as oh"
    ]
    assert set(re.findall(r"\boh\.(\w+)", " ".join(c.source for c in CELLS))) <= set(oh.__all__)


def test_what_it_says_about_hand_five(names):
    assert names["three_bids"].legal_bids == (0, 2, 3)
    assert [name for name, score in names["hand"].scores.items() if not score] == ["East"]
    assert set(oh.solve(names["three_bids"].bid(2), "East").possible) == {1}
    assert names["my_bot"](names["deal"].view("You")) == 2


@pytest.mark.slow
def test_what_it_says_about_the_scheme_and_the_bot(names):
    assert [names["ours"].score(2, tricks, 3) for tricks in (0, 2, 3)] == [-4, 11, -2]
    few, many = (
        oh.tournament(names["bots"], names["one_hand"], games=games, seed=1)["margin"].mean()
        for games in (10, 1000)
    )
    assert 6 < few / many < 16


def test_the_suggested_lines_run(names):
    _, *lines = re.findall(r"`(oh\..*?)`", CELLS[-1].source)  # the first is the tournament above
    advice, comparison, games = (eval(line, names) for line in lines)
    assert advice.options and len(comparison.summary()) == 2 and len(games)
