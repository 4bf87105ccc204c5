"""`ohhell score`."""

import json

import pytest

from ohhell_explorer.app.cli import main
from tests.sheets.friday import EXACT, SAMPLES


def test_json_is_alone_on_standard_output(capsys):
    assert main(["score", str(SAMPLES / "spreadsheet.csv"), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"totals": EXACT, "winners": ["West"]}
    assert "follow exact scoring" in printed.err


def test_the_verdict_comes_first(capsys):
    assert main(["score", str(SAMPLES / "wide.csv"), "--scoring", "basic"]) == 0
    verdict, _, first, *_ = capsys.readouterr().out.splitlines()
    assert verdict == "South wins under basic, 44 to 43; under exact West would have won."
    assert first.split() == ["South", "44"]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("slip", [], "Hand 5: West took 8"),
        ("lost", [], "lost.csv"),
        ("long", ["--scoring", "best"], "“exact”"),
    ],
)
def test_a_fault_exits_1_with_its_cause(capsys, name, options, cause):
    assert main(["score", str(SAMPLES / f"{name}.csv"), "--json", *options]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert cause in printed.err
