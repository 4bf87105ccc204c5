"""What is worth knowing about a sheet's hands, but does not stop it from being totalled."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import listed, ngettext, ngettext_for, number, sentences, tr, tr_for

from .cells import UNKNOWN
from .rows import Entry, Finding, Row, hand_numbers


def find_notes(
    rules: Rules, players: Sequence[str], rows: Sequence[Row], unscored: Row | None
) -> Iterator[Finding]:
    played = [row for row in rows if row.is_played]
    for seat, name in enumerate(players):
        yield from _about_player(name, {row.number: row.entries[seat] for row in played})
    yield from map(Finding, _not_written(played))
    for before, after in pairwise([0, *(row.number for row in rows)]):
        if gap := range(before + 1, after):
            yield Finding(
                ngettext(
                    "The sheet has no hand {hands}.",
                    "The sheet has no hands {hands}.",
                    len(gap),
                    hands=hand_numbers(gap),
                )
            )
    if level := [row.number for row in rows if breaks_hook(rules, row)]:
        text = ngettext(
            "In hand {hands} the bids add up to the tricks, which the hook forbids.",
            "In hands {hands} the bids add up to the tricks, which the hook forbids.",
            len(level),
            hands=hand_numbers(level),
        )
        yield Finding(sentences(text, tr("They are scored as they stand.")), level[0])
    for playing, cards in sorted({(row.playing, row.size or 1) for row in played}, reverse=True):
        try:
            rules.check_table(playing, cards)
        except OhHellError:
            yield Finding(
                ngettext(
                    "This is not the usual table ({players} players with {count} card each), "
                    "but it is scored all the same.",
                    "This is not the usual table ({players} players with {count} cards each), "
                    "but it is scored all the same.",
                    cards,
                    players=playing,
                )
            )
            break
    if unscored:
        text = tr(
            "Hand {hand} was still being written, so it is not counted yet.", hand=unscored.number
        )
        yield Finding(text, unscored.number)
    later = [
        row for row in rows if not (row.is_played or (unscored and row.number == unscored.number))
    ]
    if waiting := [row.number for row in later if row.bids]:
        text = ngettext(
            "Hand {hands} has bids but no tricks, so it is not counted yet.",
            "Hands {hands} have bids but no tricks, so they are not counted yet.",
            len(waiting),
            hands=hand_numbers(waiting),
        )
        yield Finding(text, waiting[0])
    if owed := [row.number for row in later if any(entry.extra for entry in row.entries)]:
        yield Finding(
            ngettext(
                "Penalties and bonuses in hand {hands} are not counted yet.",
                "Penalties and bonuses in hands {hands} are not counted yet.",
                len(owed),
                hands=hand_numbers(owed),
            )
        )


def _not_written(played: Sequence[Row]) -> Iterator[str]:
    if untold := [row.number for row in played if len(row.tricks) < row.playing]:
        some = ngettext(
            "The sheet does not give all the tricks for hand {hands}.",
            "The sheet does not give all the tricks for hands {hands}.",
            len(untold),
            hands=hand_numbers(untold),
        )
        known = all(entry.tricks != UNKNOWN for row in played for entry in row.entries)
        yield sentences(
            some if len(untold) < len(played) else tr("The sheet does not give all the tricks."),
            tr("It can be rescored only by schemes that do not need the size of a miss.")
            if known
            else tr("It can be rescored by no scheme."),
        )
    if unsized := [row.number for row in played if row.cards is None and row.size]:
        some = ngettext(
            "The sheet does not say how many cards were dealt for hand {hands}.",
            "The sheet does not say how many cards were dealt for hands {hands}.",
            len(unsized),
            hands=hand_numbers(unsized),
        )
        yield sentences(
            some
            if len(unsized) < len(played)
            else tr("The sheet does not say how many cards were dealt."),
            tr("The tricks taken stand in for that, and a small slip in them cannot be seen."),
        )


def _about_player(name: str, entries: dict[int, Entry]) -> Iterator[Finding]:
    if away := [hand for hand, entry in entries.items() if entry.is_away]:
        text = ngettext_for(
            name,
            ("You did not play hand {hands}.", "You did not play hands {hands}."),
            ("{Name} did not play hand {hands}.", "{Name} did not play hands {hands}."),
            len(away),
            hands=hand_numbers(away),
        )
        yield Finding(text, away[0], name)
    if extras := [
        tr("{points} in hand {hand}", points=number(entry.extra, sign=True), hand=hand)
        for hand, entry in entries.items()
        if entry.extra
    ]:
        yield Finding(
            tr_for(
                name,
                "Your penalties and bonuses count as written: {each}.",
                "{Name}’s penalties and bonuses count as written: {each}.",
                each=listed(extras),
            )
        )


def breaks_hook(rules: Rules, row: Row) -> bool:
    """Whoever dealt: the last bid is barred exactly when any of them would be."""
    if not row.size or len(row.bids) < max(1, row.playing):
        return False
    return rules.barred_bid(row.size, row.bids[:-1]) == row.bids[-1]
