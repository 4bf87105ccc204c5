"""A narrated hand on the stage."""

import dataclasses

from ohhell_explorer.drawing.boards import trick_list
from ohhell_explorer.drawing.controls import button, fold, notice, row, segments, switch
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.prose import prose, with_cards
from ohhell_explorer.drawing.stage import answers, asking, stage, step_buttons
from ohhell_explorer.drawing.steps import step_table
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.words import says
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.moves import MOVES
from ohhell_explorer.teaching.narration import caption

from .model import WalkthroughModel


def draw(tour: WalkthroughModel, frame: Frame, ending: Content = None) -> Html:
    """`ending` is what is offered at the last step, if that is more than `try_it`."""
    question = tour.question
    table = dataclasses.replace(_table(tour), refused=frame.refused_at(*MOVES))
    back = do("back") if tour.index or question else None
    forward = do("next") if tour.coming else None
    return stage(
        asking(table.draw(), _choices(tour)),
        caption=caption(tour.now),
        title=question.title if question else tour.step.title,
        story=_story(tour, frame.said_at("next", *MOVES), ending or try_it(tour)),
        controls=step_buttons(back, forward, tour.index + 1, len(tour.steps)),
        extras=_options(tour, table),
    )


def _table(tour: WalkthroughModel) -> Table:
    question = tour.question
    position = tour.now if tour.all_hands else tour.now.view(tour.seat)
    if question and question.about and tour.coming:
        unasked = [later.about for later in tour.questions[tour.asked :]]
        return step_table(tour.coming, position, tour.seat, tour.compare[:1], unasked)
    table = step_table(tour.step, position, tour.seat, tour.compare)
    if question and not question.choices:
        return dataclasses.replace(table, acting=True, swept=True, centre=None)
    return dataclasses.replace(table, on_card="play")


def _choices(tour: WalkthroughModel) -> Content:
    choices = tour.question.choices if tour.question else {}
    return bool(choices) and answers(
        button(words, do("answer", choice), once=True, data_first=True, data_key=choice)
        for choice, words in choices.items()
    )


def _story(tour: WalkthroughModel, said: Html, ending: Content) -> Content:
    if tour.feedback and not said:
        said = notice(tour.feedback[0], "good" if tour.feedback[1] else "wrong")
    if question := tour.question:
        show_me = button("Show me", do("show_me"), "quiet", once=True)
        return said, prose(question.prompt), el(".choices", show_me)
    note = tour.note and el("p.aside", with_cards(tour.note))
    rejoin = not tour.on_example and button("Return to the example", do("rejoin"), "quiet")
    return said, prose(tour.step.text), note, el(".choices", not tour.coming and ending, rejoin)


def try_it(tour: WalkthroughModel) -> Html:
    if not tour.line.is_over:
        return el("p.aside", f"The record stops here: {says(str(tour.line.to_act), 'are')} next.")
    return button("Again" if tour.your_turn else "Now you try", do("restart"))


def _options(tour: WalkthroughModel, table: Table) -> list[Html]:
    tricks = tour.now.tricks[: None if table.judged else -1]
    modes = segments("Mode", {False: "Watch", True: "Your turn"}, tour.your_turn, "set_mode")
    hands = switch("Show all hands", tour.all_hands, do("show_all", not tour.all_hands))
    earlier = trick_list(tricks) if tricks else el("p.muted", "No trick has been played yet.")
    return [row(modes, hands), fold("Earlier tricks", earlier)]
