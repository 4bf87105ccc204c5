import contextlib
import contextvars
import itertools
import random

import pytest

from ohhell_explorer.room import classes
from ohhell_explorer.room.play import coach
from ohhell_explorer.room.play import seating as tables
from ohhell_explorer.teaching.play import setup as play
from tests.room.lesson import Lesson


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    """A room with no network, no other processes and no waiting."""

    async def here_and_now(_, work, *arguments):
        return contextvars.Context().run(work, *arguments)  # a process is not told the language

    monkeypatch.setattr(coach._CoachProcess, "do", here_and_now)
    monkeypatch.setattr(classes, "TEACHERS_PAUSE", 0)
    monkeypatch.setitem(play.PACES, "normal", 0)
    seeds = itertools.count(1)
    monkeypatch.setattr(tables, "check_seed", lambda _: next(seeds))
    monkeypatch.setattr(tables, "random", random.Random(1))
    with contextlib.closing(Lesson(tmp_path / "room.sqlite")) as lesson:
        yield lesson
