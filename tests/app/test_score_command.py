"""`ohhell score`."""

import json

import pytest

from ohhell_explorer.app.score import run
from tests.sheets.friday import EXACT, SAMPLES


def test_json_is_alone_on_standard_output(capsys):
    assert run(str(SAMPLES / "spreadsheet.csv"), None, as_json=True) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"totals": EXACT, "winners": ["West"]}
    assert "follow exact scoring" in printed.err


def test_the_verdict_comes_first(capsys):
    assert run(str(SAMPLES / "wide.csv"), "basic", as_json=False) == 0
    verdict, _, first, *_ = capsys.readouterr().out.splitlines()
    assert verdict == "South wins under basic, 44 to 43; under exact West would have won."
    assert first.split() == ["South", "44"]


@pytest.mark.parametrize(
    ("name", "scoring", "cause"),
    [
        ("slip", None, "Hand 5: West took 8"),
        ("lost", None, "lost.csv"),
        ("long", "best", "“exact”"),
    ],
)
def test_a_fault_exits_1_with_its_cause(capsys, name, scoring, cause):
    assert run(str(SAMPLES / f"{name}.csv"), scoring, as_json=True) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert cause in printed.err
