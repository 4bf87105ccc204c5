"""What a season is made of: its files, its games and its people's names."""

from ohhell_explorer.drawing.controls import (
    button,
    fold,
    link,
    notice,
    panel,
    row,
    select,
    switch,
    upload,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.errors import quoted
from ohhell_explorer.i18n import lazy, listed, ngettext, sentences, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.score_sheet.column_roles import ENCODINGS
from ohhell_explorer.pages.score_sheet.start import FILE_TYPES
from ohhell_explorer.pages.site_map import SCORE_SHEET
from ohhell_explorer.sheets.league import MAX_GAMES
from ohhell_explorer.sheets.reading_notes import ROLE_NAMES
from ohhell_explorer.sheets.season import SeasonGame
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.teaching.season import near_names, season_notes

from .model import GAMES_A_PAGE, SeasonModel

MOST_AT_ONCE = 8_000_000  # bytes; a notebook's server takes no message over 10 MB
MOST_LISTED = 5
MOST_CHOICES = 100
_CHOOSE = {"": lazy("Choose…")}
_ROLES = _CHOOSE | {r: ROLE_NAMES[r] for r in ("score", "total", "bonus", "penalty", "ignore")}
_WHAT_IT_TAKES = lazy(
    "Open a file for each game, a workbook with a game on each tab, or one table with a date or "
    "game column. They can be CSV or xlsx, with up to {count} games in all.",
    count=MAX_GAMES,
)
_WHAT_IS_KEPT = lazy(
    "A reload keeps the names that you merge and the games that you leave out, but you will need "
    "to open your files again."
)


def opening(model: SeasonModel, frame: Frame) -> Html:
    chooser = upload(tr("Add files"), do("add_files"), FILE_TYPES, MOST_AT_ONCE, several=True)
    pad = ngettext(
        "Count the score sheet’s {count} game",
        "Count the score sheet’s {count} games",
        len(model.pad),
    )
    return el(
        ".stack",
        not model.games and el("p", _WHAT_IT_TAKES),
        el(
            ".row.season-start",
            chooser,
            switch(pad, model.counts_pad, do("count_pad", not model.counts_pad))
            if model.pad
            else link(tr("Keep score of a game"), frame.links.to(SCORE_SHEET)),
        ),
        frame.said_at("add_files"),
        not model.unread and bool(model.games) and el("p.season-count", _count(model)),
        el("p.season-hint", _WHAT_IS_KEPT),
    )


def _count(model: SeasonModel) -> str:
    counting, games = len(model.season.games), len(model.games)
    if counting == games:
        return ngettext("Counting {count} game.", "Counting {count} games.", games)
    return ngettext(
        "Counting {count} game, and leaving out {rest}.",
        "Counting {count} games, and leaving out {rest}.",
        counting,
        rest=games - counting,
    )


def left_out(model: SeasonModel, frame: Frame) -> Content:
    season = model.season
    problems, notes = season.problems, list(season_notes(season))
    sheets = (game.cells for game in season.left_out if isinstance(game.cells, Sheet))
    in_files = {id(game.cells) for file in model.files for game in file.games}
    unknown = {
        s.column for sheet in sheets if id(sheet) in in_files for s in sheet.strays if s.column
    }
    questions = [
        select(
            tr("What is {column}?", column=quoted(name)),
            _ROLES,
            model.columns.get(name, ""),
            "set_role",
            name,
        )
        for name in [*sorted(unknown)[:MOST_LISTED], *model.answered]
    ]
    return bool(problems or notes or questions or model.guessed) and panel(
        tr("To check"),
        (notice(problem.text, "problem") for problem in problems[:MOST_LISTED]),
        bool(problems[MOST_LISTED:])
        and el("p", tr("The rest that are left out are under “Games”.")),
        row(questions) if questions else None,
        bool(problems)
        and el(
            "p.season-hint",
            tr("Correct a file and add it again, or finish a kept game on the score sheet."),
        ),
        map(notice, notes[:MOST_LISTED]),
        bool(notes[MOST_LISTED:])
        and fold(tr("More notes"), (el("p", n) for n in notes[MOST_LISTED:]), key="notes"),
        _encoding(model, frame),
    )


def _encoding(model: SeasonModel, frame: Frame) -> Content:
    guessed = model.guessed
    if not guessed:
        return None
    files = {"": tr("All that are not UTF-8")} | {name: name for name in guessed}
    chosen = model.recoding if model.recoding in guessed else ""
    now, *others = {guessed[chosen]} if chosen else set(guessed.values())
    letters = {
        name: tr("{label} ({code})", label=words, code=name) for name, words in ENCODINGS.items()
    }
    letters = _CHOOSE | letters if others else {now: now} | letters
    return (
        len(guessed) > 1 and select(tr("Files"), files, chosen, "choose_file"),
        select(
            tr("If a name looks wrong, try other letters"),
            letters,
            "" if others else now,
            "set_encoding",
        ),
        frame.said_at("set_encoding"),
    )


def names_panel(model: SeasonModel, frame: Frame) -> Html:
    league = model.season.league
    offers = [
        _item(
            tr("Are “{old}” and “{new}” one person?", old=old, new=new),
            tr("Merge"),
            do("merge", old, new),
            listed((old, new), "commas"),
        )
        for old, new in near_names(league)[:MOST_LISTED]
    ]
    merged = [
        _item(
            tr("“{old}” is counted as “{new}”.", old=old, new=new),
            tr("Undo"),
            do("unmerge", old),
            old,
        )
        for old, new in model.merges
        if (old, new) not in league.not_merged
    ]
    spellings = [
        el("p.season-hint", tr("“{name}” is counted as “{person}”.", name=name, person=person))
        for name, person in league.person.items()
        if name != person and name not in dict(model.merges)
    ]
    people = list(league.played)[:MOST_CHOICES]
    person = model.renaming if model.renaming in people else people[0]
    others = {name: name for name in people if not league.have_met(name, person)}
    return panel(
        tr("Names"),
        bool(merged or offers) and el("ul.season-list", merged, offers),
        spellings[:MOST_LISTED],
        frame.said_at("merge"),
        fold(
            tr("Merge two other names"),
            select(tr("This name"), {name: name for name in people}, person, "choose_name"),
            select(tr("Is the same person as"), _CHOOSE | others, "", "merge", person)
            if others
            else el("p", tr("Everyone else has been in a game with “{person}”.", person=person)),
            key="merge",
        ),
    )


def _item(text: Content, label: str, action: str, about: str) -> Html:
    control = button(
        label, action, data_twice=True, aria_label=tr("{label}: {value}", label=label, value=about)
    )
    return el("li", el("p", text), control)


def games_panel(model: SeasonModel) -> Content:
    games = sorted(model.games, key=lambda game: not game.fault())
    if not games:
        return None
    last = (len(games) - 1) // GAMES_A_PAGE
    page = min(model.page, last)
    shown = games[page * GAMES_A_PAGE : (page + 1) * GAMES_A_PAGE]
    turning = el(
        ".row.season-start",
        button(tr("Back"), do("turn_to", page - 1), enabled=page > 0),
        el("span", tr("Page {page} of {pages}", page=page + 1, pages=last + 1)),
        button(tr("Next"), do("turn_to", page + 1), enabled=page < last),
    )
    return panel(
        tr("Games"),
        fold(
            tr("Each game and its winner"),
            last > 0 and turning,
            el("ul.season-list", (_game(model, game) for game in shown)),
            key="games",
        ),
        bool(model.files) and row(button(tr("Close the files"), do("close_files"), "quiet")),
    )


def _game(model: SeasonModel, game: SeasonGame) -> Html:
    name = el("b", game.name)
    if game.key in model.skipped:
        return _item(
            [name, tr("You left it out.")], tr("Count"), do("count_game", game.key, True), game.name
        )
    if cause := game.fault() or game.fault(model.scheme):
        return el("li", el("p", name, sentences(tr("Left out."), cause)))
    if cause := model.season.why_left_out(game):  # a copy, which may keep the right one out
        drop = do("count_game", game.key, False)
        return _item(
            [name, sentences(tr("Left out."), cause)], tr("Drop this copy"), drop, game.name
        )
    won = tr("Won by {names}.", names=listed(game.results[model.scheme].winners))
    return _item([name, won], tr("Leave out"), do("count_game", game.key, False), game.name)
