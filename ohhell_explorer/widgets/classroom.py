"""Slides for a class, driven by a clicker."""

import secrets

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.classroom import presenter as drawing
from ohhell_explorer.drawing.classroom import printouts
from ohhell_explorer.drawing.classroom.export import slides_file
from ohhell_explorer.drawing.classroom.slides import (
    deck,
    full_screen_button,
    slide_buttons,
    slide_picture,
    slide_words,
)
from ohhell_explorer.drawing.controls import button
from ohhell_explorer.drawing.html import Content, Html, do
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.codes import to_code
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.records import Record, from_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.teaching.classroom.presentation import MAX_SEED, Presentation
from ohhell_explorer.teaching.classroom.slides import lesson

from .page import Page, action


class Classroom(Page):
    _path = "classroom.ipynb"
    _css = styles("slides")

    def __init__(self) -> None:
        self._show = Presentation.of(Rules(), seed=1 + secrets.randbelow(MAX_SEED))
        self._kit_open = False
        super().__init__("classroom")

    def _save(self) -> Record:
        return self._show.to_record()

    def _restore(self, saved: Record) -> None:
        self._show = Presentation.from_record(saved)

    def _open(self, record: Record) -> bool:
        if record["kind"] not in ("rules", "hand", "game"):
            return False
        self._show = Presentation.of(from_record(record), self._show.seed).at_subject()
        self._kit_open = False
        return True

    @action
    def _next(self) -> None:
        self._show, self._kit_open = self._show.forward(), False

    @action
    def _back(self) -> None:
        self._show, self._kit_open = self._show.back(), False

    @action
    def _jump(self, index: int) -> None:
        self._show, self._kit_open = self._show.at(index), False

    @action
    def _turn_over(self, name: str) -> None:
        self._show = self._show.turn_over(name)

    @action
    def _what_if(self, on: bool) -> None:
        self._show = self._show.replace(detour=self._show.slide.hand if on else None)

    @action
    def _bid(self, bid: int) -> None:
        self._show = self._show.replace(detour=self._show.hand.bid(bid))

    @action
    def _try_bid(self, bid: int) -> None:
        """A bid pressed on the hook's slide: refused with the rule, or tried out."""
        self._bid(bid)

    @action
    def _play(self, card: str) -> None:
        self._show = self._show.replace(detour=self._show.hand.play(Card(card)))

    @action
    def _kit(self, on: bool) -> None:
        self._kit_open = bool(on)

    @action
    def _teach(self, _: str, preset: str) -> None:
        self._show = Presentation.of(Rules.preset(preset), self._show.seed)

    @action
    def _hold_answers(self, on: bool) -> None:
        self._show = self._show.holding_answers(bool(on))

    @action
    def _set_title(self, polite: bool) -> None:
        self._polite = bool(polite)
        self._store("title", {"polite": self._polite})

    @action
    def _set_players(self, players: int) -> None:
        self._show.rules.check_table(players)
        self._show = self._show.replace(players=players)

    @action
    def _set_seed(self, text: str) -> None:
        if not text.strip().isdecimal() or len(text) > 20:
            raise OhHellError(f"The deal number must be a whole number, not {quoted(text)}.")
        self._show = self._show.replace(
            seed=whole_number(int(text), "The deal number", 1, MAX_SEED)
        )

    @action
    def _print_out(self, name: str) -> None:
        show = self._show
        pages = {
            "rules": lambda: printouts.rule_card_page(show.rules, show.players),
            "scores": lambda: printouts.score_sheet_page(show.rules, show.players),
            "worksheet": lambda: printouts.worksheet_pages(show.rules, show.players, show.seed),
            "plan": printouts.plan_page,
        }
        self._print(pages[one_of(name, "The printout", pages)]())

    @action
    def _export(self) -> None:
        show = self._show
        slides = [slide for slide in lesson(show.subject) if show.hold or not slide.asks]
        self._download("card-lesson.html", "text/html", self._titled(slides_file(slides)))

    def _paste_box(self) -> Html:
        return Html()  # it is in the teacher's kit, so that the slides need no scrolling

    def _draw(self) -> Content:
        show = self._show
        kit = self._kit_open and drawing.kit(
            show, self._polite, self._problem_at("set_seed", "print_out"), super()._paste_box()
        )
        if show.detour:
            picture, text, steps = drawing.detour(show, self._problem_at("bid", "play"))
        else:
            picture, text = self._slide()
            steps = slide_buttons(show.slides, show.index)
        tools = (
            steps,
            drawing.hand_switches(show),
            button(
                "Return to the slides" if show.detour else "What if…",
                do("what_if", not show.detour),
                enabled=show.slide.picture == "table",
                data_key="what-if",
            ),
            button("Teacher’s kit", do("kit", not self._kit_open), aria_expanded=self._kit_open),
            full_screen_button(),
        )
        return deck(show.hand, picture, text, tools, kit)

    def _slide(self) -> tuple[Content, Content]:
        show, slide = self._show, self._show.slide
        if slide.picture == "join":
            return drawing.join_slide(slide, self._join_link("index.ipynb"))
        if slide.picture == "challenge":
            challenge = show.challenge()
            link = self._join_link("play.ipynb", to_code(challenge))
            return drawing.challenge_slide(
                slide, link, to_code(challenge), self._href("play.ipynb", challenge)
            )
        return slide_picture(slide, show.face_up), slide_words(slide, self._problem_at("try_bid"))
