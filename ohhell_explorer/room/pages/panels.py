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
from ohhell_explorer.engine.words import counted, listed, signed
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.play.model import PACES
from ohhell_explorer.pages.site_map import CHAPTERS
from ohhell_explorer.room.play.seating import TABLE, edges
from ohhell_explorer.room.play.table_game import TableGame
from ohhell_explorer.room.room import Room
from ohhell_explorer.teaching.coaching import LEVEL_NAMES, points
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
        f"{piece.title}: {sum(len(set(desks.solved(pupil, key))) == 1 for pupil in here)}"
        for key, piece in desks.pieces.items()
    )
    return panel(
        "What they work on",
        el(".lesson-switches", switches),
        form(do("add_puzzles"), "Add", text_field("A link to your own puzzles", name="puzzles")),
        frame.said_at("add_puzzles"),
        bool(own)
        and row(
            el("p", f"{counted(len(own), 'puzzle')} of yours."),
            button("Take away", do("drop_puzzles"), "quiet"),
        ),
        bool(desks.pieces)
        and el("p.muted", f"Finished, of {len(here)} here. {'; '.join(finished)}."),
    )


def seating_choices(room: Room, shelf: SavedRules, label: str) -> Content:
    """`label` names the number of seats."""
    seating, choose = room.orders.seating, "set_tables"
    setup, lengths = seating.setup, {True: "Three hands", False: "A whole game"}
    sizes, paces = {n: str(n) for n in seatings(setup.rules)}, {p: p.title() for p in PACES}
    return (
        preset_picker(setup.rules, shelf, choose),
        field("Length", segments("Length", lengths, seating.short, choose, "short")),
        field(label, segments(label, sizes, setup.players, choose, "players")),
        fold(
            "The bots",
            field("Level", segments("Level", LEVEL_NAMES, setup.level, choose, "level")),
            field("Pace", segments("Pace", paces, setup.pace, choose, "pace")),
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
            return shown, pupil in room.roster.names and el("small", " a bot stands in")
        if not pupil or seat != table.seat_to_act:
            return shown, name in game.winners and el("span.tag", "winner")
        turn = "to bid" if game.hand.is_bidding else "to play"
        away = "is away" if room.roster.is_away(pupil) else turn
        relieve = button(
            "Use a bot", do("stand_in", key, seat), "quiet", aria_label=f"Use a bot for {name}"
        )
        return shown, el("small", f" {away} "), relieve

    state = "finished" if game.is_over else f"hand {game.hand.number}"
    title = f"Table {key.removeprefix(TABLE)} · {state}"
    rows = (
        [player(seat, name), signed(total)]
        for seat, (name, total) in enumerate(game.totals.items())
    )
    unit = "Lives" if game.rules.lives else "Total"
    return el(".panel.table-card", grid(title, [title, unit], rows), data_key=key)


def duplicate_panel(room: Room) -> Content:
    names = room.roster.names
    compared = (item for item in edges(room.tables.values()).items() if item[0] in names)
    lead = sorted(compared, key=lambda item: -item[1])[:_BEST]
    if not lead:
        return None
    best = [names[pupil] for pupil, edge in lead if edge == lead[0][1]]
    title = f"{listed(best)} did best with the same cards"
    if lead[0][1] <= 0 or len(best) > 3:
        title = "Nobody is ahead with the same cards yet"
    rows = ([el("bdi", names[pupil]), f"{'+' * (edge > 0)}{points(edge)}"] for pupil, edge in lead)
    return panel(title, grid("Seats compared", ["Player", "Points over that seat elsewhere"], rows))
