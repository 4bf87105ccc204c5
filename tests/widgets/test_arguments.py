"""Whatever a widget is given, it works or names the cause."""

import contextlib
import inspect

import pytest

from ohhell_explorer import OhHellError, widgets
from ohhell_explorer.teaching.examples import hand_five
from tests.pages.driver import Tab

ODD_VALUES = (None, True, -1, 2.5, "", "x", b"x", [], ["a"], [[]], {"a": 1}, object(), hand_five)
ARGUMENTS = [
    (name, argument.name)
    for name in widgets.__all__
    for argument in inspect.signature(getattr(widgets, name).__init__).parameters.values()
    if argument.name != "self" and argument.kind != argument.VAR_KEYWORD
]


@pytest.mark.filterwarnings("ignore:This hand has no step")
@pytest.mark.parametrize(("name", "argument"), ARGUMENTS)
def test_no_argument_gives_a_raw_error(name, argument):
    needed = {"hand": hand_five()} if name in ("CardTable", "Walkthrough") else {}
    refused = len(ODD_VALUES)
    for value in ODD_VALUES:
        with contextlib.suppress(OhHellError):
            Tab(getattr(widgets, name)(**needed | {argument: value}))
            refused -= 1
    assert refused
