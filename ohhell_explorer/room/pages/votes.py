"""A question on the table, for the phones and the projector, and the room's votes on it."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from ohhell_explorer.drawing.controls import button, filled_bar, grid, notice
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.names import name_tag
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.i18n import ngettext, sentences, tr
from ohhell_explorer.pages.classroom import deck
from ohhell_explorer.pages.classroom.model import Presentation
from ohhell_explorer.room.questions.answers import Answers, is_solved
from ohhell_explorer.room.questions.polls import Poll
from ohhell_explorer.room.questions.seat_polls import MovePoll, SeatPoll
from ohhell_explorer.room.questions.slide_polls import ScorePoll, TrickPoll

Tally = Counter[str]
_MOST_BARS = 6


def right_choices(poll: Poll) -> list[str]:
    return [choice for choice in poll.choices if poll.can_judge and poll.verdict(choice).right]


def poll_table(
    show: Presentation,
    poll: Poll,
    tally: Mapping[str, int] | None = None,
    chosen: Collection[str] = (),
    voting: bool = False,
) -> Table:
    """Nothing is dimmed or struck out, since that may be the very question."""
    moves = {choice: move for choice in poll.choices if (move := poll.move_of(choice)) is not None}
    marks = {moves[choice]: f"×{n}" for choice, n in (tally or {}).items() if choice in moves}
    selected = [moves[choice] for choice in chosen if choice in moves]
    table = deck.slide_table(show.slide, show.face_up, live=False)
    if isinstance(poll, SeatPoll):
        on_card = "vote" if voting and not poll.hand.is_bidding else None
        own = Table(poll.hand.view(poll.seat), poll.seat, on_card=on_card, swept=True)
        table = deck.as_taught(own, show.slide)
    if poll.hand.is_bidding and (tally or chosen):
        bids = (
            el(
                "span.button",
                bid,
                el("span.mark", marks.get(bid, "")),
                classes={"selected": bid in selected},
            )
            for bid in range(poll.hand.cards + 1)
        )
        table = dataclasses.replace(
            table, centre=el(".bids", bids, style="--across:6", aria_hidden=True)
        )
    on_played = "vote" if voting and isinstance(poll, TrickPoll) else None
    return dataclasses.replace(table, marks=marks, selected=selected, on_played=on_played)


def choice_buttons(poll: Poll, chosen: str | None, voting: bool) -> Html:
    buttons = (
        button(
            with_cards(words),
            do("vote", choice),
            enabled=voting,
            once=True,
            aria_pressed=choice == chosen,
            data_key=f"{poll.key}-{choice}",
        )
        for choice, words in poll.choices.items()
    )
    return el(".answer-buttons", buttons, role="group", aria_label=tr("Answers"))


def vote_bars(poll: Poll, tally: Tally) -> Html:
    shown = [choice for choice, _ in tally.most_common(_MOST_BARS)]
    most = max(tally.values(), default=1)
    rows = (
        el(
            "li",
            el("span", with_cards(words)),
            filled_bar(tally[choice] / most),
            el("b", tally[choice]),
        )
        for choice, words in poll.choices.items()
        if choice in shown
    )
    return el("ul.vote-bars", rows, aria_label=tr("Votes"))


def score_votes(polls: Sequence[Poll], tallies: Sequence[Tally]) -> Html:
    """In place of the scores, what the room thinks that they are."""
    rows: list[list[Content]] = []
    for poll, tally in zip(polls, tallies, strict=True):
        assert isinstance(poll, ScorePoll)
        hand, name = poll.hand, poll.name
        votes = [
            el("span.votes", el("b", poll.choices[c]), f" ×{n}") for c, n in tally.most_common(3)
        ]
        rows.append([name_tag(name, hand.players), hand.bids[name], hand.tricks_won[name], votes])
    return grid(tr("Votes on the scores"), [tr("Player"), tr("Bid"), tr("Took"), tr("Votes")], rows)


def answer_to(poll: Poll) -> str:
    """Why the right answer is right."""
    if isinstance(poll, MovePoll):
        return poll.advice.reason if poll.advice else tr("The coach is thinking.")
    return poll.verdict(right_choices(poll)[0]).reason


def how_it_went(polls: Sequence[Poll], answers: Answers, reader: str = "") -> Content:
    """How many were right, as the marks count it, and why the commonest wrong answer is wrong.

    The `reader`, a pupil, has already been told why their own first mistake is one.
    """
    told = None
    rights: Counter[str] = Counter()  # by pupil
    wrong: Counter[tuple[int, str]] = Counter()  # by poll and choice
    for index, poll in enumerate(polls):
        correct = right_choices(poll)
        for pupil, choice in answers.by_pupil(poll).items() if poll.can_judge else ():
            rights[pupil] += choice in correct
            if choice not in correct:
                wrong[index, choice] += 1
                if pupil == reader and not told:
                    told = index, choice
    if not rights:
        return None
    right = sum(is_solved(count, len(polls)) for count in rights.values())
    if len(polls) > 1:
        score = el(
            "p.ask", tr("{right} of {total} got most scores right", right=right, total=len(rights))
        )
    else:
        score = el(
            "p.ask",
            ngettext(
                "{right} of {count} answer right",
                "{right} of {count} answers right",
                len(rights),
                right=right,
            ),
        )
    if not wrong:
        return score
    (((index, choice), count),) = wrong.most_common(1)
    why = told != (index, choice) and polls[index].verdict(choice).reason
    return score, notice(sentences(polls[index].pupils_chose(choice, count), why))
