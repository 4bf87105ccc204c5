"""`ohhell score`."""

import json

import pytest

from ohhell_explorer.app.cli import main
from tests.sheets.friday import EXACT, SAMPLES
from tests.sheets.test_own_scores import STREAK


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


def test_json_gives_both_results_when_one_number_decides_the_game(capsys, tmp_path):
    (path := tmp_path / "streak.csv").write_text(STREAK)
    assert main(["score", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "totals": {"Al": 31, "Bo": 28, "Cy": 3},
        "winners": ["Al"],
        "otherwise": {
            "when": "if Al’s 11 in hand 5 is a slip",
            "totals": {"Al": 26, "Bo": 28, "Cy": 3},
            "winners": ["Bo"],
        },
    }
