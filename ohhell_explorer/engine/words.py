"""English for reasons, which speak to a player named "You", "Me" or "I" and about the others."""

from collections.abc import Iterable

from ohhell_explorer.i18n import AsWritten as AsWritten
from ohhell_explorer.i18n import is_you as is_you
from ohhell_explorer.i18n import with_one_you as with_one_you

_IRREGULAR = {"have": "has", "are": "is", "do": "does", "miss": "misses", "go": "goes"}


def subject(name: str) -> str:
    """The name at the start of a sentence."""
    return "You" if is_you(name) and name.casefold() != "you" else name


def verb(name: str, base: str) -> str:
    """The present tense that agrees with this player."""
    return base if is_you(name) else _IRREGULAR.get(base, base + "s")


def says(name: str, base: str) -> str:
    """ "You hold", "West holds"."""
    return f"{subject(name)} {verb(name, base)}"


def whom(name: str) -> str:
    """The name in the middle of a sentence."""
    return "you" if is_you(name) else name


def subjects(names: Iterable[str]) -> str:
    """ "You and Ben", "Ada and you"."""
    return listed(whom(name) if place else subject(name) for place, name in enumerate(names))


def whose(name: str) -> str:
    return "your" if is_you(name) else f"{name}’s"


def counted(number: float, noun: str) -> str:
    return f"{signed(number)} {noun}{'' if number == 1 else 's'}"


def signed(number: float) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
