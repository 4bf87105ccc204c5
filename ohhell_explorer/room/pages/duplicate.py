"""Who did best with the same cards, where every table has the same deals."""

from ohhell_explorer.drawing.controls import grid, panel
from ohhell_explorer.drawing.html import Content, el
from ohhell_explorer.i18n import listed, ngettext, number, tr
from ohhell_explorer.room.play.seating import duplicate_scores
from ohhell_explorer.room.room import Room

_BEST = 8  # in the comparison of seats, so that nobody is shown coming last


def duplicate_panel(room: Room) -> Content:
    names = room.roster.names
    compared = (item for item in duplicate_scores(room.tables.values()).items() if item[0] in names)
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
