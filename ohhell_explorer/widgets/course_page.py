"""What a lesson's page adds to a page: it notes progress and leads on to the next lesson."""

from collections.abc import Sequence

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Html
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.teaching.course.chapters import CHAPTERS, following
from ohhell_explorer.teaching.course.progress import Progress, progress_key

from .page import UNREADABLE, Page, action


class ProgressPage(Page):
    """Reads and adds to the progress of the lessons whose `progress_key` it `also_reads`."""

    def _read_stored(self, key: str, text: str) -> None:
        super()._read_stored(key, text)
        if key in self._stored and key in map(progress_key, CHAPTERS):
            try:
                Progress.read(self._stored[key])
            except OhHellError:
                del self._stored[key]
                self._storage_note = UNREADABLE

    @action
    def _reread(self, key: str, text: str) -> None:
        """Another open page has noted progress, which this one must not write over."""
        if key in map(progress_key, CHAPTERS):
            self._read_stored(key, text)

    def _started(self) -> dict[str, Progress]:
        stored = {name: self._stored.get(progress_key(name)) for name in CHAPTERS}
        return {name: Progress.read(record) for name, record in stored.items() if record}

    def _add_progress(self, lesson: str, more: Progress) -> None:
        before = self._started().get(lesson)
        if (after := more | (before or Progress())) != before:
            self._store(progress_key(lesson), after.write())


class CoursePage(ProgressPage):
    """Set `_lesson` to a name in `teaching.course`. Call `_finish` in an action; draw `_onward`."""

    _lesson: str

    def __init__(self, key: str | None = None, also_reads: Sequence[str] = ()) -> None:
        super().__init__(key, [*also_reads, progress_key(self._lesson)])

    @property
    def _progress(self) -> Progress:
        return self._started().get(self._lesson, Progress())

    def _note(self, progress: Progress) -> None:
        self._add_progress(self._lesson, progress)

    def _finish(self) -> None:
        self._note(Progress(finished=True))

    def _onward(self, kind: str = "button.primary") -> Html:
        """A link to the next lesson, or home if there is none."""
        chapter = following(self._lesson)
        if chapter is None:
            return link("Back to the home page", self._href("index.ipynb"), kind)
        return link(f"Next lesson: {chapter.title}", self._href(chapter.path), kind)
