"""Step through any recorded hand, watching or taking part."""

import dataclasses
import zlib
from collections.abc import Iterable, Mapping

from ohhell_explorer.drawing.boards import trick_list
from ohhell_explorer.drawing.controls import button, fold, notice, row, segments, switch
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.prose import prose, with_cards
from ohhell_explorer.drawing.stage import stage, step_buttons
from ohhell_explorer.drawing.steps import step_table
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.words import says, whose
from ohhell_explorer.teaching.narration import caption
from ohhell_explorer.teaching.tour import Tour

from .page import Page, action


class Walkthrough(Page):
    """`notes` adds a line to steps, by key: "deal", "bid:West", "card:AH", "trick:2" and so on.

    `compare` adds a last step with the scores under other schemes.
    """

    def __init__(
        self,
        hand: Hand,
        *,
        seat: str | None = None,
        notes: Mapping[str, str] | None = None,
        compare: Scoring | str | Iterable[Scoring | str] = (),
    ) -> None:
        if not isinstance(hand, Hand):
            raise OhHellError(f"A walkthrough needs a Hand, not a {type(hand).__name__}.")
        seat = hand.check_player(hand.players[0] if seat is None else seat)
        if isinstance(compare, Scoring | str):
            compare = [compare]
        schemes = tuple(s if isinstance(s, Scoring) else Scoring.preset(s) for s in compare)
        self._tour = Tour(hand, hand, seat, schemes, dict(notes or {}))
        self._all_hands = False
        super().__init__(*self._storage())

    def _storage(self) -> tuple[str, tuple[str, ...]]:
        """Each hand keeps its own place."""
        hand = self._tour.example
        deal = repr((hand.players, hand.dealt, hand.moves, self._tour.seat))
        return f"walkthrough-{zlib.crc32(deal.encode()):08x}", ()

    def _save(self) -> Record:
        tour = self._tour
        return {
            "moves": list(tour.line.moves),
            "step": tour.step.key,
            "asked": tour.asked,
            "your_turn": tour.your_turn,
            "all_hands": self._all_hands,
        }

    def _restore(self, saved: Record) -> None:
        line = self._tour.example.at(0).move(*part(saved, "moves", list))
        tour = dataclasses.replace(self._tour, line=line, your_turn=part(saved, "your_turn", bool))
        tour = tour.at([step.key for step in tour.steps].index(saved["step"]))
        if saved["asked"] is not None:
            asked = whole_number(saved["asked"], "The question", 0, len(tour.questions) - 1)
            tour = dataclasses.replace(tour, asked=asked)
        self._tour, self._all_hands = tour, part(saved, "all_hands", bool)

    @action
    def _next(self) -> None:
        self._tour = self._tour.forward()

    @action
    def _back(self) -> None:
        self._tour = self._tour.back()

    @action
    def _show_me(self) -> None:
        self._tour = self._tour.reveal()

    @action
    def _rejoin(self) -> None:
        self._tour = self._tour.rejoin()

    @action
    def _restart(self, your_turn: bool) -> None:
        self._tour = self._tour.at(0)
        self._set_mode(your_turn)

    @action
    def _answer(self, choice: str) -> None:
        self._tour = self._tour.answer(choice)

    @action
    def _bid(self, bid: int) -> None:
        self._tour = self._tour.choose(bid)

    @action
    def _try_bid(self, bid: int) -> None:
        """A bid pressed while the hook is explained. Only the learner's own is really made."""
        if self._tour.now.to_act == self._tour.seat:
            self._bid(bid)
            return
        self._tour.now.bid(bid)
        self._tour = dataclasses.replace(self._tour, feedback=(f"A bid of {bid} is allowed.", True))

    @action
    def _play(self, card: str) -> None:
        tour = self._tour
        if tour.question and tour.question.choices:
            raise OhHellError("Answer the question first, or press “Show me”.")
        # Whose turn it is after a trick would give its winner away.
        if tour.coming and tour.coming.kind == "trick":
            raise OhHellError("Everyone has played to this trick. Press Next.")
        if not tour.now.is_bidding and tour.now.to_act not in (tour.seat, None):
            raise OhHellError(f"It is {whose(str(tour.now.to_act))} turn. Press Next to see it.")
        self._tour = tour.choose(Card(card))

    @action
    def _set_mode(self, your_turn: bool) -> None:
        self._tour = dataclasses.replace(self._tour.at(self._tour.index), your_turn=bool(your_turn))

    @action
    def _show_all(self, on: bool) -> None:
        self._all_hands = bool(on)

    def _draw(self) -> Content:
        tour, question = self._tour, self._tour.question
        back = do("back") if tour.index or question else None
        forward = do("next") if tour.coming else None
        return stage(
            self._table().draw(),
            caption=caption(tour.now),
            title=question.title if question else tour.step.title,
            story=self._story(),
            controls=step_buttons(back, forward, tour.index + 1, len(tour.steps)),
            extras=self._options(),
        )

    def _table(self) -> Table:
        tour, question = self._tour, self._tour.question
        position = tour.now if self._all_hands else tour.now.view(tour.seat)
        if question and question.about and tour.coming:
            unasked = [later.about for later in tour.questions[tour.asked :]]
            return step_table(tour.coming, position, tour.seat, tour.compare[:1], unasked)
        table = step_table(tour.step, position, tour.seat, tour.compare)
        if question and not question.choices:
            return dataclasses.replace(table, acting=True, swept=True, centre=None)
        return dataclasses.replace(table, on_card="play")

    def _story(self) -> Content:
        tour, question = self._tour, self._tour.question
        said = self._problem_at("next", "bid", "try_bid", "play")
        if tour.feedback and not said:
            said = notice(tour.feedback[0], "good" if tour.feedback[1] else "note")
        if question:
            choices = [
                button(choice, do("answer", choice), once=True, data_first=True, data_key=choice)
                for choice in question.choices
            ]
            show_me = button("Show me", do("show_me"), "quiet", once=True)
            return said, prose(question.prompt), el(".choices", choices, show_me)
        note = tour.note and el("p.aside", with_cards(tour.note))
        rejoin = not tour.on_example and button("Return to the example", do("rejoin"), "quiet")
        return (
            said,
            prose(tour.step.text),
            note,
            el(".choices", not tour.coming and self._ending(), rejoin),
        )

    def _ending(self) -> Content:
        if not self._tour.line.is_over:
            return el(
                "p.aside", f"The record stops here: {says(str(self._tour.now.to_act), 'are')} next."
            )
        return button("Again" if self._tour.your_turn else "Now you try", do("restart", True))

    def _options(self) -> list[Html]:
        tour = self._tour
        tricks = tour.now.tricks[: None if self._table().judged else -1]
        modes = segments("Mode", {False: "Watch", True: "Your turn"}, tour.your_turn, "set_mode")
        hands = switch("Show all hands", self._all_hands, do("show_all", not self._all_hands))
        earlier = trick_list(tricks) if tricks else el("p.muted", "No trick has been played yet.")
        return [row(modes, hands), fold("Earlier tricks", earlier)]
