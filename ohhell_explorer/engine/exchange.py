"""Hands, games and rules on their way out to a file or a friend, and back."""

import json

from .codes import from_code, has_code, to_code
from .errors import OhHellError
from .game import Game
from .hand import Hand
from .records import Record, from_record, part, read_json, storable, to_record
from .rules import Rules
from .scoring import PointsTable


def dumps(item: Hand | Game | Rules) -> str:
    """A hand, a game or rules as JSON, finished or not.

    >>> dumps(Rules())[:51]
    '{"format": "ohhell", "version": 1, "kind": "rules",'
    """
    return json.dumps(_faithful_record(item), ensure_ascii=False)


def share(item: Hand | Game | Rules) -> str:
    """The public `share`, in teaching/exercises/sharing.py, takes puzzles as well."""
    return to_code(_faithful_record(item))


def loads(text: str | bytes) -> Hand | Game | Rules:
    """The hand, game or rules in what `dumps` or `share` wrote, or in a page's code or link.

    >>> hand = Hand.deal(["Ada", "Ben", "Cleo"], cards=3, seed=1).bid(2)
    >>> loads(dumps(hand)) == loads(share(hand)) == hand
    True
    """
    written = text.decode(errors="replace") if isinstance(text, bytes) else text
    is_code = isinstance(written, str) and '"format"' not in written and has_code(written)
    record = from_code(written) if is_code else read_json(text)
    if isinstance(record, dict) and record.get("kind") in ("challenge", "puzzle"):
        record = part(record, "hand", dict)
    return from_record(record)


def _faithful_record(item: Hand | Game | Rules) -> Record:
    record = to_record(item)
    scoring = (item if isinstance(item, Rules) else item.rules).scoring
    if not isinstance(scoring, PointsTable) and isinstance(storable(scoring), PointsTable):
        raise OhHellError(
            f"{type(scoring).__name__} scores by its own code, and a record holds no code. "
            "Make the scheme with Scoring.from_function(yours.score), which keeps its points."
        )
    return record
