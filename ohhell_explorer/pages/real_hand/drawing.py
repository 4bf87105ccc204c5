"""The form, or the answer to it."""

from ohhell_explorer.drawing.html import Content
from ohhell_explorer.pages.base.frame import Frame

from .answer import answer
from .form import entry_form
from .model import RealHandModel


def draw(enquiry: RealHandModel, frame: Frame) -> Content:
    if enquiry.step is None:
        return entry_form(enquiry, frame)
    return answer(enquiry, enquiry.step, frame)
