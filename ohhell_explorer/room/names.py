"""Checking a nickname or a class's name, as it was typed."""

import re
import unicodedata

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import ngettext, tr

LONGEST_NICKNAME = 16
LONGEST_CLASS_NAME = 40
_JOINERS = "\u200c\u200d"  # which some scripts and emoji need


def _tidied(text: object) -> str:
    """As typed, less what cannot be seen or would turn other text round."""
    spaced = " ".join(unicodedata.normalize("NFC", str(text)).split())
    return "".join(c for c in spaced if c.isprintable() or c in _JOINERS).strip(f" {_JOINERS}")


def checked_nickname(typed: object) -> str:
    if not (name := _tidied(typed)):
        raise OhHellError(tr("Type a nickname first."))
    if len(name) > LONGEST_NICKNAME:
        raise OhHellError(
            ngettext(
                "A nickname can have {count} character, and that has {length}.",
                "A nickname can have {count} characters, and that has {length}.",
                LONGEST_NICKNAME,
                length=len(name),
            )
        )
    return name


def class_name(typed: object, longest: int = LONGEST_CLASS_NAME) -> str:
    if len(name := _tidied(typed)) > longest:
        raise OhHellError(
            ngettext(
                "A class’s name can have {count} character, and that has {length}.",
                "A class’s name can have {count} characters, and that has {length}.",
                longest,
                length=len(name),
            )
        )
    return name


def comparable(name: str) -> str:
    """The same for two names that would be taken for one."""
    return re.sub(f"[ {_JOINERS}]", "", unicodedata.normalize("NFKC", name).casefold())
