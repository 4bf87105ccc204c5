"""The list of earlier games."""

from ohhell_explorer.drawing.controls import button, notice
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.words import counted, listed, signed
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.teaching.rules.saved import SavedRules

from .model import MAX_EARLIER, EarlierGame, ScoreSheetModel


def earlier_games(book: ScoreSheetModel, frame: Frame) -> Content:
    if not book.earlier:
        return None
    kept = f"This browser keeps up to {MAX_EARLIER}, and has {len(book.earlier)}."
    games = (_game(game, game.number == book.deleting, frame.shelf) for game in book.earlier)
    return el("p.sheet-hint", kept), frame.said_at("reopen"), el("ul.earlier-games", games)


def _game(game: EarlierGame, deleting: bool, shelf: SavedRules) -> Html:
    sheet, number, day = game.keeper.sheet, game.number, game.day
    title = f"Game {number}" if number else "An undated game"
    heading = el("b", title, f" · {day.day} {day:%b %Y}" if day else None)
    # “Keep it” takes the place of “Delete”, and what deletes for good is on a line of its own.
    second = ("Keep it", None) if deleting else ("Delete", number)
    buttons = (
        button("Open", do("reopen", number), data_twice=True, aria_label=f"Open {title.lower()}"),
        button(
            second[0],
            do("ask_to_delete", second[1]),
            "quiet",
            data_twice=True,
            aria_label=None if deleting else f"Delete {title.lower()}",
        ),
    )
    asking = deleting and el(
        ".sheet-offer",
        button("Delete for good", do("delete", number), data_twice=True),
        notice("There is no way back. To keep a copy, open it and save it first.", "problem"),
    )
    about = el("p", heading, el("span", _state(sheet, shelf)), el("span", _standing(sheet)))
    return el("li", about, buttons, asking, data_key=number)


def _state(sheet: Sheet, shelf: SavedRules) -> str:
    state = "to be corrected" if sheet.problems else "unfinished" if sheet.pending else "finished"
    return f"{shelf.title_of(sheet.rules)}, {counted(len(sheet.played), 'hand')}, {state}"


def _standing(sheet: Sheet) -> str:
    if sheet.problems or not sheet.played:
        return listed(sheet.players)
    ranked = sorted(sheet.totals().items(), key=lambda each: -each[1])
    return ", ".join(f"{name}\N{NO-BREAK SPACE}{signed(total)}" for name, total in ranked)
