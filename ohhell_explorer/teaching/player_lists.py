"""Several players as the subject of a sentence."""

from collections.abc import Iterable, Sequence

from ohhell_explorer.i18n import is_you, listed, pgettext


def listed_players(names: Iterable[str], opens: bool = True) -> str:
    """ "You and Ben", "Ada and you". `opens` says that the sentence starts with them."""
    return listed(_called(name, opens and not place) for place, name in enumerate(names))


def listed_sides(sides: Sequence[Sequence[str]]) -> str:
    """ "Ada and Ben" of lone players, and "Ada and Cleo; Ben and Dev" of pairs."""
    if len(sides[0]) == 1:
        return listed_players(name for (name,) in sides)
    return "; ".join(listed_players(side, not place) for place, side in enumerate(sides))


def _called(name: str, is_first: bool) -> str:
    if not is_you(name):
        return name
    return pgettext("in a list", "You") if is_first else pgettext("in a list", "you")
