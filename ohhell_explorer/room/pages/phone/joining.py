"""A phone that is nobody's yet: joining, coming back, and handing a tablet on."""

from collections.abc import Callable
from typing import Any

from ohhell_explorer.drawing.boards import poster
from ohhell_explorer.drawing.controls import button, form, row, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.envelope import part
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.names import LONGEST_NICKNAME
from ohhell_explorer.room.pages.base import RoomConnection, RoomPart
from ohhell_explorer.room.room import Room
from ohhell_explorer.room.roster import device_number


class PhoneConnection(RoomConnection):
    """The room counts a pupil as here while one of theirs is open."""

    def __init__(
        self,
        page: Page[Any],
        classes: Classes,
        browser: str,
        refresh: Callable[[], None],
        greet: Callable[[bool], None],
    ) -> None:
        """`greet` is called once it is open, and told whether a bot had the pupil's seat."""
        super().__init__(page, classes, refresh)
        self.browser, self._room, self._greet = browser, classes.room, greet

    @property
    def room(self) -> Room:
        """Still its own, once another class has come in."""
        return self._room

    @property
    def pupil(self) -> str:  # type: ignore[override]
        return self.room.roster.pupil_on(self.browser)

    def open(self) -> None:
        super().open()
        game = self.room.game_of(self.pupil)
        had_stand_in = game and game.occupants.index(self.pupil) in game.stand_ins
        self.room.connected(self.browser)
        self._greet(bool(had_stand_in))

    def close(self) -> None:
        super().close()
        self.room.disconnected(self.browser)


class Joining(RoomPart):
    def __init__(self, connection: PhoneConnection) -> None:
        super().__init__(connection)
        self.browser = connection.browser
        self._returning = False  # “I was here before” has been pressed
        self._typed = ""  # a nickname that may be that of someone in the class

    def draw(self, frame: Frame) -> Html:
        roster = self.room.roster
        said = frame.said_at("join", "join_as_new", "find_me", "come_back", "was_here", "")
        if claim := roster.claim_of(self.browser):
            ask = tr(
                "Ask your teacher, or whoever has the laptop, to let {name} in.",
                name=roster.names[claim],
            )
            cancel = row(button(tr("Cancel"), do("leave"), "quiet", once=True))
            waiting = el("p", tr("Keep this page open. It goes on by itself once you are let in."))
            number = el(
                "h3", tr("Your number is {number}", number=str(device_number(self.browser)))
            )
            return poster(tr("Nearly there"), ask, _panel(number, waiting, said, cancel))
        back = button(tr("Back"), do("was_here", False), "quiet")
        if namesakes := self._typed and roster.namesakes(self._typed):
            may_join = not self._returning and self.room.settings.joining_open
            new = may_join and button(tr("No, I’m new here"), do("join_as_new"), once=True)
            choices = _panel(
                self._choices(namesakes, lambda name: tr("Yes, as {name}", name=name)),
                row(new, back),
                said,
            )
            return poster(
                tr("Were you here before?"), tr("That nickname is already in the class."), choices
            )
        if self._returning:
            asking = _panel(form(do("find_me"), tr("Go on"), _nickname_box()), said, row(back))
            return poster(tr("Welcome back"), tr("Type the nickname that you had."), asking)
        known = self._choices(
            roster.known_on(self.browser), lambda name: tr("I’m {name}", name=name)
        )
        before = bool(roster.names) and row(
            button(tr("I was here before"), do("was_here", True), "quiet")
        )
        if not self.room.settings.joining_open:
            choices_left = (known or before) and _panel(known, before, said)
            return poster(
                tr("The door is closed"),
                tr("This page will let you in when it opens."),
                choices_left,
            )
        asking = _panel(known, form(do("join"), tr("Join"), _nickname_box()), said, before)
        return poster(tr("Join in"), tr("The whole room may see your nickname."), asking)

    def _choices(self, pupils: list[str], label: Callable[[str], str]) -> Content:
        names = self.room.roster.names
        buttons = (button(label(names[p]), do("come_back", p), once=True) for p in pupils)
        return bool(pupils) and row(buttons)

    @action
    def join(self, fields: dict[str, str]) -> None:
        """Sam on a new phone will type “Sam”, and is asked before becoming “Sam 2”."""
        roster, typed = self.room.roster, part(fields, "nickname", str)
        known = roster.known_on(self.browser)
        if any(roster.is_away(pupil) or pupil in known for pupil in roster.namesakes(typed)):
            self._typed = typed
        else:
            self.room.join(self.browser, typed)

    @action
    def join_as_new(self) -> None:
        self.room.join(self.browser, self._typed)

    @action
    def was_here(self, on: bool) -> None:
        self._returning, self._typed = bool(on), ""

    @action
    def find_me(self, fields: dict[str, str]) -> None:
        namesakes = self.room.roster.namesakes(typed := part(fields, "nickname", str))
        if not namesakes:
            raise OhHellError(
                tr(
                    "Nobody in this class is called {name}. Your teacher has the list.",
                    name=quoted(typed),
                )
            )
        if len(namesakes) > 1:
            self._typed = typed
        else:
            self.come_back(namesakes[0])

    @action
    def come_back(self, pupil: str) -> None:
        if not self.connection.pupil:
            self.room.come_back(self.browser, pupil)

    def leave(self) -> None:
        if self.connection.pupil or self.room.roster.claim_of(self.browser):
            self.room.sign_out(self.browser)
        self.was_here(False)


def _nickname_box() -> Html:
    return text_field(
        tr("Nickname"), name="nickname", maxlength=LONGEST_NICKNAME, enterkeyhint="go"
    )


def _panel(*children: Content) -> Html:
    return el(".panel.joining", children)
