"""Who is ahead on some totals, and the words for it. A result has no full stop: more may follow."""

from collections.abc import Sequence

from ohhell_explorer.engine.game_end import sides
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import listed_players, ngettext, ngettext_for, tr, tr_for

from .points import neat
from .tally import Tally

Side = tuple[int, ...]  # the seats that win or lose together


def scheme_name(scoring: Scoring | None) -> str:
    if scoring is None:
        return tr("as written")
    return scoring.title or (tr("your own scoring") if scoring.name == "custom" else scoring.name)


def side_points(side: Side, points: Sequence[float]) -> float:
    return neat(sum(points[seat] for seat in side))


class Leaders:
    """Several `sides` lead if they are tied. `second` is the best of the rest."""

    def __init__(self, sheet: Tally, totals: Sequence[float], lowest_wins: bool = False) -> None:
        ranked = [-total for total in totals] if lowest_wins else totals
        self.sheet, self.sides = sheet, sheet.leaders(ranked)
        self.names = [sheet.players[seat] for side in self.sides for seat in side]
        rest = (
            side
            for side in sides(sheet.rules, len(totals))
            if side not in self.sides and side[0] not in sheet.onlookers
        )
        self.second = max(rest, key=lambda side: side_points(side, ranked), default=None)
        self.is_tied = len(self.sides) > 1 or self.second is None
        self._alone = None if self.is_tied or self.names[1:] else self.names[0]
        self._blanks: dict[str, object] = {
            "names": listed_players(self.names),
            "best": side_points(self.sides[0], totals),
            "next": side_points(self.second or (), totals),
        }

    def under(self, scoring: Scoring | None) -> str:
        name, blanks = self._alone, self._blanks | {"scheme": scheme_name(scoring)}
        if self.sheet.pending:
            return self._so_far(scoring, blanks)
        if self.is_tied and scoring:
            return tr("{Names} tie under {scheme}, on {best}", **blanks)
        if self.is_tied:
            return tr("{Names} tie as written, on {best}", **blanks)
        if not name and scoring:
            return tr("{Names} win under {scheme}, {best} to {next}", **blanks)
        if not name:
            return tr("{Names} win as written, {best} to {next}", **blanks)
        if scoring:
            return tr_for(
                name,
                "You win under {scheme}, {best} to {next}",
                "{name} wins under {scheme}, {best} to {next}",
                **blanks,
            )
        return tr_for(
            name,
            "You win as written, {best} to {next}",
            "{name} wins as written, {best} to {next}",
            **blanks,
        )

    def _so_far(self, scoring: Scoring | None, blanks: dict[str, object]) -> str:
        name, hands = self._alone, len(self.sheet.played)
        if scoring is None:
            if self.is_tied:
                return tr("{Names} are level as written, on {best}", **blanks)
            if not name:
                return tr("{Names} lead as written, {best} to {next}", **blanks)
            return tr_for(
                name,
                "You lead as written, {best} to {next}",
                "{name} leads as written, {best} to {next}",
                **blanks,
            )
        if self.is_tied:
            return ngettext(
                "{Names} are level under {scheme} after {count} hand, on {best}",
                "{Names} are level under {scheme} after {count} hands, on {best}",
                hands,
                **blanks,
            )
        if not name:
            return ngettext(
                "{Names} lead under {scheme} after {count} hand, {best} to {next}",
                "{Names} lead under {scheme} after {count} hands, {best} to {next}",
                hands,
                **blanks,
            )
        return ngettext_for(
            name,
            (
                "You lead under {scheme} after {count} hand, {best} to {next}",
                "You lead under {scheme} after {count} hands, {best} to {next}",
            ),
            (
                "{name} leads under {scheme} after {count} hand, {best} to {next}",
                "{name} leads under {scheme} after {count} hands, {best} to {next}",
            ),
            hands,
            **blanks,
        )

    def supposing(self, condition: str) -> str:
        """`condition` is a message of its own, such as "if the 3 numbers that differ are slips"."""
        name, blanks = self._alone, self._blanks | {"condition": condition}
        if self.is_tied and self.sheet.pending:
            return tr("{condition}, {names} are level, on {best}", **blanks)
        if self.is_tied:
            return tr("{condition}, {names} tie, on {best}", **blanks)
        if not name and self.sheet.pending:
            return tr("{condition}, {names} lead, {best} to {next}", **blanks)
        if not name:
            return tr("{condition}, {names} win, {best} to {next}", **blanks)
        if self.sheet.pending:
            return tr_for(
                name,
                "{condition}, you lead, {best} to {next}",
                "{condition}, {name} leads, {best} to {next}",
                **blanks,
            )
        return tr_for(
            name,
            "{condition}, you win, {best} to {next}",
            "{condition}, {name} wins, {best} to {next}",
            **blanks,
        )

    def would_be(self, scoring: Scoring) -> str:
        name, blanks = self.names[0], self._blanks | {"scheme": scheme_name(scoring)}
        if self.sides[1:] and self.sheet.pending:
            return tr("under {scheme} {names} would be level", **blanks)
        if self.sides[1:]:
            return tr("under {scheme} {names} would have tied", **blanks)
        if self.names[1:] and self.sheet.pending:
            return tr("under {scheme} {names} would lead", **blanks)
        if self.names[1:]:
            return tr("under {scheme} {names} would have won", **blanks)
        if self.sheet.pending:
            return tr_for(
                name, "under {scheme} you would lead", "under {scheme} {name} would lead", **blanks
            )
        return tr_for(
            name,
            "under {scheme} you would have won",
            "under {scheme} {name} would have won",
            **blanks,
        )
