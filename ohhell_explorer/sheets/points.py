"""Points as people write them, and the numbers on a sheet that were not counted."""

import re
import unicodedata
from typing import Any, NamedTuple

from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.i18n import pgettext, tr

from .cells import MINUS, read_count, tidy

MAX_SUM = 10**15  # above any sum or difference of the numbers in cells
MOST_KEPT = 50  # characters of an uncounted cell, which is more than a message shows

# 1.000 is a thousand. Then come decimals, "14 1/2" or "14½", and whole numbers.
_NUMBER = re.compile(
    r"(?P<groups>[1-9]\d{0,2}(?:[ ,.']\d{3}){1,2}(?!\d))|(?P<decimal>\d{0,9}[.,]\d+)"
    r"|(?:(?P<whole>\d{1,9}) )?(?P<over>\d{1,2})/(?P<under>[1-9]\d?)|\d{1,9}"
)
_TERM = re.compile(rf"([+-]?) ?({_NUMBER.pattern})")
_FRACTION = re.compile(" ?([¼-¾⅐-⅞])")
# What may stand round points, with # for each number: a sum, an accountant's minus, or a mark.
_SHAPE = re.compile(r"'?(?:\(#\)|#-|#(?: ?\+ ?#)*)(?: ?(?:pts?|points?)\b\.?)?[^\w#/:%(-]*")
_REMARKED = re.compile(r"[+-] ?\d+ \D+")  # "-10 revoke": only points have a sign
_MONEY = re.compile(r"[$¢£¥€]|\d ?(?:p|c|pence|cents?)\b")


def neat(points: float) -> float:
    """Points go by hundredths. This takes a float's error out of a sum, and writes 14.0 as 14."""
    points = round(points, 2)
    return int(points) if points == int(points) else points


def read_points(cell: str) -> tuple[float | None, bool]:
    """The points that a cell may mean, and whether it surely does or holds no figures at all."""
    if not isinstance(count := read_count(cell), str):
        return count, True
    text = _FRACTION.sub(lambda found: " " + unicodedata.normalize("NFKC", found[1]), cell)
    text = text.translate(MINUS).replace("\N{FRACTION SLASH}", "/").strip().lower()
    terms = [_value(found) * (-1 if found[1] == "-" else 1) for found in _TERM.finditer(text)]
    if not terms or text.startswith(("=", "#")):  # a word, an error or a formula with no result
        return None, True
    if _MONEY.search(text):
        return None, False
    shape = _NUMBER.sub("#", re.sub(r"^('?\(?)[+-] ?", r"\1", text))
    if not _SHAPE.fullmatch(shape):
        return neat(terms[0]), bool(_REMARKED.fullmatch(text))
    points = -abs(terms[0]) if "(" in shape or "-" in shape else sum(terms)
    return neat(points), abs(points - neat(points)) < 1e-6


def _value(found: re.Match[str]) -> float:
    if found["over"]:
        return int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    if found["decimal"]:
        return float(found["decimal"].replace(",", "."))
    return int(re.sub(r"\D", "", found[2]))


def stored_whole(value: Any) -> int | None:
    if value is None:
        return None
    return whole_number(value, "points", -MAX_SUM, MAX_SUM)


def stored_points(value: Any) -> float | None:
    return neat(value) if isinstance(value, float) and abs(value) < MAX_SUM else stored_whole(value)


class CellPlace(NamedTuple):
    """Where a cell is in its file. In a message it always follows "in"."""

    unit: str  # "row", or "column" on a sheet that lies on its side
    number: int

    def __str__(self) -> str:
        if self.unit == "row":
            return pgettext("after “in”", "row {number}", number=str(self.number))
        return pgettext("after “in”", "column {number}", number=str(self.number))


class Stray(NamedTuple):
    """A cell with figures in it that stands where points do, and was not counted."""

    text: str
    player: str | None  # None if it does not say whose it is
    points: float | None  # what it would be worth; None if it cannot be this game's points
    is_score: bool = False  # it stands for the hand's score, and is not added to it
    hand: int | None = None  # None in a title
    column: str | None = None  # the heading that could not be placed, or the title, to ask about
    place: CellPlace | None = None  # released records have it in the text

    @staticmethod
    def at(place: CellPlace, cell: str, player: str | None, points: float | None) -> "Stray":
        return Stray(cell[:MOST_KEPT], player, points, place=place)

    @property
    def name(self) -> str:
        """Such as "“−10” in row 5"."""
        if self.place is None:
            return self.text
        return tr("{cell} in {place}", cell=quoted(self.text), place=self.place)

    def to_record(self) -> list[Any]:
        return [*self[:-1], *(self.place or ())]

    @staticmethod
    def from_record(record: Any, players: tuple[str, ...]) -> "Stray":
        """One whose player is no longer on the sheet may be anyone's."""
        match record:
            case [str(text), player, points, bool(score), hand, str() | None as column, *rest] if (
                len(rest) in (0, 2)
            ):
                whose, worth = player if player in players else None, stored_points(points)
                place = CellPlace(str(rest[0]), stored_whole(rest[1]) or 0) if rest else None
                return Stray(tidy(text), whose, worth, score, stored_whole(hand), column, place)
        raise OhHellError(tr("The record is damaged: an uncounted number cannot be read."))
