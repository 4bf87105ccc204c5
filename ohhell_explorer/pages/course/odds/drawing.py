"""A question about odds on the stage."""

from collections.abc import Iterator

from ohhell_explorer.drawing.controls import button, row, select
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import prose, with_cards
from ohhell_explorer.drawing.stage import stage, step_buttons
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.course.drawing import onward, way_back
from ohhell_explorer.pages.site_map import CHAPTERS

from . import boards
from .model import BATCHES, ENOUGH_DEALS, MAX_DEALS, OddsLesson
from .steps import SEATS

CHAPTER = CHAPTERS["odds"]
MANY_DEALS = 10  # from here on the chart says more than the last deal, so a phone shows it instead


def draw(place: OddsLesson, frame: Frame) -> Content:
    step = place.step
    back = do("back") if place.index else None
    forward = do("next") if place.is_answered else None
    dealt = el("span.last-deal", f" · deal {place.deals:,} is on the table")
    controls = step_buttons(back, forward, place.index + 1, len(place.steps))
    if place.is_last:
        controls[-1] = onward(CHAPTER, frame.links)
    shown = stage(
        _table(place).draw(),
        caption=[f"{len(step.view.players)} players · 1 card each", place.deals > 0 and dealt],
        title=with_cards(step.title),
        story=_story(place),
        controls=controls,
        extras=[_acts(place), _picture(place), not place.is_last and way_back(frame.links)],
    )
    many = place.deals >= MANY_DEALS
    return el(".odds", shown, classes={"few": place.deals > 0 and not many, "many": many})


def _table(place: OddsLesson) -> Table:
    step = place.step
    if place.deals:
        return Table(step.leads[0].played(place.seed, place.deals), "You", show_bids=False)
    board = None
    if place.is_answered and step.kind == "forehead":
        board = boards.forehead_board(step.view)
    elif place.is_answered:
        draw = boards.beaters_board if step.kind == "count" else boards.payoff_board
        board = draw(step.leads[0])
    return Table(step.view, "You", show_bids=False, board=board)


def _story(place: OddsLesson) -> Content:
    step, guess = place.step, place.guessed
    if guess is None:
        return prose(step.prompt)
    if place.is_answered:
        right = guess in step.right
        guessed = step.choices[guess].removeprefix("Bid ")
        said = "✓ Good guess." if right else f"✗ You guessed {guessed}."
        verdict = el("b.verdict", said, classes={"surprise": not right})
        return el("p", verdict, " ", with_cards(step.answer))
    if not place.deals:
        both = " Each press deals for both cards." if len(step.leads) > 1 else ""
        return prose(
            f"You guessed {step.choices[guess]}. Now shuffle, deal and see.{both}", marks=0
        )
    trick = step.leads[0].played(place.seed, place.deals).tricks[0]
    reason = el("span.last-deal", with_cards(f"{trick.reason} "))
    watch = "Solid is the share won so far; dashed is the exact chance. "
    goal = f"Get to {ENOUGH_DEALS:,} deals to test your guess."
    return el("p", reason, place.deals >= MANY_DEALS and watch, goal)


def _acts(place: OddsLesson) -> Content:
    if place.guessed is None:
        guesses = (
            button(words, do("guess", choice), once=True, data_first=True, data_key=choice)
            for choice, words in place.step.choices.items()
        )
        return el(".acts", guesses, role="group", aria_label="Your guess")
    if place.step.kind != "deal":
        return None
    suggested = next((times for times in BATCHES if times > place.deals), None)
    deals = (
        button(
            f"Deal {times:,}",
            do("deal", times),
            "primary" if times == suggested else "",
            enabled=place.deals < MAX_DEALS,
            data_key=times,
        )
        for times in BATCHES
    )
    return el(".acts", deals)


def _picture(place: OddsLesson) -> Iterator[Content]:
    step = place.step
    if place.deals:
        wins = {lead: lead.wins(place.seed, place.deals) for lead in step.leads}
        yield boards.closing_in(wins)
    elif place.is_answered and step.kind == "bid":
        yield boards.bids_weighed(step.leads[0])
    if place.is_last:
        deck = arranged(card for card in step.view.deck if card != step.view.turn_up)
        yield row(
            select("Your card", {card: card.label for card in deck}, place.card, "set_card"),
            select("Players", {n: str(n) for n in SEATS}, place.players, "set_players"),
            button("Start again", do("restart"), "quiet"),
        )
