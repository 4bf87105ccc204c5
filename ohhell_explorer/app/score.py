"""`ohhell score`: total a score sheet."""

import json
import sys
import unicodedata

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.scoring import check_scoring
from ohhell_explorer.sheets.reading import read_sheet
from ohhell_explorer.sheets.verdicts import find_doubt


def run(sheet: str, scoring: str | None, as_json: bool) -> None:
    """Print the totals. Notes go to standard error."""
    game = read_sheet(sheet)
    scheme = None if scoring is None else check_scoring(scoring)
    if game.problems:
        heading = "The sheet cannot be totalled until it is corrected."
        raise OhHellError("\n".join([heading, *map(str, game.problems)]))

    totals = game.totals(scheme)
    if as_json:
        result: dict[str, object] = {"totals": totals, "winners": list(game.winners(scheme))}
        if scheme is None and (doubt := find_doubt(game)):
            other = dict(zip(game.players, doubt.totals, strict=True))
            result["otherwise"] = {
                "when": doubt.condition,
                "totals": other,
                "winners": doubt.winners(game),
            }
        print(json.dumps(result))
    else:
        widest = max(map(_width, totals))
        ranked = sorted(totals.items(), key=lambda pair: -pair[1])
        table = [f"{name}{' ' * (widest - _width(name))} {total:>5}" for name, total in ranked]
        text = "\n".join([str(game.verdict(scheme)), "", *table])
        # A terminal that lacks a name's letters should still show the totals.
        encoding = sys.stdout.encoding or "utf-8"
        print(text.replace("−", "-").encode(encoding, "replace").decode(encoding), flush=True)
    for note in game.notes:
        print(f"Note: {note}", file=sys.stderr)


def _width(name: str) -> int:
    """The columns that a name fills in a terminal."""
    letters = (letter for letter in name if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
