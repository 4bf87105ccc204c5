"""`ohhell score`: total a score sheet."""

import argparse
import json
import sys
import unicodedata
from collections.abc import Iterable

from ohhell_explorer.engine.errors import OhHellError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sheet", metavar="SHEET")
    parser.add_argument(
        "--scoring", metavar="NAME", help="a scoring scheme, such as exact or basic"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_choice,
        metavar="HEADING=ROLE",
        help="what a column holds, by heading or letter, such as Tax=penalty or F=ignore",
    )
    parser.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1252")
    parser.add_argument("--json", action="store_true", help="print the totals and winners as JSON")
    parser.set_defaults(
        run=lambda given: run(given.sheet, given.scoring, given.json, given.column, given.encoding)
    )


def _choice(text: str) -> tuple[str, str]:
    name, _, role = text.rpartition("=")
    if not name:
        raise argparse.ArgumentTypeError("give a heading or letter and a role, as Tax=penalty")
    return name, role


def run(
    sheet: str,
    scoring: str | None,
    as_json: bool,
    columns: Iterable[tuple[str, str]] = (),
    encoding: str | None = None,
) -> None:
    """Print the totals. Notes go to standard error."""
    # Every command loads this module, and the others should not wait for the reader.
    from ohhell_explorer.engine.scoring import check_scoring
    from ohhell_explorer.sheets.reading import read_sheet
    from ohhell_explorer.sheets.strays import column_problems
    from ohhell_explorer.sheets.verdicts import find_doubt

    game = read_sheet(sheet, columns=dict(columns), encoding=encoding)
    scheme = None if scoring is None else check_scoring(scoring)
    roles = ", ".join(f"{name}={role}" for name, role in game.columns.items())
    reading = f"Note: The columns were read as {roles}. To change one, use --column HEADING=ROLE."
    if problems := game.problems or column_problems(game, scheme):
        heading = "The sheet cannot be totalled until it is corrected."
        raise OhHellError("\n".join([heading, *map(str, problems), reading]))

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
    print(reading, file=sys.stderr)


def _width(name: str) -> int:
    """The columns that a name fills in a terminal."""
    letters = (letter for letter in name if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
