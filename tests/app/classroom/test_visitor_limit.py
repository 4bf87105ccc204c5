from types import SimpleNamespace

import pytest

from ohhell_explorer.app.classroom import visitor_limit as module
from ohhell_explorer.app.classroom.visitor_limit import (
    SEAT_KEPT,
    SPARE_MEMORY,
    TEACHER,
    VisitorLimit,
)


@pytest.fixture
def laptop(monkeypatch):
    laptop = SimpleNamespace(time=0, available=SPARE_MEMORY * 10)
    monkeypatch.setattr(module.psutil, "virtual_memory", lambda: laptop)
    return laptop


def test_a_seat_is_a_visitors_however_many_tabs_and_the_teacher_needs_none(laptop):
    seats = VisitorLimit(2)
    for visitor, kernel in [("Ann", "a"), ("Ann", "b"), (TEACHER, "c")]:
        seats.take(visitor, kernel)
    assert seats.admits("Bo")
    seats.take("Bo", "d")
    assert [seats.admits(who) for who in ("Ann", "Bo", TEACHER, "Cy")] == [True] * 3 + [False]


def test_a_seat_is_kept_for_a_while_after_its_last_tab_closes(laptop):
    seats = VisitorLimit(1, clock=lambda: laptop.time)
    seats.take("Ann", "a")
    seats.take("Ann", "b")
    seats.release("a")
    laptop.time = 1000
    assert not seats.admits("Bo")
    seats.release("b")
    laptop.time += SEAT_KEPT - 1
    assert seats.admits("Ann")
    assert not seats.admits("Bo")
    laptop.time += 2
    assert seats.admits("Bo")


def test_nobody_new_is_let_in_when_memory_is_short(laptop):
    seats = VisitorLimit(40)
    seats.take("Ann", "a")
    laptop.available = SPARE_MEMORY - 1
    assert [seats.admits(who) for who in ("Ann", TEACHER, "Bo")] == [True, True, False]
