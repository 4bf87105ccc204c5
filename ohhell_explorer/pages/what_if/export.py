"""A study as one file that works offline."""

from pathlib import Path

from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.classroom.export import slides_file, told_slides
from ohhell_explorer.pages.classroom.slides import board_slide

from .differences import what_changed
from .stage import side_by_side
from .study import Study


def study_file(study: Study) -> str:
    first, line = study.first, study.line
    slides = told_slides(line)
    if study.has_branched:
        text, board = what_changed(first, line), side_by_side(first, line)
        slides.append(board_slide("changed", tr("What changed"), text, line, board))
    return slides_file(slides, Path(__file__).with_name("style.css"))
