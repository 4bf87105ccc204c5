"""What is said of a sheet's own scores, and of where they part from their formula or their sums."""

from collections.abc import Iterator, Sequence

from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import ngettext, number, sentences, tr, tr_for

from .accounts import Difference, OwnScores
from .points import neat
from .rows import Finding, Row, hand_numbers

MOST_LISTED = 12


def note_on(each: Difference, players: Sequence[str]) -> Finding:
    """It names the cell to correct, and the number that would agree with the rest."""
    name, cell = players[each.seat], {"hand": each.hand, "wrong": each.written, "right": each.right}
    if each.hand is None:
        text = tr_for(
            name,
            "The last row gives your total as {wrong}, not {right}.",
            "The last row gives {name}’s total as {wrong}, not {right}.",
            **cell,
        )
    elif each.cell[1] == "score":
        text = tr_for(
            name,
            "Hand {hand}: your score is written as {wrong}, but the formula gives {right}.",
            "Hand {hand}: {name}’s score is written as {wrong}, but the formula gives {right}.",
            **cell,
        )
    else:
        added = neat(each.right - each.before)
        text = tr_for(
            name,
            "Hand {hand}: your total is written as {wrong}, but {sum} is {right}.",
            "Hand {hand}: {name}’s total is written as {wrong}, but {sum} is {right}.",
            sum=f"{number(neat(each.before))} {'−' if added < 0 else '+'} {number(abs(added))}",
            **cell,
        )
    harmless = tr("A later total agrees with {right}, so the result is not affected.", **cell)
    return Finding(sentences(text, not each.gain and harmless), each.hand, name, "cell")


def describe(own: OwnScores, rows: Sequence[Row], found: Sequence[Difference]) -> Iterator[Finding]:
    slips = sum(each.is_slip for each in found)
    doubts, differs = len(found) - slips, any(each.gain for each in found) or not own.scoring
    yield Finding(
        sentences(
            _formula_followed(own, always=not found),
            slips > 0 and ngettext("There is {count} slip.", "There are {count} slips.", slips),
            doubts > 0
            and ngettext(
                "{count} number differs, and may follow a rule of the table’s own.",
                "{count} numbers differ, and may follow a rule of the table’s own.",
                doubts,
            ),
            own.count
            and differs
            and (tr("The scores count as written.") if found else tr("They count as written.")),
            own.scoring is not None and own.scoring.name == "custom" and scoring_rule(own.scoring),
        )
    )
    blank = [row.number for row in rows if not any(entry.has_points for entry in row.entries)]
    if own.count and own.scoring is None and 0 < len(blank) < len(rows):
        text = ngettext(
            "No scores are written for hand {hands}, so none are counted.",
            "No scores are written for hands {hands}, so none are counted.",
            len(blank),
            hands=hand_numbers(blank),
        )
        yield Finding(text, blank[0])


def _formula_followed(own: OwnScores, always: bool) -> str:
    if own.scoring is None:
        return tr("The sheet’s own scores follow no formula that could be found.")
    if (name := own.scoring.name) != "custom" and always:
        return tr("The sheet’s own scores follow {scheme} scoring, and add up.", scheme=name)
    if name != "custom":
        return tr("The sheet’s own scores mostly follow {scheme} scoring.", scheme=name)
    if always:
        return tr("The sheet’s own scores follow a formula of their own, and add up.")
    return tr("The sheet’s own scores mostly follow a formula of their own.")
