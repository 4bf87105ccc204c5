"""Lesson 7: guess the odds, then deal until they show."""

from collections.abc import Iterator

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.controls import button, row, select
from ohhell_explorer.drawing.course import odds_boards
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import prose, with_cards
from ohhell_explorer.drawing.stage import stage, step_buttons
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.records import Record
from ohhell_explorer.teaching.course.odds_lesson import BATCHES, ENOUGH_DEALS, MAX_DEALS, OddsLesson
from ohhell_explorer.teaching.course.odds_steps import SEATS

from .course_page import CoursePage
from .page import action

MANY_DEALS = 10  # from here on the chart says more than the last deal, so a phone shows it instead


class Odds(CoursePage):
    """Each visitor gets deals of their own, unless `seed` fixes them."""

    _css = styles("odds")
    _path = "tutorial/07-odds.ipynb"
    _lesson = "odds"

    def __init__(self, seed: int | None = None) -> None:
        self._place = OddsLesson(check_seed(seed))
        super().__init__(key="odds" if seed is None else None)

    def _save(self) -> Record:
        return self._place.write()

    def _restore(self, saved: Record) -> None:
        self._place = OddsLesson.read(saved)

    @action
    def _guess(self, choice: str) -> None:
        self._place = self._place.guess(choice)

    @action
    def _deal(self, times: int) -> None:
        self._place = self._place.deal(times)

    @action
    def _next(self) -> None:
        self._place = self._place.forward()
        if self._place.is_last:
            self._finish()

    @action
    def _back(self) -> None:
        self._place = self._place.back()

    @action
    def _set_card(self, card: str) -> None:
        self._place = self._place.asking_about(card, self._place.players)

    @action
    def _set_players(self, players: int) -> None:
        self._place = self._place.asking_about(self._place.card, players)

    @action
    def _restart(self) -> None:
        self._place = OddsLesson(check_seed(None) if self._key else self._place.seed)

    def _draw(self) -> Content:
        place, step = self._place, self._place.step
        back = do("back") if place.index else None
        forward = do("next") if place.is_answered else None
        dealt = el("span.last-deal", f" · deal {place.deals:,} is on the table")
        controls = step_buttons(back, forward, place.index + 1, len(place.steps))
        if place.is_last:
            controls[-1] = self._onward()
        shown = stage(
            self._table().draw(),
            caption=[f"{len(step.view.players)} players · 1 card each", place.deals > 0 and dealt],
            title=with_cards(step.title),
            story=self._story(),
            controls=controls,
            extras=[self._acts(), self._picture()],
        )
        many = place.deals >= MANY_DEALS
        return el(".odds", shown, classes={"few": place.deals > 0 and not many, "many": many})

    def _table(self) -> Table:
        place, step = self._place, self._place.step
        if place.deals:
            return Table(step.leads[0].played(place.seed, place.deals), "You", show_bids=False)
        board = None
        if place.is_answered and step.kind == "forehead":
            board = odds_boards.forehead_board(step.view)
        elif place.is_answered:
            draw = odds_boards.beaters_board if step.kind == "count" else odds_boards.payoff_board
            board = draw(step.leads[0])
        return Table(step.view, "You", show_bids=False, board=board)

    def _story(self) -> Content:
        place, step, guess = self._place, self._place.step, self._place.guessed
        if guess is None:
            return prose(step.prompt)
        if place.is_answered:
            right = guess in step.right
            said = "✓ Good guess." if right else f"✗ You guessed {guess.removeprefix('Bid ')}."
            verdict = el("b.verdict", said, classes={"surprise": not right})
            return el("p", verdict, " ", with_cards(step.answer))
        if not place.deals:
            both = " Each press deals for both cards." if len(step.leads) > 1 else ""
            return prose(f"You guessed {guess}. Now shuffle, deal and see.{both}", marks=0)
        trick = step.leads[0].played(place.seed, place.deals).tricks[0]
        reason = el("span.last-deal", with_cards(f"{trick.reason} "))
        watch = "Solid is the share won so far; dashed is the exact chance. "
        goal = f"Get to {ENOUGH_DEALS:,} deals to test your guess."
        return el("p", reason, place.deals >= MANY_DEALS and watch, goal)

    def _acts(self) -> Content:
        place = self._place
        if place.guessed is None:
            guesses = (
                button(choice, do("guess", choice), once=True, data_first=True, data_key=choice)
                for choice in place.step.choices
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

    def _picture(self) -> Iterator[Content]:
        place, step = self._place, self._place.step
        if place.deals:
            wins = {lead: lead.wins(place.seed, place.deals) for lead in step.leads}
            yield odds_boards.closing_in(wins)
        elif place.is_answered and step.kind == "bid":
            yield odds_boards.bids_weighed(step.leads[0])
        if place.is_last:
            deck = arranged(card for card in step.view.deck if card != step.view.turn_up)
            yield row(
                select("Your card", {card: card.label for card in deck}, place.card, "set_card"),
                select("Players", {n: str(n) for n in SEATS}, place.players, "set_players"),
                button("Start again", do("restart"), "quiet"),
            )
