"""Giving each column its role: as chosen, or by its heading, or else by its numbers."""

from collections.abc import Mapping

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import listed, tr
from ohhell_explorer.sheets.cells import same_name

from . import headings as known
from .columns import Column, Layout
from .evidence import with_numbers_read
from .headings import EXTRAS, PER_PLAYER, Role, hand_number, words_in


def check_choices(columns: Mapping[str, str] | None) -> dict[str, Role]:
    if not isinstance(columns, Mapping | None):
        raise OhHellError(
            tr("Give the columns by heading or letter, as {example}.", example={"Tax": "penalty"})
        )
    for role in (columns or {}).values():
        if str(role).strip().lower() not in list(Role):
            raise OhHellError(
                tr(
                    "{role} is not a role. Use {roles}.",
                    role=quoted(role),
                    roles=listed(Role, "or"),
                )
            )
    return {str(name).strip(): Role(role.strip().lower()) for name, role in (columns or {}).items()}


def called(layout: Layout, name: str) -> list[Column]:
    """The columns that have this heading, or else this label after a name, or else this letter."""
    key = same_name(name)
    return (
        [column for column in layout.columns if layout.names[column.at] == name]
        or [c for c in layout.columns if key and key in map(same_name, (c.heading, c.label))]
        or [column for column in layout.columns if same_name(layout.letter(column)) == key]
    )


def game_columns(layout: Layout) -> list[Column]:
    """What may tell one game from the next in a long table: its number, and then its date."""

    def rank(column: Column) -> int:
        words, cells = words_in(column.label), set(layout.under(column)) - {"", column.label}
        is_dated = words & known.WHEN or 2 * sum(map(bool, map(known.DATE.fullmatch, cells))) > len(
            cells
        )
        return 2 * ("game" in words) + bool(is_dated) if len(cells) > 1 else 0

    free = [column for column in layout.having(None, Role.IGNORE) if not column.owner]
    return sorted(filter(rank, free), key=rank, reverse=True)


def with_roles(layout: Layout, choices: Mapping[str, Role]) -> Layout:
    chosen = {c.at: role for name, role in choices.items() for c in called(layout, name)}
    layout = layout.placing(chosen, "choice")
    if layout.runs_across and not layout.having(Role.PLAYER):
        layout = layout.placing(
            {(layout.beside_hands or layout.columns)[0].at: Role.PLAYER}, "heading"
        )
    if layout.owners:  # nobody's tricks are those in the hand
        sizes = [c for c in layout.having(Role.TRICKS) if not c.owner and c.at not in chosen]
        layout = layout.placing({column.at: Role.CARDS for column in sizes}, "heading")
    return with_numbers_read(layout.placing(dict.fromkeys(_outranked(layout)), "heading"))


def _outranked(layout: Layout) -> list[int]:
    """The columns whose headings give them a role that they cannot have, or that another has."""

    def numbers(column: Column) -> list[int]:
        return [n for n in map(hand_number, layout.under(column)) if n is not None]

    def rank(column: Column) -> tuple[object, ...]:
        words, seen = words_in(column.label), numbers(column)
        worse: tuple[object, ...] = ()
        if column.role is Role.HAND:
            worse = words <= known.NUMBER, "game" in words, -len(set(seen))
        elif column.role is Role.PLAYER:
            worse = bool(seen), "seat" in words
        elif column.role is Role.CARDS:  # "Total tricks" may be only a sum of the row
            worse = (bool(words & known.TRICKS),)
        elif column.role is Role.TRICKS:  # "Made" may be a yes or no, and "Tricks" the cards
            worse = not seen, max(seen, default=0) < 2 and bool(words & known.MADE), sum(seen)
        return column.source != "choice", worse

    def fits(column: Column) -> bool:
        """Not nobody's bids, dealers under "Deal", a "#" that counts rows or one game's number."""
        if column.role is not Role.HAND:
            is_beside = layout.runs_across and column.role in (Role.SCORE, Role.TOTAL)
            return (
                bool(column.owner or not layout.owners)
                or is_beside
                or column.role not in PER_PLAYER
            )
        seen, words = numbers(column), words_in(column.label)
        counts_rows = not layout.owners and words <= known.NUMBER and len(set(seen)) == len(seen)
        return len(set(seen)) > (words - known.FILLER == {"game"}) and not counts_rows

    out, held = [], dict[object, str]()
    for column in sorted(layout.having(*set(Role) - {Role.IGNORE, *EXTRAS}), key=rank):
        role = Role.SCORE if column.role is Role.LOST else column.role
        key = column.owner, column.nth * layout.runs_across, role
        is_second = key in held and (role is not Role.BID or held[key] == "choice")
        if column.source == "choice" or (fits(column) and not is_second):
            held[key] = column.source  # any two that are left are refused
        elif role is Role.TRICKS and not layout.having(Role.BID):  # one may be the bids
            out += [c.at for c in layout.having(Role.TRICKS) if c.source != "choice"]
        else:
            out.append(column.at)
    return out
