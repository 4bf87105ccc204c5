"""What kind of row each line is, and what each kind adds to the game."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import tr
from ohhell_explorer.sheets.cells import MAX_PLAYERS, Count, check_length, read_count, same_name
from ohhell_explorer.sheets.points import CellPlace, Stray, neat
from ohhell_explorer.sheets.reading_notes import ReadingNote
from ohhell_explorer.sheets.rows import Entry

from . import headings as known
from . import remarks
from .columns import Layout
from .headings import EXTRAS, Role, is_summary, is_total, role_of, words_in
from .lines import Line


@dataclass
class WrittenTurn:
    """One player in one hand."""

    place: CellPlace
    hand: int | None
    cards: Count
    dealer: str
    player: str
    entry: Entry
    dashes: set[Role | None]
    strays: list[Stray] = field(default_factory=list)  # in its row, and those under it


def _amounts(line: Line) -> dict[str, tuple[Entry, float]]:
    """The one number that each player has, if any, in a row that is not a hand."""
    found = {
        name: (entry, numbers[0])
        for name, entry in line.entries.items()
        for cells in [(entry.extra or None, entry.bid, entry.tricks, entry.score, entry.total)]
        if (numbers := [n for n in cells if isinstance(n, int | float)])
    }
    # In "Penalty, Ben, 15" the number is Ben's, whoever's column it falls in.
    named = [name for name in line.own if name and name in (line.label, line.cards, *line.counts)]
    filled = [each for each in found.values() if each[1]]
    return {named[0]: filled[0]} if len(named) == len(filled) == 1 else found


def add_counts(counts: Iterable[Count]) -> int:
    return sum(count for count in counts if isinstance(count, int))


class Body:
    """The rows under the headings. `classify` picks each one's handler, and changes nothing."""

    def __init__(self, layout: Layout, lines: list[Line]) -> None:
        self.layout, self.notes = layout, list(layout.notes)
        self.turns: list[WrittenTurn] = []
        self.totals: dict[str, float] = {}  # the sheet's own, by `same_name`
        self.unlabelled: dict[str, float] = {}  # perhaps its totals
        self.strays = first_strays = list[Stray]()  # where the next one goes
        self.appearances = Counter(line.player for line in lines)
        names = [name for name, times in self.appearances.most_common(MAX_PLAYERS) if times > 1]
        names = names if any(self.appearances) else layout.owners
        for line in lines:
            self.place, handle = layout.place(line.index), self.classify(line)
            handle(line)
            self.strays += remarks.in_words(self.place, line, handle == self.add_hand, names)
            check_length(len(self.turns) // (MAX_PLAYERS + 1))
        if not self.turns:
            raise OhHellError(tr("This sheet has its headings, but no hands under them."))
        self.turns[0].strays[:0] = first_strays
        # A last row with no label has the totals, if most players have one in it.
        if not self.totals and 2 * len(self.unlabelled) > len({t.player for t in self.turns}):
            self.totals = totals = self.unlabelled
            self.strays[:] = (
                s
                for s in self.strays
                if (same_name(s.player or ""), s.points) not in totals.items()
            )
        repeats = len(lines) < len(layout.grid.rows) - layout.headings.stop
        if repeats and not (layout.having(Role.HAND) or layout.runs_across):
            self.notes.append(ReadingNote("headings-repeated"))

    def classify(self, line: Line) -> Callable[[Line], None]:
        has_numbers = any(isinstance(count, int) for count in line.counts)
        texts = [count for count in line.counts if isinstance(count, str)]
        has_cards = isinstance(line.cards, int)
        titles = [line.first, line.label, line.cards if isinstance(line.cards, str) else ""]
        # A penalty's row says so where a hand would have its number, its cards or its bid.
        labels = [text for text in (*titles, *texts) if text != line.player]
        words = {word for text in labels for word in words_in(text)}
        is_dealt = has_numbers and not texts and (has_cards or None not in line.counts)
        if words & (known.BONUS | known.FINES) and not is_dealt:
            # "Penalty for a missed bid" explains the scoring, and is nobody's.
            is_key = words & (known.BID | known.TRICKS | known.MADE) or (
                has_numbers and not line.player
            )
            is_plain = line.hand is not None or any(role_of(text) in EXTRAS for text in labels)
            handle = self.add_remark if is_key and not is_plain else self.add_adjustment
            return partial(handle, is_penalty=not words & known.BONUS)
        if line.hand is None:
            # Whoever has several hands is a player, whatever the name.
            is_player = has_numbers and self.appearances[line.player] > 1
            titles = [t for t in (*titles, line.player) if t != line.player or not is_player]
            if any(map(is_summary, titles)) and not self._is_named_hand(line):
                # An average, say, adds nothing.
                return self.add_totals if any(map(is_total, titles)) else lambda line: None
            is_filled = all(line.counts) or (line.dashes and read_count(line.player) is not None)
            is_waiting = not line.label and (has_cards or (line.player and is_filled))
            is_about_one = {line.label, line.cards} & {*self.layout.owners}  # "Ben, 86"
            if (is_about_one and len(_amounts(line)) < 2) or not (has_numbers or is_waiting):
                return self.add_remark
            if self._sums_up(line):
                return self.add_sums
        return self.add_remark if "" in line.own and not has_numbers else self.add_hand

    def _is_named_hand(self, line: Line) -> bool:
        """The "Last" or "Final" hand has everyone's bid and how it went, as no summary has."""
        entries = line.entries.values()
        bid = all(e.bid is not None and (e.has_points or e.tricks is not None) for e in entries)
        return bid and words_in(line.label or line.first) in known.ENDS and not self._sums_up(line)

    def _entries_of(self, name: str) -> list[Entry]:
        return [turn.entry for turn in self.turns if same_name(turn.player) == same_name(name)]

    def _sums_of(self, name: str) -> tuple[int, int]:
        entries = self._entries_of(name)
        return add_counts(e.bid for e in entries), add_counts(e.tricks for e in entries)

    def _sums_up(self, line: Line) -> bool:
        """Whether it adds up everyone's bids and tricks. A third hand may do that by chance."""
        hands = len(self.turns) / len(line.own) if len(line.own) > 1 else 0
        return hands >= (2 if line.cards is None else 4) and all(
            entry.tricks == tricks and entry.bid in (bids, None)
            for name, entry in line.entries.items()
            for bids, tricks in [self._sums_of(name)]
        )

    def add_hand(self, line: Line) -> None:
        if line.hand is None and line.label:
            raise OhHellError(
                tr(
                    "The hand in {place} is {label}, which is not a number. Number the hand, or "
                    "remove it if it is not one.",
                    place=self.place,
                    label=quoted(line.label),
                )
            )
        # Merged cells leave a name or a hand blank on all but its first row.
        hand, player, last = line.hand, line.player, self.turns[-1] if self.turns else None
        if "" in line.own:
            seen = {(turn.hand, turn.player) for turn in self.turns}
            if last is None or hand is None or (hand, last.player) in seen:
                raise OhHellError(
                    tr("There is no player’s name in {place}. Add it.", place=self.place)
                )
            player = last.player
        elif last and player and hand is None:
            hand = last.hand
        self.totals, self.unlabelled = {}, {}  # totals with hands after them were only subtotals
        for name, entry in line.entries.items():
            dashes = {role for whose, role in line.dashes if whose == name}
            self.turns.append(
                WrittenTurn(
                    self.place, hand, line.cards, line.dealer, name or player, entry, dashes
                )
            )
        self.strays = self.turns[-1].strays
        self.strays += (
            s._replace(player=s.player or player) for s in remarks.in_cells(self.layout, line)
        )

    def add_totals(self, line: Line) -> None:
        self.totals |= self._totals_in(line)

    def add_sums(self, line: Line) -> None:
        self.add_totals(line)
        self.notes.append(ReadingNote("row-of-sums", *self.place))

    def add_remark(self, line: Line, is_penalty: bool = False) -> None:
        """Note the numbers in a row that is not a hand, unless they repeat or add up a column."""
        if not line.label and set(line.counts) == {None} and not is_penalty:
            self.unlabelled |= self._totals_in(line)
        filled = {name: each for name, each in _amounts(line).items() if each[1]}
        # A whole row under the totals is about something else, such as the season.
        is_apart = self.totals and len(filled) == len(line.own) > 1
        for name, (entry, number) in filled.items():
            is_total = entry.score is None
            points = [each.total if is_total else each.score for each in self._entries_of(name)]
            sums = [neat(sum(filter(None, points))), *points[-1:] * (is_total or len(filled) > 1)]
            if number not in sums or len(filled) == 1 < len(line.own):
                worth = None if is_apart else -abs(number) if is_penalty else number
                self.strays.append(Stray.at(self.place, str(number), name, worth))
        self.strays += (s._replace(is_score=False) for s in remarks.in_cells(self.layout, line))

    def add_adjustment(self, line: Line, is_penalty: bool) -> None:
        """Add a row of penalties or bonuses to each player's latest hand."""
        latest = {same_name(t.player): t for t in self.turns if line.hand in (None, t.hand)}
        before = {
            k: t.entry.score if t.entry.total is None else t.entry.total for k, t in latest.items()
        }
        written = {name: number for name, (_, number) in _amounts(line).items()}
        # Where the others' totals are written again, these are new totals too, and not amounts.
        repeated = sum(0 != n == before.get(same_name(name)) for name, n in written.items())
        for name, number in written.items():
            extra, turn = -abs(number) if is_penalty else number, latest.get(same_name(name))
            if 2 * repeated >= len(line.own) > 1:
                extra = neat(number - (before.get(same_name(name)) or 0))
            if turn and isinstance(extra, int):
                turn.entry, self.totals = turn.entry.replace(extra=turn.entry.extra + extra), {}
            else:
                self.strays.append(Stray.at(self.place, str(number), name, extra))
        self.strays += (s._replace(is_score=False) for s in remarks.in_cells(self.layout, line))

    def _totals_in(self, line: Line) -> dict[str, float]:
        totals = {}
        for name, entry in line.entries.items():
            written = [points for points in (entry.total, entry.score) if points is not None]
            # With no column for points, a total is written under the bids or the tricks.
            alone = [count for count in (entry.bid, entry.tricks) if isinstance(count, int)]
            if written or (len(alone) == 1 and alone[0] not in self._sums_of(name)):
                totals[same_name(name)] = [*written, *alone][0]
        return totals
