"""What a teacher prints: a score sheet, a worksheet and the plan."""

from collections.abc import Sequence
from itertools import accumulate

from ohhell_explorer.drawing.assets import style_beside
from ohhell_explorer.drawing.boards import small_card
from ohhell_explorer.drawing.controls import grid
from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.drawing.printing import paper, printout
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.table import PACKED
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    Message,
    lazy,
    pgettext,
    sentences,
    tr,
)
from ohhell_explorer.teaching.rules.rule_card import rules_by_topic, title_of
from ohhell_explorer.teaching.title import GAME

from .worksheet import WorksheetTask, worksheet

# A game that goes on until some total ends it gets this many rows.
_OPEN_ENDED_ROWS = 21
# Minutes, what happens, and how.
LESSON_PLAN = (
    (
        3,
        lazy("Join"),
        lazy("Show the join slide, and watch the names arrive. Pair up anyone with no phone."),
    ),
    (
        10,
        lazy("The rules"),
        lazy("At each question, wait for the count. Show the votes, then the answer."),
    ),
    (
        7,
        lazy("The example"),
        lazy("Step through the hand. Press Ask them for one bid and one card."),
    ),
    (
        12,
        lazy("Practice"),
        lazy("Under Class, set Tricks, Trumps and Bidding, or Whist 22. Help the stuck."),
    ),
    (
        6,
        lazy("Challenge"),
        lazy("Everyone plays one deal. Talk over the chart: was it judgement or luck?"),
    ),
    (
        10,
        lazy("Tables"),
        lazy("Seat the class for three hands, with the same deals. Compare the seats."),
    ),
    (
        2,
        Message(pgettext, "end of a lesson", "Close"),
        lazy("Pause the phones. Hand out the rule card, and say where homework is posted."),
    ),
)
WITHOUT_ROOM = lazy(
    "With no live room, take a show of hands for each vote, and use real cards at the tables."
)


def score_sheet_page(rules: Rules, players: int, name: str | None = None) -> str:
    rows = max(len(rules.hand_sizes(players)), _OPEN_ENDED_ROWS)
    sizes = planned_sizes(rules, players)[:rows]
    seats = range(1, players + 1)
    names = el("th", tr("Names"), colspan=3), (el("th.name", seat, colspan=3) for seat in seats)
    columns = tr("Hand"), tr("Cards"), tr("Trump"), *(tr("Bid"), tr("Took"), tr("Total")) * players
    head = el("tr", names), el("tr", (el("th", word) for word in columns))
    body = (
        el(
            "tr",
            (el("th", text) for text in (number, size, _known_trump(rules, number))),
            (
                el("td", classes={"deals": column == 0 and (number - 1) % players == seat - 1})
                for seat in seats
                for column in range(3)
            ),
        )
        for number, size in enumerate(sizes, 1)
    )
    rule = rules_by_topic(rules, players)
    bids = rule["bids"] if rules.bids_together else tr("The hook: {rule}", rule=rule["hook"])
    notes = sentences(tr("The shaded box marks the dealer."), bids, rule["score"], rule["end"])
    parts, packed = (el("thead", head), el("tbody", body)), {"packed": players >= PACKED}
    table = el("table.blank", parts, classes=packed, style=f"--rows:{len(sizes)}")
    title = tr("{game}: score sheet", game=name or title_of(rules))
    return printout(paper(title, table, el("p.notes", notes)))


def _known_trump(rules: Rules, number: int) -> str:
    suit = rules.trump_for(number, None)
    return suit.symbol if suit else "" if rules.turns_up(number) else "–"


def worksheet_pages(rules: Rules, players: int, seed: int, name: str | None = None) -> str:
    tasks, game = worksheet(rules, players, seed), name or title_of(rules)
    title = tr("{game}: worksheet {seed}", game=game, seed=str(seed))
    key_title = tr("{game}: worksheet {seed}, answers", game=game, seed=str(seed))
    pupil = tr("Name: {line}", line="_" * 22)
    reminder = el("p.notes", pupil, "  ", rules_by_topic(rules, players)["score"])
    answers = el("ol.answers", (el("li", with_cards(task.answer)) for task in tasks))
    return printout(paper(title, reminder, _tasks(tasks, rules)), paper(key_title, answers))


def _tasks(tasks: Sequence[WorksheetTask], rules: Rules) -> Html:
    def pictured(task: WorksheetTask) -> Html:
        cards = (
            el(".played-by", small_card(card, rules), el("bdi", name))
            for card, name in task.cards.items()
        )
        return el(".plays", cards)

    items = (el("li", el("p", with_cards(task.question)), pictured(task)) for task in tasks)
    return el("ol.tasks", items)


def plan_table() -> Html:
    starts = accumulate((minutes for minutes, *_ in LESSON_PLAN), initial=0)
    rows = (
        [f"{start}–{start + minutes}", el("b", what), how]
        for start, (minutes, what, how) in zip(starts, LESSON_PLAN, strict=False)
    )
    return el(".plan", grid(tr("Lesson plan"), [tr("Minutes"), tr("What"), tr("How")], rows))


def plan_page() -> str:
    page = paper(tr("{game}: a lesson plan", game=GAME), el("p.muted", WITHOUT_ROOM), plan_table())
    return printout(page, css=style_beside(__file__))
