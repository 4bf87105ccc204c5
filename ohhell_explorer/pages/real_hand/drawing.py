"""The form, or the answer to it."""

from ohhell_explorer.drawing.html import Content
from ohhell_explorer.pages.base.frame import Frame

from .answer import answer
from .form import entry_form
from .model import RealHandModel


def draw(model: RealHandModel, frame: Frame) -> Content:
    if model.step is None:
        return entry_form(model, frame)
    return answer(model, model.step, frame)
