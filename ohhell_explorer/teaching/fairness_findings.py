"""Whether some place at the table wins more than its share, and which hands are the cause."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil, comb
from typing import TYPE_CHECKING

from ohhell_explorer.i18n import listed, ngettext, percent, sentences, tr

from .effect_findings import share_range

if TYPE_CHECKING:
    from ohhell_explorer.analysis.estimates import Estimate
    from ohhell_explorer.analysis.simulation.by_hand import HandGap
    from ohhell_explorer.analysis.simulation.measures import PlaceGap

CAUTION = 5  # so that fair games are called unfair in one comparison of 100, not of 20
MOST_CAUSES = 4  # any more hands than this are the game as a whole


def place_label(place: int) -> str:
    """For a chart, in which the first dealer comes first."""
    return tr("{count} to their left", count=place) if place else tr("First dealer")


def _place_name(place: int, gap: PlaceGap) -> str:
    players, is_pair = len(gap.shares), gap.sides < len(gap.shares)
    if place == 0:
        return tr("the first dealer’s pair") if is_pair else tr("the first dealer")
    if is_pair:
        if place == 1:
            return tr("the pair that starts on the first dealer’s left")
        return tr("the pair that starts on the first dealer’s right")
    if place == 1:
        return tr("the player on the first dealer’s left")
    if place == players - 1:
        return tr("the player on the first dealer’s right")
    return tr("the player {count} places to the first dealer’s left", count=place)


def unfair(gaps: Mapping[str, PlaceGap]) -> list[str]:
    """The names under which place clearly matters."""
    return [name for name, gap in gaps.items() if gap.clearly_above(0, CAUTION * len(gaps))]


def fairness_finding(gaps: Mapping[str, PlaceGap]) -> str:
    """The first unfair game is told in full, since people put their own first."""
    if not (uneven := unfair(gaps)):
        return sentences(
            tr("No place at the table clearly wins more than another."),
            ngettext(
                "Any gap is under {count} game in 100.",
                "Any gap is under {count} games in 100.",
                ceil(100 * max(gap.high for gap in gaps.values())),
            ),
        )
    name, gap = uneven[0], gaps[uneven[0]]
    even = [other for other in gaps if other not in uneven]
    # The sentence follows the names of all the unfair games, so it must hold against each.
    are_fairer = all(
        gaps[one].clearly_above(gaps[other], comb(len(gaps), 2)) for one in uneven for other in even
    )
    return sentences(
        tr(
            "Place matters under {name}: {worst} wins {low} of games, and {best} {high}.",
            name=name,
            worst=_place_name(gap.worst, gap),
            low=percent(gap.shares[gap.worst].value, 1),
            best=_place_name(gap.best, gap),
            high=percent(gap.shares[gap.best].value, 1),
        ),
        len(uneven) > 1 and tr("It matters under {names} too.", names=listed(uneven[1:])),
        bool(even)
        and (
            tr("It is fairer under {names}, where no place stands out.", names=listed(even))
            if are_fairer
            else tr("No place stands out under {names}.", names=listed(even, "or"))
        ),
    )


def causes(hands: Sequence[HandGap], gap: PlaceGap) -> list[HandGap]:
    """The hands in which the worst place clearly falls behind, and in no other clearly more."""
    # The two places were themselves picked from all the pairs.
    tried = len(hands) * comb(gap.sides, 2)
    top = max(hands, key=lambda hand: hand.points.value).points
    clear = [hand for hand in hands if hand.points.clearly_above(0, tried)]
    found = [hand for hand in clear if not top.clearly_above(hand.points, len(hands))]
    return found if len(found) <= MOST_CAUSES else []


def causes_finding(
    name: str, gap: PlaceGap, hands: Sequence[HandGap], without: Sequence[Estimate]
) -> str:
    """`hands` are the `causes`, and `without` each side's wins if they are not scored."""
    if not hands:
        return tr("Under {name}, no few hands clearly account for the gap.", name=name)
    blanks = {"name": name, "worst": _place_name(gap.worst, gap)}
    deals = all(hand.dealer % gap.sides == gap.worst for hand in hands)
    if len(hands) == 1:
        which = ngettext(
            "Under {name}, {worst} loses most ground in hand {number}, of {count} card.",
            "Under {name}, {worst} loses most ground in hand {number}, of {count} cards.",
            hands[0].cards,
            **blanks,
            number=hands[0].number,
        )
    else:
        which = tr(
            "Under {name}, {worst} loses most ground in hands {numbers}.",
            **blanks,
            numbers=listed(hand.number for hand in hands),
        )
    least, *_, most = sorted(without, key=lambda share: share.value)
    shares = share_range(without)
    return sentences(
        which,
        deals and ngettext("They deal that hand.", "They deal those hands.", len(hands)),
        tr("Even without those scores, place matters: each wins {shares}.", shares=shares)
        if most.clearly_above(least, CAUTION * comb(gap.sides, 2))
        else tr("Leave out those scores, and each place wins {shares}.", shares=shares),
    )
