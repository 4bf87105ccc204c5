"""Play's “Play together”: the laptop has the join code and the score; phones have the cards."""

from collections.abc import Sequence

from ohhell_explorer.drawing.controls import button, offer, panel, row
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.qr import qr_code
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.records.games import read_rules
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import ngettext, pgettext, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.messages import Reply, Report
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.base.page import Page
from ohhell_explorer.pages.base.saved_rules import OwnRules
from ohhell_explorer.pages.site_map import HOME
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.pages.base import RoomConnection
from ohhell_explorer.room.room import TABLES, Room
from ohhell_explorer.teaching.play.commentary import game_title
from ohhell_explorer.teaching.rules.rule_card import seatings

from . import panels, people
from .actions import TeacherActions


class FamilyPage(Page[Model]):
    has_paste_box = False

    def __init__(self, classes: Classes) -> None:
        super().__init__(Model())
        self.own_rules = self.add_part(OwnRules(self, self._rules_in_use))
        self.connection = self.add_part(RoomConnection(self, classes, self._refresh))
        self._teacher = self.add_part(
            TeacherActions(self.connection, self.own_rules, self.seats_at_a_table)
        )

    @property
    def room(self) -> Room:
        return self.connection.room

    def _refresh(self) -> None:
        self._teacher.drop_stale_answer()
        self.redraw()

    async def hear(self, report: Report, buffers: Sequence[bytes], reply: Reply) -> None:
        await self._teacher.prepare(report)
        self.receive(report, buffers, reply)

    def _rules_in_use(self, model: Model) -> list[Rules]:
        return [self.room.settings.seating.setup.rules]

    def open(self, record: Record) -> Model | None:
        """Play's choices. Phones that are in a lesson stay there until the deal."""
        if record["kind"] != "rules":
            return None
        room, seating = self.room, self.room.settings.seating
        setup = seating.setup.with_rules(read_rules(part(record, "rules", dict)))
        setup = setup.replace(
            players=record.get("seats", setup.players),
            level=record.get("level", setup.level),
            pace=record.get("pace", setup.pace),
        )
        self.own_rules.replaces(seating.setup.rules)
        in_a_lesson = room.roster.here and room.slideshow.show
        activity = room.settings.activity if in_a_lesson else TABLES
        room.change_settings(seating=seating.replace(setup=setup, short=False), activity=activity)
        return self.model

    def seats_at_a_table(self) -> int:
        """A family sits at one table, if the rules have one so large."""
        setup, here = self.room.settings.seating.setup, len(self.room.roster.here)
        enough = (size for size in seatings(setup.rules) if size >= max(here, setup.players))
        return next(enough, setup.players)

    def draw(self, frame: Frame) -> Content:
        room, address = self.room, frame.links.join(HOME) or ""
        title = game_title(room.settings.seating.setup.rules, self.own_rules.saved)
        join_code = el(
            ".felt.join-code",
            el("h2", tr("{game}, together", game=title)),
            qr_code(address),
            el("p", tr("Scan this on each phone, or type {link}", link=el("b.address", address))),
            people.name_chips(room),
        )
        own_seat = el(
            "a.button", tr("Play on this screen too"), href=frame.links.to_room(), target="_blank"
        )
        deal = button(
            tr("Deal again") if room.tables else pgettext("button", "Deal"),
            do("deal", False),
            "primary",
            once=True,
        )
        choices = panel(
            _who_is_here(len(room.roster.here), self.seats_at_a_table()),
            row(deal, own_seat),
            _held_up(room),
            frame.said_at("deal", "set_tables", "stand_in"),
            panels.seating_choices(room, self.own_rules.saved, tr("Seats, at least")),
        )
        claims, everyone = people.claims_panel(room, frame), people.people_panel(room, frame)
        beside = el(".stack", claims, panels.table_cards(room), choices, everyone)
        return el(".lobby.together", join_code, beside)


def _who_is_here(here: int, seats: int) -> str:
    if not here:
        return tr("Waiting for phones")
    if bots := -here % seats:
        return ngettext(
            "{here} here, with {count} bot", "{here} here, with {count} bots", bots, here=here
        )
    return tr("{count} here", count=here)


def _held_up(room: Room) -> Content:
    paused = room.settings.paused
    if not room.roster.here or (room.settings.activity == TABLES and not paused):
        return None
    why = tr("The phones are paused.") if paused else tr("The phones are not at the table.")
    return offer(why, tr("Bring them to the table"), do("set_phones", TABLES))
