"""Taking the games that a player finished in the room to their habits, which Play keeps."""

from bisect import bisect_right

from ohhell_explorer.drawing.controls import button, notice, row
from ohhell_explorer.drawing.html import Html, do, el
from ohhell_explorer.engine.records.codes import MAX_CODE, to_code
from ohhell_explorer.i18n import ngettext, tr
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.site_map import PLAY
from ohhell_explorer.teaching.play.history import History


def offer_games() -> Html:
    return button(tr("Add my games to my habits"), do("own_games"))


def transfer_options(history: History, left_out: int, links: Links | None) -> Html:
    """`links` is None where the room is served without the other pages."""
    games = len(history.games)
    not_own = ngettext(
        "Left out: {count} game in which a bot played some of your turns.",
        "Left out: {count} games in which a bot played some of your turns.",
        left_out,
    )
    if not games:
        return notice(not_own if left_out else tr("You have not finished a game here yet."))
    fit = bisect_right(
        range(1, games + 1), MAX_CODE, key=lambda n: len(to_code(history.to_file(n)))
    )
    label = tr("Open in Play") if fit == games else tr("Open the latest {count} in Play", count=fit)
    address = links.to(PLAY, history.to_file(fit)) if links else None
    link = address and el("a.button.primary", label, href=address, target="_blank")
    found = ngettext(
        "You have {count} finished game for Play to look over.",
        "You have {count} finished games for Play to look over.",
        games,
    )
    by_file = tr("Play takes the file under “Open a saved game”, on any computer.")
    return el(
        ".notice.own-games",
        el("p", found),
        bool(left_out) and el("p", not_own),
        row(link, button(tr("Save as a file"), do("save_games"))),
        el("p.muted", by_file),
    )
