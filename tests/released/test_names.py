"""Programs, scripts and links written for version 1 keep working.

names.json lists that release's public names and documented members. A callable has its parameters
in order, with `=` after one that is given only by keyword.
"""

import inspect
import io
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

import ohhell_explorer as oh
from ohhell_explorer.app.cli import main
from ohhell_explorer.app.notebooks import notebooks_folder

RELEASED = json.loads((Path(__file__).parent / "names.json").read_text(encoding="utf-8"))


def check_call(function, parameters):
    """It takes the same arguments in the same places, and needs no new one."""
    signature = inspect.signature(function)
    placed = [name for name in parameters if name.isidentifier()]
    named = [name.removesuffix("=") for name in parameters if not name.startswith("*")]
    assert list(signature.parameters)[: len(placed)] == placed, function
    assert set(named) <= set(signature.parameters), function
    more = [None] * 9 if any(re.match(r"\*\w", name) for name in parameters) else []
    signature.bind(*placed, *more, **dict.fromkeys(named[len(placed) :]))
    signature.bind(**dict.fromkeys(named))


@pytest.mark.parametrize("module", RELEASED["names"])
def test_public_names_and_their_arguments(module):
    public = import_module(module)
    for name, parameters in RELEASED["names"][module].items():
        assert name in public.__all__
        thing = getattr(public, name)
        if parameters is not None:
            check_call(thing, parameters)


@pytest.fixture(scope="module")
def things():
    game = oh.Game.start(["Ada", "Ben", "Cleo"], seed=1, rules=oh.Rules(schedule=[1]))
    dealt = game.hand
    while not game.is_over:
        game = game.move(game.hand.legal_moves[0])
    advice = oh.advise(dealt.view(dealt.to_act))
    sheet = oh.read_sheet(Path(__file__).parent / "score-sheet.csv")
    slip = "Player,Hand,Cards,Bid,Tricks\nAnn,1,1,1,1\nBob,1,1,1,1\nCy,1,1,0,0\n"
    return {
        "hand": game.hand,
        "view": game.hand.view("Ada"),
        "trick": game.hand.tricks[0],
        "card": dealt.turn_up,
        "game": game,
        "rules": game.rules,
        "scoring": game.rules.scoring,
        "solution": oh.solve(dealt, "Ada"),
        "advice": advice,
        "option": advice.best,
        "sheet": sheet,
        "verdict": sheet.verdict(),
        "problem": oh.read_sheet(io.StringIO(slip)).problems[0],
    }


@pytest.mark.parametrize("kind", RELEASED["members"])
def test_documented_members_and_their_arguments(kind, things):
    for name, parameters in RELEASED["members"][kind].items():
        member = getattr(things[kind], name)
        assert inspect.isroutine(member) == (parameters is not None), name
        if parameters is not None:
            check_call(member, parameters)


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_commands_and_flags(command, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([*command.split(), "--help"])
    assert stopped.value.code == 0
    offered = re.findall(r"(?:^  |, )(--?[\w-]+)", capsys.readouterr().out, re.MULTILINE)
    assert set(RELEASED["flags"][command]) <= set(offered)


def test_notebook_addresses():
    gone = [path for path in RELEASED["notebooks"] if not (notebooks_folder() / path).is_file()]
    assert gone == []
