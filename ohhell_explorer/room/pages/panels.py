"""The panels from which the room is run. They may be on a projector, so they hold no marks."""

from ohhell_explorer.drawing.controls import (
    button,
    field,
    fold,
    form,
    grid,
    panel,
    row,
    segments,
    switch,
    text_field,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import preset_picker
from ohhell_explorer.engine.game import Game
from ohhell_explorer.i18n import listed, ngettext, number, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.site_map import CHAPTERS
from ohhell_explorer.room.play.seating import edges, table_number
from ohhell_explorer.room.play.table_game import TableGame
from ohhell_explorer.room.room import Room
from ohhell_explorer.teaching.coaching import LEVEL_NAMES
from ohhell_explorer.teaching.play.setup import PACE_NAMES
from ohhell_explorer.teaching.rules.rule_card import seatings
from ohhell_explorer.teaching.rules.saved import SavedRules

_BEST = 8  # in the comparison of seats, so that nobody is shown coming last


def lessons_panel(room: Room, frame: Frame) -> Html:
    desks, here = room.desks, room.roster.here
    chosen, own = desks.assignment.lessons, desks.assignment.puzzles
    switches = (
        switch(CHAPTERS[name].title, name in chosen, do("set_lesson", name, name not in chosen))
        for name in TRACKED
    )
    finished = (
        tr(
            "{title}: {count}",
            title=desks.title(key),
            count=sum(len(set(desks.solved(pupil, key))) == 1 for pupil in here),
        )
        for key in desks.pieces
    )
    progress = tr(
        "Finished, of {here} here. {counts}.", here=len(here), counts=listed(finished, "commas")
    )
    return panel(
        tr("What they work on"),
        el(".lesson-switches", switches),
        form(
            do("add_puzzles"),
            tr("Add"),
            text_field(tr("A link to your own puzzles"), name="puzzles"),
        ),
        frame.said_at("add_puzzles"),
        bool(own)
        and row(
            el("p", ngettext("{count} puzzle of yours.", "{count} puzzles of yours.", len(own))),
            button(tr("Take away"), do("drop_puzzles"), "quiet"),
        ),
        bool(desks.pieces) and el("p.muted", progress),
    )


def seating_choices(room: Room, shelf: SavedRules, label: str) -> Content:
    """`label` names the number of seats."""
    seating, choose = room.orders.seating, "set_tables"
    setup, lengths = seating.setup, {True: tr("Three hands"), False: tr("A whole game")}
    sizes = {size: number(size) for size in seatings(setup.rules)}
    return (
        preset_picker(setup.rules, shelf, choose),
        field(tr("Length"), segments(tr("Length"), lengths, seating.short, choose, "short")),
        field(label, segments(label, sizes, setup.players, choose, "players")),
        fold(
            tr("The bots"),
            field(tr("Level"), segments(tr("Level"), LEVEL_NAMES, setup.level, choose, "level")),
            field(
                tr("Pace"),
                segments(tr("Pace"), PACE_NAMES, setup.pace, choose, "pace"),
            ),
        ),
    )


def table_cards(room: Room) -> Content:
    return [_table_card(room, key, table) for key, table in room.tables.items()]


def _table_card(room: Room, key: str, table: TableGame) -> Html:
    game = table.named(table.names(room.roster.names))
    assert isinstance(game, Game)

    def player(seat: int, name: str) -> Content:
        pupil, shown = table.sitters[seat], el("bdi", name)
        if seat in table.stand_ins:
            return shown, pupil in room.roster.names and el("small", " ", tr("a bot stands in"))
        if not pupil or seat != table.seat_to_act:
            return shown, name in game.winners and el("span.tag", tr("winner"))
        turn = tr("to bid") if game.hand.is_bidding else tr("to play")
        away = tr("is away") if room.roster.is_away(pupil) else turn
        relieve = button(
            tr("Use a bot"),
            do("stand_in", key, seat),
            "quiet",
            aria_label=tr("Use a bot for {name}", name=name),
        )
        return shown, el("small", " ", away, " "), relieve

    which = table_number(key)
    if game.is_over:
        title = tr("Table {table} · finished", table=which)
    else:
        title = tr("Table {table} · hand {hand}", table=which, hand=game.hand.number)
    rows = (
        [player(seat, name), number(total)]
        for seat, (name, total) in enumerate(game.totals.items())
    )
    unit = tr("Lives") if game.rules.lives else tr("Total")
    return el(".panel.table-card", grid(title, [title, unit], rows), data_key=key)


def duplicate_panel(room: Room) -> Content:
    names = room.roster.names
    compared = (item for item in edges(room.tables.values()).items() if item[0] in names)
    lead = sorted(compared, key=lambda item: -item[1])[:_BEST]
    if not lead:
        return None
    best = [names[pupil] for pupil, edge in lead if edge == lead[0][1]]
    title = ngettext(
        "{names} did best with the same cards",
        "{names} did best with the same cards",
        len(best),
        names=listed(best),
    )
    if lead[0][1] <= 0 or len(best) > 3:
        title = tr("Nobody is ahead with the same cards yet")
    rows = ([el("bdi", names[pupil]), number(edge, 1, sign=True)] for pupil, edge in lead)
    return panel(
        title,
        grid(tr("Seats compared"), [tr("Player"), tr("Points over that seat elsewhere")], rows),
    )
