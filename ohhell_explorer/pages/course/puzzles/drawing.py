"""Puzzles look as a lesson does, and lead nowhere after the last."""

from ohhell_explorer.drawing.controls import button
from ohhell_explorer.drawing.html import NOTHING, Content
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.course.lesson.drawing import draw_steps

from .model import PuzzleSet


def draw(puzzle_set: PuzzleSet, frame: Frame) -> Content:
    way_on = NOTHING, button(tr("Next"), None, "primary", enabled=False)
    return draw_steps(puzzle_set, puzzle_set.title, puzzle_set.solved, frame, way_on)
