"""A lesson: one idea at a time, each with something to do on the table."""

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.boards import trick_list
from ohhell_explorer.drawing.controls import after, button, fold, row
from ohhell_explorer.drawing.course.lesson import (
    contents,
    exercise_story,
    exercise_table,
    summary_table,
    trail,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.stage import BACK_KEYS, NEXT_KEYS, stage
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records import Record, to_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import counted
from ohhell_explorer.teaching.course.bookmark import Bookmark
from ohhell_explorer.teaching.course.chapters import CHAPTERS, following, label
from ohhell_explorer.teaching.course.progress import Progress
from ohhell_explorer.teaching.exercises.base import Answer
from ohhell_explorer.teaching.exercises.play import Play
from ohhell_explorer.teaching.lessons import Step, syllabus

from .course_page import CoursePage
from .page import action

PACE = 450  # milliseconds between the other players' moves


class Lesson(CoursePage):
    """`name` is "tricks", "trumps", "bidding", "scoring", "making-your-bid" or "whist-22"."""

    _css = styles("lesson")

    def __init__(self, name: str) -> None:
        self._syllabus = syllabus(name)
        self._lesson, self._path = name, CHAPTERS[name].path
        self._place = Bookmark.at(self._syllabus, 0)
        super().__init__(f"lesson-{name}")

    def _save(self) -> Record:
        return self._place.write()

    def _restore(self, saved: Record) -> None:
        self._place = Bookmark.read(self._syllabus, saved)

    def _arrived(self) -> None:
        # Progress that came by a code has no saved place with it.
        if self._key not in self._stored and self._progress.solved and self._unsolved:
            self._go_to(self._unsolved[0])

    @property
    def _unsolved(self) -> list[int]:
        solved, steps = self._progress.solved, self._syllabus.steps
        return [i for i, step in enumerate(steps) if step.is_exercise and step.name not in solved]

    @property
    def _under_way(self) -> bool:
        exercise = self._place.exercise
        return bool(exercise.answers) and not exercise.solved and not exercise.failed

    def _move_to(self, place: Bookmark) -> None:
        self._place = place
        if place.step and place.exercise.solved:
            self._note(Progress(frozenset([place.step.name])))
            if not self._unsolved:
                self._finish()

    @action
    def _go_to(self, index: int) -> None:
        self._place = Bookmark.at(self._syllabus, index)

    @action
    def _go_on(self) -> None:
        self._move_to(self._place.go_on())

    @action
    def _answer(self, choice: Answer) -> None:
        if not isinstance(choice, str | int):
            raise OhHellError("Choose one of the answers on the table.")
        self._move_to(self._place.answer(choice))

    @action
    def _bid(self, bid: int) -> None:
        self._answer(whole_number(bid, "A bid", 0, self._place.exercise.hand.cards))

    @action
    def _play(self, name: str) -> None:
        card, exercise = Card(name), self._place.exercise
        if isinstance(exercise, Play):
            self._answer(card)
        else:
            # A tarot card's label is a number, which would be mistaken for a number asked for.
            self._answer(card.label if card.suit else card.spoken)

    @action
    def _hint(self) -> None:
        self._place = self._place.hinted()

    @action
    def _retry(self) -> None:
        self._place = self._place.retry()

    @action
    def _another(self) -> None:
        self._place = self._place.another(check_seed(None))

    def _draw(self) -> Content:
        place, step, steps = self._place, self._place.step, self._syllabus.steps
        caption = trail(label(self._lesson), steps, place.index, self._progress.solved)
        if step is None:
            return self._summary(caption)
        refusal = self._problem_at("answer", "bid", "play", "another")
        screen = stage(
            exercise_table(place.exercise, place.given_away),
            caption=caption,
            title=step.title if place.seed is None else f"{step.title}: another one",
            story=exercise_story(place, step, refusal),
            controls=[self._back_button(), self._help_button(step), self._next_button(step)],
            extras=self._extras(step),
        )
        return screen, place.exercise.waiting and after(PACE, do("go_on"))

    def _back_button(self) -> Html:
        index = self._place.index
        return button("Back", do("go_to", index - 1), enabled=index > 0, keys=BACK_KEYS)

    def _help_button(self, step: Step) -> Html:
        exercise = self._place.exercise
        if exercise.failed:
            return button("Try again", do("retry"), "primary", once=True, data_key="retry")
        if exercise.solved:
            more = bool(step.exercise.another)
            return button("Another one", do("another"), enabled=more, once=True, data_key="another")
        return button("Hint", do("hint"), enabled=exercise.wants_answer, data_key="hint")

    def _next_button(self, step: Step) -> Html:
        exercise = self._place.exercise
        due = exercise.paused or exercise.solved or not step.is_exercise
        may = due or (step.name in self._progress.solved and not self._under_way)
        return button(
            "Next",
            do("go_on") if exercise.paused else do("go_to", self._place.index + 1),
            "primary" if due else "",
            enabled=may,
            keys=NEXT_KEYS,
            once=True,
            # A new button when there is something to answer, so that the focus moves there.
            data_key=f"next-{due}",
        )

    def _extras(self, step: Step) -> Content:
        place, exercise = self._place, self._place.exercise
        skip = step.is_exercise and not exercise.solved
        tricks = exercise.hand.tricks if isinstance(exercise, Play) else ()
        return (
            row(
                skip and button("Skip this one", do("go_to", place.index + 1), "quiet", once=True),
                self._under_way and button("Start it again", do("retry"), "quiet"),
            ),
            self._contents(),
            bool(tricks)
            and exercise.hand.cards > 2
            and "lead" not in exercise.look.without
            and fold("Earlier tricks", trick_list(tricks)),
        )

    def _contents(self) -> Html:
        steps = contents(self._syllabus.steps, self._place.index, self._progress.solved)
        return fold("All the steps", steps)

    def _summary(self, caption: Html) -> Html:
        left, chapter = self._unsolved, following(self._lesson)
        if chapter:
            href, onward = self._href(chapter.path), "Next lesson"
            text = f"Next comes “{chapter.title}”. {chapter.about}"
        else:
            rules = to_record(Rules.preset(self._lesson))
            href, onward = self._href("play.ipynb", rules), "Play a game"
            text = "Now try a whole game against the computer."
        if left:
            said = f"You have {counted(len(left), 'exercise')} still to solve."
            middle = button("Finish them" if left[1:] else "Finish it", do("go_to", left[0]))
        else:
            said = f"You solved all {len(self._syllabus.exercises)} exercises."
            middle = button("Start again", do("go_to", 0))
        forward = el("a.button.primary", onward, href=href, data_page=True, data_first=True)
        return stage(
            summary_table(self._place.exercise, "What you know now", self._syllabus.summary),
            caption=caption,
            title="Nearly there" if left else "Well played!",
            story=[el("p", said), el("p.to-do", text)],
            controls=[self._back_button(), middle, forward],
            extras=self._contents(),
        )
