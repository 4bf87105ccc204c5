"""The lessons whose progress is kept: the page of each, and what it asks of a learner."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.i18n import (
    lazy,
)
from ohhell_explorer.pages.base.page import Page
from ohhell_explorer.pages.site_map import CHAPTERS

from .hand_five.actions import WATCHING, HandFivePage
from .lesson.actions import LessonPage
from .lessons import lesson_content
from .odds.actions import OddsPage
from .odds.steps import STEPS

TRACKED = tuple(name for name, chapter in CHAPTERS.items() if chapter.tracked)


@dataclass(frozen=True)
class Task:
    """An exercise or a puzzle, and the idea that it tests."""

    piece: str  # its lesson's name, or "puzzles"
    name: str
    idea: str
    title: str


def lesson_page(name: str) -> Page[Any]:
    if one_of(name, "lesson", TRACKED) == "hand-five":
        return HandFivePage()
    return OddsPage() if name == "odds" else LessonPage(name)


@cache
def tasks_in(name: str) -> tuple[Task, ...]:
    title = CHAPTERS[name].title
    if name == "hand-five":
        return (Task(name, WATCHING, "play", title),)
    if name == "odds":
        steps = [(step.key, step.tests, step.title) for step in STEPS]
    else:
        steps = [(step.name, step.tests, step.title) for step in lesson_content(name).steps]
    return tuple(
        Task(name, key, idea, lazy("{lesson}: {step}", lesson=title, step=step))
        for key, idea, step in steps
        if idea
    )
