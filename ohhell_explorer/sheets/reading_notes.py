"""What had to be worked out to read a file. A sheet keeps the facts, and words them when asked."""

from collections.abc import Callable
from typing import Any, Self

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import Message, listed, ngettext, pgettext, tr, tr_for

from .cells import tidy
from .points import CellPlace
from .rows import hand_numbers

ROLE_NAMES = {
    "hand": Message(pgettext, "column", "hand"),
    "cards": Message(pgettext, "column", "cards"),
    "player": Message(pgettext, "column", "player"),
    "dealer": Message(pgettext, "column", "dealer"),
    "bid": Message(pgettext, "column", "bid"),
    "tricks": Message(pgettext, "column", "tricks"),
    "made": Message(pgettext, "column", "made"),
    "missed": Message(pgettext, "column", "missed"),
    "score": Message(pgettext, "column", "score"),
    "total": Message(pgettext, "column", "total"),
    "lost": Message(pgettext, "column", "lost"),
    "bonus": Message(pgettext, "column", "bonus"),
    "penalty": Message(pgettext, "column", "penalty"),
    "ignore": Message(pgettext, "column", "ignore"),
}

# By kind, which is stored. Each takes the note's facts.
_SENTENCES: dict[str, Callable[..., str]] = {
    "text": tidy,  # released records have their notes in English
    "encoding": lambda encoding: tr(
        "The file is not in UTF-8, so it was read as {encoding}. If a name looks wrong, choose "
        "another encoding.",
        encoding=encoding,
    ),
    "roles": lambda *found: tr(
        "The numbers decided how to read these columns: {columns}.",
        columns=listed(
            tr("{column} as {role}", column=quoted(name), role=ROLE_NAMES[role])
            for name, role in found
        ),
    ),
    "one-tab": lambda tabs, tab: ngettext(
        "Of the workbook’s {count} tab, only {tab} was read.",
        "Of the workbook’s {count} tabs, only {tab} was read.",
        tabs,
        tab=quoted(tab),
    ),
    "names-shifted": lambda name, first, last, start, end: tr(
        "The names do not stand over their first columns, so {name} was given those from {first} "
        "to {last}, {start} to {end}, and the rest likewise.",
        name=quoted(name),
        first=quoted(first),
        last=quoted(last),
        start=start,
        end=end,
    ),
    "pairs": lambda: tr("Cells such as 2/1 were read as the bid, then the tricks taken."),
    "headings-repeated": lambda: tr(
        "The headings are repeated, and all under them was read as one game."
    ),
    "row-of-sums": lambda *place: tr(
        "The numbers in {place} add up those before, so are not a hand.", place=CellPlace(*place)
    ),
    "not-a-player": lambda name: tr(
        "{name} was read as a sum, not as a player.", name=quoted(name)
    ),
    "numbers-are-cards": lambda: tr(
        "The hands’ numbers match their tricks, so they were read as the cards each."
    ),
    "backwards": lambda: tr(
        "The running totals add up from the last hand to the first, so the hands were numbered "
        "the other way round."
    ),
    "points-unplayed": lambda *hands: ngettext(
        "The points in hand {hands} are not counted, since it has no bids or tricks.",
        "The points in hands {hands} are not counted, since they have no bids or tricks.",
        len(hands),
        hands=hand_numbers(hands),
    ),
    "crosses-made": lambda: tr(
        "A cross beside a bid was read as made, and a blank as the opposite."
    ),
    "crosses-missed": lambda: tr(
        "A cross beside a bid was read as missed, and a blank as the opposite."
    ),
    "marks-made": lambda: tr("The marks beside the bids were read as whether each was made."),
    "marks-missed": lambda: tr("The marks beside the bids were read as whether each was missed."),
    "blanks-are-zeros": lambda *hands: ngettext(
        "Blank tricks in hand {hands} were read as 0, since the rest add up.",
        "Blank tricks in hands {hands} were read as 0, since the rest add up.",
        len(hands),
        hands=hand_numbers(hands),
    ),
    "dashes-are-zeros": lambda *hands: ngettext(
        "The dashes in hand {hands} were read as 0. If someone sat out, write “away”.",
        "The dashes in hands {hands} were read as 0. If someone sat out, write “away”.",
        len(hands),
        hands=hand_numbers(hands),
    ),
    "bonus-is-scoring": lambda: tr(
        "The bonus for each made bid was read as part of the scoring, not as added to it."
    ),
    "penalty-is-scoring": lambda: tr(
        "The penalty for each miss was read as part of the scoring, not as added to it."
    ),
    "bonus-is-penalty": lambda name, points, hand: tr_for(
        name,
        "The sheet’s own sums take off your {points} in hand {hand}, so it was read as a penalty.",
        "The sheet’s own sums take off {name}’s {points} in hand {hand}, so it was read as a "
        "penalty.",
        points=points,
        hand=hand,
    ),
    "whist-22": lambda lives: tr(
        "This was read as a game of Whist 22, so everyone starts on {lives}.", lives=lives
    ),
    "scores-lost": lambda *hands: ngettext(
        "Some scores in hand {hands} were not kept with this game, so its own scores are not "
        "counted. If the file has them, open it again.",
        "Some scores in hands {hands} were not kept with this game, so its own scores are not "
        "counted. If the file has them, open it again.",
        len(hands),
        hands=hand_numbers(hands),
    ),
}


class ReadingNote(Message):
    """A message that is stored as its kind and its facts."""

    _stored: tuple[Any, ...]

    def __new__(cls, kind: str, *facts: Any) -> Self:
        note = super().__new__(cls, _SENTENCES[kind], *facts)
        note._stored = kind, *facts
        return note

    def __reduce__(self) -> tuple[Any, ...]:
        return ReadingNote, self._stored

    def to_record(self) -> list[Any]:
        return list(self._stored)

    @classmethod
    def from_record(cls, record: Any) -> Self:
        try:
            note = cls("text", record) if isinstance(record, str) else cls(*record)
            note.encode()  # half of a surrogate pair cannot be shown
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
            raise OhHellError(tr("The record is damaged: a note cannot be read.")) from None
        return note
