"""What the numbers in a column show it to be, in any language.

Tricks add up to the cards, scores follow the bids and tricks, and a total follows the scores.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES
from ohhell_explorer.sheets.cells import MAX_PLAYERS, read_number
from ohhell_explorer.sheets.formulas import Result, best_fit, scores_for

from . import headings as known
from .columns import Column, Layout
from .headings import MARKS, NO, OUTCOMES, POINTS, YES, Role, mark, words_in, yeses
from .remarks import figure
from .sample import MOST_TRIED, Field, Sample, Values, share

Found = dict[Field, Role | None]


def with_numbers_read(layout: Layout) -> Layout:
    """Each finding is evidence for the next. What is left unplaced has numbers that may count."""
    if not any(read_number(text) is not None for row in layout.grid.rows for text in row):
        return layout
    sample = _placed(Sample(_with_players(layout)), _tricks, _hand, _not_losses)
    bids = list(_possible_bids(sample))  # among many, nothing could single one out
    tries = [sample.placing({field: Role.BID}) for field in bids if len(bids) < 5] or [sample]
    rest = _cards, _marks, _harmless, _score, _total, _harmless
    tries = [_placed(each, *rest) if Role.BID in each.has else each for each in tries]
    # The bids are the column that explains the most others.
    best, *others = sorted(tries, key=lambda each: len(each.unplaced))
    sample = sample if others and len(others[0].unplaced) == len(best.unplaced) else best
    asides = [column.at for column in sample.layout.having(None) if _is_aside(sample, column)]
    return sample.layout.placing(dict.fromkeys(asides, Role.IGNORE), "heading")


def _is_aside(sample: Sample, column: Column) -> bool:
    """A heading such as "Time" or "Place" is believed only if the numbers look the part."""
    if not any(map(figure, sample.layout.under(column))):
        return True
    words, values = words_in(column.label) - known.FILLER, sample.values(sample.field(column))
    if not (words and values and words <= known.ASIDE):
        return False
    seats, filled = len(set(sample.players)), sample.sums([bool(n) for n in values])
    are_places = all(n in range(seats + 1) or n > 999 for n in values if n)  # or times of day
    if 2 * max(filled) > seats and (are_places or words & known.DERIVED):
        return True
    # A time is the same for everyone in each hand. A table's number may be written only once.
    rest = ({values[i] for i in hand[1:]} - {values[hand[0]]} for hand in sample.hands)
    is_common = all(others <= (set() if column.owner else {None}) for others in rest)
    is_once = not any(filled[1:]) and (bool(words & {"game", "table"}) or (values[0] or 0) > 999)
    return is_common and (is_once or share(map(bool, filled)) > 0.9)


def _placed(sample: Sample, *finders: Callable[[Sample], Found]) -> Sample:
    for find in finders:
        if sample.cells and (sample.unplaced or find in (_marks, _not_losses)):
            sample = sample.placing(find(sample))
    return sample


def _with_players(layout: Layout) -> Layout:
    """The names are the words that come round in each hand. A seat's number gives way to them."""
    seats = layout.having(Role.PLAYER)

    def has_names(column: Column) -> bool:
        cells = layout.under(column)
        names = Counter(mark(name) for name in cells if name and figure(name) is None)
        few = 2 <= len(names) <= 2 * MAX_PLAYERS and not names.keys() <= YES | NO
        pairs = [set(zip(cells, layout.under(seat), strict=True)) for seat in seats]
        same = all(len(each) == len(set(cells)) for each in pairs)
        return few and same and 2 * names.total() > len(cells) - cells.count("")

    def named(column: Column) -> Layout:
        return layout.placing({c.at: None for c in seats} | {column.at: Role.PLAYER}, "numbers")

    def merit(column: Column) -> tuple[float, float]:
        tried = Sample(named(column))
        fits = (_fit(tried, field)[0] for field in (Role.TRICKS, *tried.unplaced))
        return max(fits), share(a != b for a, b in pairwise(layout.under(column)))

    numbered = (c.source != "choice" and any(map(read_number, layout.under(c))) for c in seats)
    if layout.owners or not all(numbered) or any(map(has_names, seats)):
        return layout
    worded = list(filter(has_names, layout.having(None)[:MOST_TRIED]))
    return named(max(worded, key=merit)) if worded else layout


def _fit(sample: Sample, field: Field) -> tuple[float, Field | None]:
    """The share of hands in which these could be the tricks, and the cards that they add up to."""
    sums, sizes = sample.sums(sample.counts(field)), sample.per_hand(Role.CARDS)
    fits: list[tuple[float, Field | None]] = [(0, None)]
    taken = [n for n in sums if n]
    by_ones = share(abs(a - b) == 1 for a, b in pairwise(taken))  # as most games are dealt
    for cards in [Role.CARDS] if sizes else [Role.HAND, *sample.unplaced] if taken[1:] else []:
        pairs = zip(sums, sample.per_hand(cards) if cards != field else [], strict=False)
        fits.append((share(n == size for n, size in pairs if n) + by_ones / 100, cards))
    if not sizes and len(taken) > 3 and max(taken) <= MAX_CARDS:
        fits.append((0.9 * by_ones, None))
    return max(reversed(fits), key=lambda fit: fit[0])


def _tricks(sample: Sample) -> Found:
    flags = {"", "0", "1"} if any((bid or 0) > 1 for bid in sample.counts(Role.BID)) else set()
    fields = [field for field in sample.unplaced if set(sample.marks(field)) - flags]
    is_known = Role.TRICKS in sample.has or sample.layout.pairs
    fits = {field: _fit(sample, field) for field in ([Role.TRICKS] if is_known else fields)}
    top = max((fit for fit, _ in fits.values()), default=0)
    best = [field for field in fits if fits[field][0] == top > 0.6]
    found = {best[0]: Role.TRICKS, fits[best[0]][1]: Role.CARDS} if len(best) == 1 else {}
    return {field: found[field] for field in sample.unplaced if field in found}


def _hand(sample: Sample) -> Found:
    """Only a last row, of sums, may lack its number."""
    for field in [] if Role.HAND in sample.has or sample.layout.runs_across else sample.unplaced:
        numbers = sample.per_hand(field)
        due = list(range(1, len(numbers) + (None not in numbers[-1:])))
        is_plain = sample.values(field) == sample.counts(field)
        if due[1:] and sorted(filter(None, numbers)) == due and is_plain:
            return {field: Role.HAND}
    return {}


def _cards(sample: Sample) -> Found:
    """With no tricks to add up to them, they go by ones and no bid is above them."""
    for field in [] if sample.has & {Role.CARDS, Role.TRICKS} else sample.unplaced:
        sizes = [n for n in sample.per_hand(field) if n]
        bids = zip(sample.counts(Role.BID), sample.spread(sizes), strict=True)
        by_ones = share(abs(a - b) == 1 for a, b in pairwise(sizes))
        if sizes[3:] and by_ones > 0.75 and all((bid or 0) <= (n or MAX_CARDS) for bid, n in bids):
            return {field: Role.CARDS}
    return {}


def _not_losses(sample: Sample) -> Found:
    """Points that most misses do not lose are not the scores, whatever their heading."""
    headed = [column for column in sample.layout.having(Role.LOST) if column.source == "heading"]
    if not (headed and Role.TRICKS in sample.has):
        return {}
    cells = zip(_results(sample), sample.values(Role.LOST), strict=True)
    lost = [bool(n) for result, n in cells if result and result.bid != result.tricks]
    return {} if share(lost) > 0.5 else {Role.LOST: None}


def _possible_bids(sample: Sample) -> Iterator[Field]:
    """Bids lie between 0 and the cards."""
    for field in [] if Role.BID in sample.has else sample.unplaced:
        bids = sample.counts(field)
        fit = share(n in range(size + 1) for n, size in zip(bids, sample.sizes, strict=True))
        is_label = _is_a_label(sample, bids) or sample.per_hand(field)
        if fit > 0.75 and min(n or 0 for n in bids) >= 0 and not is_label:
            yield field


def _misses(bids: Values, tricks: Values) -> list[Values]:
    """Whether each bid was made, whether it was missed, and by how much: over, under and either."""
    over = [None if b is None or t is None else t - b for b, t in zip(bids, tricks, strict=True)]
    ways: list[Callable[[float], float]] = [lambda n: n == 0, bool, float, lambda n: -n, abs]
    return [[None if n is None else way(n) for n in over] for way in ways]


def _marks(sample: Sample) -> Found:
    """A yes or a cross means made or missed, whichever the cards and the scores allow."""
    layout, outcome = sample.layout, sample.layout.outcome
    headed = layout.having(outcome) if outcome not in POINTS else []
    if layout.pairs or outcome is Role.MISSED or any(c.source != "heading" for c in headed):
        return {}
    for field in [outcome] if headed else sample.unplaced:
        marks = sample.marks(field)
        kinds = set(marks) - {""}
        yes = yeses(kinds)
        if not kinds & yes or kinds - YES - NO:
            continue
        if field is Role.TRICKS and kinds & {"0", "1"}:  # these may be tricks after all
            says_made = words_in(headed[0].label) & known.MADE and kinds <= {"0", "1"}
            is_short = (
                Role.CARDS in sample.has or max(sample.values(Role.BID), key=lambda n: n or 0) != 1
            )
            if not (says_made and is_short and _fit(sample, field)[0] < 0.5):
                continue
        made, missed = (
            _faults(sample, [(m in yes) is way for m in marks]) for way in (True, False)
        )
        if headed and (yes is YES or made <= missed):
            return {} if field is Role.MADE else {field: Role.MADE}
        if made != missed and (headed or min(made, missed) <= len(sample.hands) // 4):
            return {field: Role.MADE if made < missed else Role.MISSED}
    return {}


def _faults(sample: Sample, made: list[bool]) -> int:
    """How much would be wrong if these bids were made and the rest missed."""
    bids = sample.counts(Role.BID)
    taken = sample.sums([bid if yes else 0 for bid, yes in zip(bids, made, strict=True)])
    misses = sample.sums([not yes for yes in made])
    hands = zip(sample.per_hand(Role.CARDS), sample.sums(bids), taken, misses, strict=False)
    # Bids that add up are all made or missed by two, and others are missed by at least one.
    faults = sum(n > size or missed == (bid == size) for size, bid, n, missed in hands if size)
    has_score = Role.SCORE in sample.has
    points = sample.values(Role.SCORE) if has_score else sample.steps(sample.values(Role.TOTAL))
    return faults + (_lead(points, made) < 0)


def _lead(points: Values, made: Sequence[bool]) -> float:
    """How much more a made bid gets than a missed one."""
    pairs = list(zip(points, made, strict=True))
    won, lost = ([n or 0 for n, yes in pairs if yes is way] or [0] for way in (True, False))
    return fmean(won) - fmean(lost)


def _results(sample: Sample) -> list[Result | None]:
    outcome, results = sample.layout.outcome, list[Result | None]()
    counts = sample.counts(Role.BID), sample.counts(Role.TRICKS), sample.marks(outcome)
    yes = yeses(counts[2])
    for bid, took, said, size in zip(*counts, sample.sizes, strict=True):
        took = bid if outcome in MARKS and (said in yes) == (outcome is Role.MADE) else took
        is_sound = took in range(size + 1) or outcome in MARKS
        results.append(
            Result.of(bid, took, size)
            if bid is not None and 0 <= bid <= size and is_sound
            else None
        )
    return results


def _rewards_bids(sample: Sample, points: Values) -> bool:
    """With no tricks some formula fits anything, so only a named one with a bonus is believed."""
    cells = zip(sample.counts(Role.BID), sample.sizes, points, strict=True)
    seen = [(b, c, n) for b, c, n in cells if b is not None and n is not None and 0 <= b <= c]
    schemes = (each for each in SCHEMES.values() if each.score(0, 0, 1) >= 5)
    overs = ([n - each.score(b, b, c) for b, c, n in seen] for each in schemes)
    return any(o.count(0) > max(6, len(o) / 3, 10 * sum(n > 0 for n in o)) for o in overs)


def _rewards(sample: Sample, points: Values, by_formula: bool = True) -> bool:
    """Whether these are scores. A flat bonus is not, since it may be only a part of one."""
    if not (sample.has & set(OUTCOMES) or sample.layout.pairs):
        return _rewards_bids(sample, points)
    results = _results(sample)
    made = [bool(result and result.bid == result.tricks) for result in results]
    seen = [(r, n) for r, n in zip(results, points, strict=True) if r and n is not None]
    earned = [(result, n) for result, n in seen if n]  # noughts follow any bids and tricks
    is_enough = len(seen) >= max(6, len(points) / 4) and len(earned) >= len(seen) / 6
    if not is_enough or _lead(points, made) <= 0 or len({*points} - {None, 0}) < 2:
        return False
    if not by_formula:
        return True
    fit = best_fit(seen, SCHEMES["exact"])
    return fit is not None and share(n in scores_for(fit.scoring, r) for r, n in earned) > 0.5


def _agree(these: Values, those: Values) -> bool:
    pairs = zip(these, those, strict=True)
    return share(a == (b or 0) for a, b in pairs if a is not None and (a or b)) > 0.75


def _score(sample: Sample) -> Found:
    """The largest is tried first, as another may be a part of it."""
    every = {field: sample.values(field) for field in (*sample.unplaced, Role.TOTAL)}
    steps = {field: sample.steps(values) for field, values in every.items()}
    fields = [] if sample.has & {Role.SCORE, Role.LOST} else sample.unplaced
    for field in sorted(fields, key=lambda field: -sum(filter(None, every[field]))):
        added_up = [f for f in every if f != field and _agree(steps[f], every[field])]
        if Role.TOTAL in added_up or _rewards(sample, every[field], by_formula=not added_up):
            return {field: Role.SCORE}
    return {}


def _total(sample: Sample) -> Found:
    scores = sample.values(Role.SCORE)
    for field in [] if Role.TOTAL in sample.has else sample.unplaced:
        steps = sample.steps(sample.values(field), None)  # they may start from any number
        if _agree(steps, scores) if any(scores) else _rewards(sample, steps):
            return {field: Role.TOTAL}
    return {}


def _is_a_label(sample: Sample, values: Values) -> bool:
    """Whether these are seats, places, dates, or a count of the rows or the games."""
    numbers, seats = [n for n in values if n is not None], len(set(sample.players))
    if len(numbers) < len(values):
        return False
    kinds, is_fixed = set(numbers), len(set(zip(sample.players, numbers, strict=True))) == seats
    counts_up = all(0 <= b - a <= 1 for a, b in pairwise(numbers)) and not kinds <= {0, 1}
    is_a_place = kinds <= set(range(1, seats + 1)) and (is_fixed or len(kinds) >= seats - 1)
    return counts_up or is_a_place or min(kinds) > 9999 or (is_fixed and kinds == set(range(seats)))


def _harmless(sample: Sample) -> Found:
    """Labels, and numbers that only say again what the sheet says elsewhere."""
    bids, tricks, *points = map(sample.values, (Role.BID, Role.TRICKS, *POINTS))
    sums = [sample.spread(sample.sums(each)) for each in (bids, tricks, *points)]
    # On a sheet with no points, the size of each miss may be the points lost.
    derived = _misses(bids, tricks)[: 5 if sample.has & set(POINTS) else 4]
    derived += [bids, tricks, sample.sizes, *points, *map(sample.steps, points), *sums]
    said = {tuple(n or 0 for n in each) for each in derived + _misses(sample.sizes, sums[0])}

    def is_harmless(values: Values) -> bool:
        ways = {tuple(n or 0 for n in each) for each in (values, sample.steps(values))}
        dealers = [sample.players[i] for hand in sample.hands for i in hand if values[i]]
        deals = set(sample.sums(values)) == {1} and all(a != b for a, b in pairwise(dealers))
        return any(values) and bool(ways & said or deals or _is_a_label(sample, values))

    return {field: Role.IGNORE for field in sample.unplaced if is_harmless(sample.values(field))}
