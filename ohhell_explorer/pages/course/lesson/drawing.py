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
from ohhell_explorer.i18n import (
    listed,
    ngettext,
    sentences,
    tr,
)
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


def draw(model: LessonModel, chapter: Chapter, solved: Collection[str], frame: Frame) -> Content:
    way_on = _way_on(chapter, frame.links)
    return draw_steps(model, chapter.label, solved, frame, way_on, way_back(frame.links))


def draw_steps(
    model: LessonModel,
    label: str,
    solved: Collection[str],
    frame: Frame,
    way_on: tuple[Html, Html],
    way_out: Html = NOTHING,
) -> Content:
    """`way_on` is the summary's last sentence and last button. `way_out` is beside each step."""
    step, steps = model.step, model.lesson_content.steps
    caption = _progress(label, steps, model.index, solved)
    contents = fold(tr("All the steps"), _contents(steps, model.index, solved), key="steps")
    back = button(tr("Back"), do("go_to", model.index - 1), enabled=model.index > 0, keys=BACK_KEYS)
    if step is None:
        left = model.lesson_content.unsolved(solved)
        said, middle = _summary(model, left)
        return stage(
            _summary_table(model.exercise, model.lesson_content),
            caption=caption,
            title=tr("Nearly there") if left else tr("Well played!"),
            story=[said, way_on[0]],
            controls=[back, middle, way_on[1]],
            extras=contents,
        )
    screen = stage(
        exercise_table(model.exercise, model.given_away, frame),
        caption=caption,
        title=step.title if model.seed is None else tr("{title}: another one", title=step.title),
        story=_story(model, step, frame.said_at("answer", "another", *MOVES)),
        controls=[back, _help_button(model.exercise, step), _next_button(model, step, solved)],
        extras=[_other_buttons(model, step, way_out), contents, _earlier_tricks(model.exercise)],
    )
    return screen, model.exercise.waiting and after(PACE, do("go_on"))


def _help_button(exercise: Exercise, step: LessonStep) -> Html:
    if exercise.failed:
        return button(tr("Try again"), do("retry"), "primary", once=True, data_key="retry")
    if exercise.solved:
        more = bool(step.exercise.another)
        return button(tr("Another one"), do("another"), enabled=more, once=True, data_key="another")
    return button(tr("Hint"), do("hint"), enabled=exercise.wants_answer, data_key="hint")


def _next_button(model: LessonModel, step: LessonStep, solved: Collection[str]) -> Html:
    exercise = model.exercise
    due = exercise.paused or exercise.solved or not step.is_exercise
    return button(
        tr("Next"),
        do("go_on") if exercise.paused else do("go_to", model.index + 1),
        "primary" if due else "",
        enabled=due or (step.name in solved and not model.under_way),
        keys=NEXT_KEYS,
        once=True,
        # A new button when there is something to answer, so that the focus moves there.
        data_key=f"next-{due}",
    )


def _other_buttons(model: LessonModel, step: LessonStep, way_out: Html) -> Html:
    skip = step.is_exercise and not model.exercise.solved
    return row(
        skip and button(tr("Skip this one"), do("go_to", model.index + 1), "quiet", once=True),
        model.under_way and button(tr("Start it again"), do("retry"), "quiet"),
        way_out,
    )


def _earlier_tricks(exercise: Exercise) -> Content:
    tricks = exercise.hand.tricks if isinstance(exercise, PlayOut) else ()
    wanted = bool(tricks) and exercise.hand.cards > 2 and "lead" not in exercise.display.without
    return wanted and fold(tr("Earlier tricks"), trick_list(tricks), key="earlier-tricks")


def _way_on(chapter: Chapter, links: Links) -> tuple[Html, Html]:
    if links.is_homework:
        href, onward = links.to(HOMEWORK), tr("Homework")
        text = tr("This lesson is part of your homework. Go back there to hand it in.")
    elif following := chapter.following:
        href, onward = links.to(following), tr("Next lesson")
        text = sentences(tr("Next comes “{title}”.", title=following.title), following.about)
    else:
        href, onward = (
            links.to(PLAY, to_record(PRESETS.get(chapter.name, Rules()))),
            tr("Play a game"),
        )
        text = tr("Now try a whole game against the computer.")
    forward = el("a.button.primary", onward, href=href, data_page=True, data_first=True)
    return el("p.to-do", text), forward


def _summary(model: LessonModel, left: list[int]) -> tuple[Html, Html]:
    if left:
        said = ngettext(
            "You have {count} exercise still to solve.",
            "You have {count} exercises still to solve.",
            len(left),
        )
        middle = button(ngettext("Finish it", "Finish them", len(left)), do("go_to", left[0]))
    else:
        count = len(model.lesson_content.exercises)
        said = ngettext("You solved it.", "You solved all {count} exercises.", count)
        middle = button(tr("Start again"), do("go_to", 0))
    return el("p", said), middle


def _story(model: LessonModel, step: LessonStep, refusal: Html) -> Content:
    """The intro stays until the learner has acted on it. Then what happened takes its place."""
    exercise, own = model.exercise, model.seed is None
    tone = "good" if exercise.solved else "problem" if exercise.failed else "note"
    hint = model.hint and tr(
        "Hint {number} of {hints}: {hint}",
        number=model.hints,
        hints=len(exercise.all_hints),
        hint=model.hint,
    )
    said = refusal or notice(hint) or notice(exercise.feedback, tone)
    takeaway = own and exercise.solved and step.takeaway and prose(step.takeaway, marks=1)
    ask = exercise.ask and el("p.to-do", with_cards(exercise.ask))
    if exercise.answers or exercise.feedback:
        return said, takeaway, ask
    return own and step.intro and prose(step.intro, marks=2), _cards_gone(exercise), ask, said


def _cards_gone(exercise: Exercise) -> Html:
    """The cards of tricks that were played before the learner sat down."""
    if not isinstance(exercise, PlayOut) or not exercise.hand.tricks:
        return NOTHING
    cards = arranged(card for trick in exercise.hand.tricks for card in trick.cards)
    return el("p", with_cards(tr("Gone: {cards}", cards=" ".join(card.label for card in cards))))


def _summary_table(exercise: Exercise, lesson_content: LessonContent) -> Html:
    lines = lesson_content.summary
    board = el(
        ".summary",
        el("h3", lesson_content.summary_title),
        el("ul", (el("li", line) for line in lines)),
    )
    display, view = exercise.display, exercise.hand.view(exercise.seat)
    return Table(view, exercise.seat, show_trump=False, show_bids=display.bids, board=board).draw()


def _progress(label: str, steps: Sequence[LessonStep], index: int, solved: Collection[str]) -> Html:
    """Where the learner is, in words and as a row of pips."""

    def done(place: int, step: LessonStep) -> bool:
        return step.name in solved if step.is_exercise else place < index

    pips = (
        el("span.pip", classes={"done": done(place, step), "here": place == index})
        for place, step in enumerate(steps)
    )
    where = (
        tr("{done} of {total}", done=index + 1, total=len(steps))
        if index < len(steps)
        else tr("summary")
    )
    return el(
        ".trail",
        el("span", listed([label, where], "dots"), data_reveal=index),
        el("span.pips", pips, aria_hidden=True),
    )


def _contents(steps: Sequence[LessonStep], index: int, solved: Collection[str]) -> Html:
    items = (
        el(
            "li",
            button(step.title, do("go_to", place), "quiet", aria_current=place == index or None),
            step.name in solved and el("span.tick.made", "✓", role="img", aria_label=tr("solved")),
        )
        for place, step in enumerate(steps)
    )
    return el("ol.contents", items)
