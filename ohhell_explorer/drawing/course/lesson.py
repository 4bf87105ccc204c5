"""A lesson's screen: the table with the exercise on it, and what is said beside it."""

from collections.abc import Collection, Sequence

from ohhell_explorer.drawing.boards import schedule_board, small_card
from ohhell_explorer.drawing.controls import button, grid, notice
from ohhell_explorer.drawing.html import NOTHING, Content, Html, do, el
from ohhell_explorer.drawing.prose import prose, with_cards
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.engine.position import Move
from ohhell_explorer.teaching.course.bookmark import Bookmark
from ohhell_explorer.teaching.exercises.base import YOU, Answer, Exercise, Schedule, Sheet, Spread
from ohhell_explorer.teaching.exercises.estimate import Estimate
from ohhell_explorer.teaching.exercises.play import Play
from ohhell_explorer.teaching.exercises.quiz import Quiz
from ohhell_explorer.teaching.lessons import Step


def exercise_table(exercise: Exercise, pointed: Answer | None) -> Content:
    """`pointed` is the answer to light up."""
    hand, look = exercise.hand, exercise.look
    choices = _choices(exercise.choices, pointed)
    lit: list[Move] = [move for move in hand.legal_moves if move == pointed and not choices]
    estimate = exercise if isinstance(exercise, Estimate) else None
    if estimate:
        lit += [move for move in (estimate.card, estimate.bid) if move is not None]
    # Whose turn it is would give away who took the trick.
    asked = isinstance(exercise, Quiz) and not exercise.solved
    finished_trick = bool(hand.played) and len(hand.played) % len(hand.players) == 0
    # A question about the learner's cards must not cover them.
    held = {card.label for card in hand.holdings[YOU] if card.suit}
    central = bool(estimate) or not held.isdisjoint(exercise.choices)
    table = Table(
        hand if exercise.face_up else hand.view(YOU),
        YOU,
        acting=bool(estimate) or (isinstance(exercise, Play) and exercise.wants_answer),
        on_card="play",
        marks=estimate.marks if estimate else {},
        selected=lit,
        judged=not (asked and finished_trick),
        swept=isinstance(exercise, Play) and not exercise.answers,
        show_trump=look.trump,
        show_bids=look.bids,
        without=look.without,
        centre=choices if central else None,
        board=_board(exercise),
    )
    tray = choices and not central and el(".tray", choices)
    return el(".exercise", table.draw(), tray)


def _choices(choices: Sequence[str], pointed: Answer | None) -> Html:
    buttons = (
        button(
            with_cards(choice),
            do("answer", choice),
            once=True,
            data_first=True,
            data_key=choice,
            classes={"selected": choice == pointed},
        )
        for choice in choices
    )
    return el(".answers", buttons, role="group", aria_label="Answers") if choices else NOTHING


def _board(exercise: Exercise) -> Html | None:
    match exercise.board:
        case Sheet(heads, rows):
            cells = [[el("b.blank", c) if c == "?" else c for c in row] for row in rows]
            return grid(heads[-1], heads, cells)
        case Schedule(sizes, number):
            return schedule_board(sizes, number)
        case Spread(title, cards):
            faces = (small_card(card, exercise.hand.rules) for card in cards)
            return el(".spread", faces, role="group", aria_label=title)
    return None


def exercise_story(place: Bookmark, step: Step, refusal: Html) -> Content:
    """The idea stays until the learner has acted on it. Then what happened takes its place."""
    exercise, own = place.exercise, place.seed is None
    tone = "good" if exercise.solved else "problem" if exercise.failed else "note"
    hint = place.hint and f"Hint {place.hints} of {len(exercise.stages)}: {place.hint}"
    said = refusal or notice(hint) or notice(exercise.news, tone)
    moral = own and exercise.solved and step.moral and prose(step.moral, marks=1)
    ask = exercise.ask and el("p.to-do", with_cards(exercise.ask))
    if exercise.answers or exercise.news:
        return said, moral, ask
    return own and prose(step.idea, marks=2), _gone(exercise), ask, said


def _gone(exercise: Exercise) -> Html:
    """The cards of tricks that were played before the learner sat down."""
    if not isinstance(exercise, Play) or not exercise.hand.tricks:
        return NOTHING
    cards = arranged(card for trick in exercise.hand.tricks for card in trick.cards)
    return el("p", "Gone: ", with_cards(" ".join(card.label for card in cards)))


def summary_table(exercise: Exercise, title: str, lines: Sequence[str]) -> Html:
    board = el(".summary", el("h3", title), el("ul", (el("li", line) for line in lines)))
    look, view = exercise.look, exercise.hand.view(YOU)
    return Table(view, YOU, show_trump=False, show_bids=look.bids, board=board).draw()


def trail(label: str, steps: Sequence[Step], index: int, solved: Collection[str]) -> Html:
    """Where the learner is, in words and as a row of pips."""

    def done(place: int, step: Step) -> bool:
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


def contents(steps: Sequence[Step], index: int, solved: Collection[str]) -> Html:
    items = (
        el(
            "li",
            button(step.title, do("go_to", place), "quiet", aria_current=place == index or None),
            step.name in solved and el("span.tick.made", "✓", role="img", aria_label="solved"),
        )
        for place, step in enumerate(steps)
    )
    return el("ol.contents", items)
