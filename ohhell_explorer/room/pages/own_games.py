"""Taking the games that a player finished in the room to their habits, which Play keeps."""

from bisect import bisect_right

from ohhell_explorer.drawing.controls import button, notice, row
from ohhell_explorer.drawing.html import Html, do, el
from ohhell_explorer.engine.records.codes import MAX_CODE, to_code
from ohhell_explorer.engine.words import counted
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.site_map import PLAY
from ohhell_explorer.teaching.play.history import History


def offer_games() -> Html:
    return button("Add my games to my habits", do("own_games"))


def ways_to_take(history: History, left_out: int, links: Links | None) -> Html:
    """`links` is None where the room is served without the other pages."""
    games = len(history.games)
    not_own = f"Left out: {counted(left_out, 'game')} in which a bot played some of your turns."
    if not games:
        return notice(not_own if left_out else "You have not finished a game here yet.")
    fit = bisect_right(
        range(1, games + 1), MAX_CODE, key=lambda n: len(to_code(history.to_file(n)))
    )
    label = "Open in Play" if fit == games else f"Open the latest {fit} in Play"
    address = links.to(PLAY, history.to_file(fit)) if links else None
    link = address and el("a.button.primary", label, href=address, target="_blank")
    found = f"You have {counted(games, 'finished game')} for Play to look over."
    by_file = "Play takes the file under “Open a saved game”, on any computer."
    return el(
        ".notice.own-games",
        el("p", found),
        bool(left_out) and el("p", not_own),
        row(link, button("Save as a file", do("save_games"))),
        el("p.muted", by_file),
    )
