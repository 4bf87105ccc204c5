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
from ohhell_explorer.room.play.seating import table_number
from ohhell_explorer.room.play.table_game import TableGame
from ohhell_explorer.room.room import Room
from ohhell_explorer.teaching.coaching import LEVEL_NAMES
from ohhell_explorer.teaching.play.setup import PACE_NAMES
from ohhell_explorer.teaching.rules.rule_card import seatings
from ohhell_explorer.teaching.rules.saved import SavedRules


def lessons_panel(room: Room, frame: Frame) -> Html:
    lesson_work, here = room.lesson_work, room.roster.here
    chosen, own = lesson_work.assignment.lessons, lesson_work.assignment.puzzles
    switches = (
        switch(CHAPTERS[name].title, name in chosen, do("set_lesson", name, name not in chosen))
        for name in TRACKED
    )
    finished = (
        tr(
            "{title}: {count}",
            title=lesson_work.title(key),
            count=sum(len(set(lesson_work.solved(pupil, key))) == 1 for pupil in here),
        )
        for key in lesson_work.pieces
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
        bool(lesson_work.pieces) and el("p.muted", progress),
    )


def seating_choices(room: Room, saved_rules: SavedRules, label: str) -> Content:
    """`label` names the number of seats."""
    seating, choose = room.settings.seating, "set_tables"
    setup, lengths = seating.setup, {True: tr("Three hands"), False: tr("A whole game")}
    sizes = {size: number(size) for size in seatings(setup.rules)}
    return (
        preset_picker(setup.rules, saved_rules, choose),
        field(tr("Length"), segments(tr("Length"), lengths, seating.short, choose, "short")),
        field(label, segments(label, sizes, setup.players, choose, "players")),
        fold(
            tr("The bots"),
            field(tr("Level"), segments(tr("Level"), LEVEL_NAMES, setup.level, choose, "level")),
            field(tr("Pace"), segments(tr("Pace"), PACE_NAMES, setup.pace, choose, "pace")),
            key="bots",
        ),
    )


def table_cards(room: Room) -> Content:
    return [_table_card(room, key, table) for key, table in room.tables.items()]


def _table_card(room: Room, key: str, table: TableGame) -> Html:
    game = table.named(table.names(room.roster.names))
    assert isinstance(game, Game)

    def player(seat: int, name: str) -> Content:
        pupil, shown = table.occupants[seat], el("bdi", name)
        if seat in table.stand_ins:
            return shown, pupil in room.roster.names and el("small", " ", tr("a bot stands in"))
        if not pupil or seat not in table.seats_to_act:
            return shown, name in game.winners and el("span.tag", tr("winner"))
        turn = tr("to bid") if game.hand.is_bidding else tr("to play")
        away = tr("is away") if room.roster.is_away(pupil) else turn
        use_bot = button(
            tr("Use a bot"),
            do("stand_in", key, seat),
            "quiet",
            aria_label=tr("Use a bot for {name}", name=name),
        )
        return shown, el("small", " ", away, " "), use_bot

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
