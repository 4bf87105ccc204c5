"""What the browser's storage calls a page's key, so that people who share it keep their work apart.

scripts/storage.js knows these marks too.
"""

from fnmatch import fnmatchcase

PERSON = "person"  # the key that says who is using the browser; "" is whoever came first
EVERY_KEY = "*"  # a page that shares this is told of everything that is stored
# On JupyterHub, before the name of what was stored when storage was not yet kept by user.
UNCLAIMED = "unclaimed:"
CLAIM_ANSWERED = "claim-answered"
_PERSONAL = (
    *("progress-*", "lesson-*", "odds", "hand-five", "walkthrough-*", "puzzles*"),
    *("my-homework", "homework-lessons", "play", "history"),
)


def is_personal(key: str) -> bool:
    """The rest, such as score sheets and rules, belong to everyone at the browser."""
    return any(fnmatchcase(key, pattern) for pattern in _PERSONAL)


def stored_name(key: str, person: str) -> str:
    return f"{key}@{person}" if person and is_personal(key) else key


def key_and_person(name: str) -> tuple[str, str]:
    key, _, person = name.partition("@")
    return key, person
