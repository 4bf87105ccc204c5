"""A lesson's screen: the table with the exercise on it, and what is said beside it."""

from collections.abc import Collection, Sequence

from ohhell_explorer.drawing.boards import trick_list
from ohhell_explorer.drawing.controls import after, button, fold, notice, row
from ohhell_explorer.drawing.html import NOTHING, Content, Html, do, el
from ohhell_explorer.drawing.prose import prose, with_cards
from ohhell_explorer.drawing.stage import BACK_KEYS, NEXT_KEYS, stage
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.words import counted
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.base.moves import MOVES
from ohhell_explorer.pages.course.drawing import way_back
from ohhell_explorer.pages.course.lessons import LessonContent, LessonStep
from ohhell_explorer.pages.site_map import HOMEWORK, PLAY, Chapter
from ohhell_explorer.teaching.exercises.base import Exercise
from ohhell_explorer.teaching.exercises.play import PlayOut

from .model import LessonModel
from .table import exercise_table

PACE = 450  # milliseconds between the other players' moves


def draw(place: LessonModel, chapter: Chapter, solved: Collection[str], frame: Frame) -> Content:
    way_on = _way_on(chapter, frame.links)
    return draw_steps(place, chapter.label, solved, frame, way_on, way_back(frame.links))


def draw_steps(
    place: LessonModel,
    label: str,
    solved: Collection[str],
    frame: Frame,
    way_on: tuple[Html, Html],
    way_out: Html = NOTHING,
) -> Content:
    """`way_on` is the summary's last sentence and last button. `way_out` is beside each step."""
    step, steps = place.step, place.syllabus.steps
    caption = _trail(label, steps, place.index, solved)
    contents = fold("All the steps", _contents(steps, place.index, solved))
    back = button("Back", do("go_to", place.index - 1), enabled=place.index > 0, keys=BACK_KEYS)
    if step is None:
        left = place.syllabus.unsolved(solved)
        said, middle = _summary(place, left)
        return stage(
            _summary_table(place.exercise, place.syllabus),
            caption=caption,
            title="Nearly there" if left else "Well played!",
            story=[said, way_on[0]],
            controls=[back, middle, way_on[1]],
            extras=contents,
        )
    screen = stage(
        exercise_table(place.exercise, place.given_away, frame),
        caption=caption,
        title=step.title if place.seed is None else f"{step.title}: another one",
        story=_story(place, step, frame.said_at("answer", "another", *MOVES)),
        controls=[back, _help_button(place.exercise, step), _next_button(place, step, solved)],
        extras=[_ways_out(place, step, way_out), contents, _earlier_tricks(place.exercise)],
    )
    return screen, place.exercise.waiting and after(PACE, do("go_on"))


def _help_button(exercise: Exercise, step: LessonStep) -> Html:
    if exercise.failed:
        return button("Try again", do("retry"), "primary", once=True, data_key="retry")
    if exercise.solved:
        more = bool(step.exercise.another)
        return button("Another one", do("another"), enabled=more, once=True, data_key="another")
    return button("Hint", do("hint"), enabled=exercise.wants_answer, data_key="hint")


def _next_button(place: LessonModel, step: LessonStep, solved: Collection[str]) -> Html:
    exercise = place.exercise
    due = exercise.paused or exercise.solved or not step.is_exercise
    return button(
        "Next",
        do("go_on") if exercise.paused else do("go_to", place.index + 1),
        "primary" if due else "",
        enabled=due or (step.name in solved and not place.under_way),
        keys=NEXT_KEYS,
        once=True,
        # A new button when there is something to answer, so that the focus moves there.
        data_key=f"next-{due}",
    )


def _ways_out(place: LessonModel, step: LessonStep, way_out: Html) -> Html:
    skip = step.is_exercise and not place.exercise.solved
    return row(
        skip and button("Skip this one", do("go_to", place.index + 1), "quiet", once=True),
        place.under_way and button("Start it again", do("retry"), "quiet"),
        way_out,
    )


def _earlier_tricks(exercise: Exercise) -> Content:
    tricks = exercise.hand.tricks if isinstance(exercise, PlayOut) else ()
    wanted = bool(tricks) and exercise.hand.cards > 2 and "lead" not in exercise.look.without
    return wanted and fold("Earlier tricks", trick_list(tricks))


def _way_on(chapter: Chapter, links: Links) -> tuple[Html, Html]:
    if links.is_homework:
        href, onward = links.to(HOMEWORK), "Homework"
        text = "This lesson is part of your homework. Go back there to hand it in."
    elif following := chapter.following:
        href, onward = links.to(following), "Next lesson"
        text = f"Next comes “{following.title}”. {following.about}"
    else:
        href, onward = links.to(PLAY, to_record(PRESETS.get(chapter.name, Rules()))), "Play a game"
        text = "Now try a whole game against the computer."
    forward = el("a.button.primary", onward, href=href, data_page=True, data_first=True)
    return el("p.to-do", text), forward


def _summary(place: LessonModel, left: list[int]) -> tuple[Html, Html]:
    if left:
        said = f"You have {counted(len(left), 'exercise')} still to solve."
        middle = button("Finish them" if left[1:] else "Finish it", do("go_to", left[0]))
    else:
        count = len(place.syllabus.exercises)
        said = f"You solved all {count} exercises." if count > 1 else "You solved it."
        middle = button("Start again", do("go_to", 0))
    return el("p", said), middle


def _story(place: LessonModel, step: LessonStep, refusal: Html) -> Content:
    """The idea stays until the learner has acted on it. Then what happened takes its place."""
    exercise, own = place.exercise, place.seed is None
    tone = "good" if exercise.solved else "problem" if exercise.failed else "note"
    hint = place.hint and f"Hint {place.hints} of {len(exercise.stages)}: {place.hint}"
    said = refusal or notice(hint) or notice(exercise.news, tone)
    moral = own and exercise.solved and step.moral and prose(step.moral, marks=1)
    ask = exercise.ask and el("p.to-do", with_cards(exercise.ask))
    if exercise.answers or exercise.news:
        return said, moral, ask
    return own and step.idea and prose(step.idea, marks=2), _gone(exercise), ask, said


def _gone(exercise: Exercise) -> Html:
    """The cards of tricks that were played before the learner sat down."""
    if not isinstance(exercise, PlayOut) or not exercise.hand.tricks:
        return NOTHING
    cards = arranged(card for trick in exercise.hand.tricks for card in trick.cards)
    return el("p", "Gone: ", with_cards(" ".join(card.label for card in cards)))


def _summary_table(exercise: Exercise, syllabus: LessonContent) -> Html:
    lines = syllabus.summary
    board = el(
        ".summary", el("h3", syllabus.summary_title), el("ul", (el("li", line) for line in lines))
    )
    look, view = exercise.look, exercise.hand.view(exercise.seat)
    return Table(view, exercise.seat, show_trump=False, show_bids=look.bids, board=board).draw()


def _trail(label: str, steps: Sequence[LessonStep], index: int, solved: Collection[str]) -> Html:
    """Where the learner is, in words and as a row of pips."""

    def done(place: int, step: LessonStep) -> bool:
        return step.name in solved if step.is_exercise else place < index

    pips = (
        el("span.pip", classes={"done": done(place, step), "here": place == index})
        for place, step in enumerate(steps)
    )
    where = f"{index + 1} of {len(steps)}" if index < len(steps) else "summary"
    return el(
        ".trail",
        el("span", f"{label} · {where}", data_reveal=index),
        el("span.pips", pips, aria_hidden=True),
    )


def _contents(steps: Sequence[LessonStep], index: int, solved: Collection[str]) -> Html:
    items = (
        el(
            "li",
            button(step.title, do("go_to", place), "quiet", aria_current=place == index or None),
            step.name in solved and el("span.tick.made", "✓", role="img", aria_label="solved"),
        )
        for place, step in enumerate(steps)
    )
    return el("ol.contents", items)
