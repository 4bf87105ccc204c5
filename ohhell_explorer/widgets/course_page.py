"""What a lesson's page adds to a page: it notes progress and leads on to the next lesson."""

from collections.abc import Sequence

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Html
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.teaching.course import CHAPTERS, following
from ohhell_explorer.teaching.progress import Progress, progress_key

from .page import Page


class CoursePage(Page):
    """Set `_lesson` to a name in `teaching.course`. Call `_finish` in an action; draw `_onward`."""

    _lesson: str

    def __init__(self, key: str | None = None, also_reads: Sequence[str] = ()) -> None:
        super().__init__(key, [*also_reads, progress_key(self._lesson)])

    @property
    def _progress(self) -> Progress:
        try:
            return Progress.read(self._stored.get(progress_key(self._lesson)))
        except OhHellError:
            return Progress()

    def _note(self, progress: Progress) -> None:
        self._store(progress_key(self._lesson), (self._progress | progress).write())

    def _finish(self) -> None:
        self._note(Progress(finished=True))

    def _onward(self, kind: str = "button.primary") -> Html:
        """A link to the next lesson, or home if there is none."""
        chapter = following(CHAPTERS[self._lesson].name)
        if chapter is None:
            return link("Back to the home page", self._href("index.ipynb"), kind)
        return link(f"Next lesson: {chapter.title}", self._href(chapter.path), kind)
