"""How each kind of record has changed its shape, oldest change first.

A change turns JSON into JSON. It never calls today's models, which will move on without it.
A new option of `Rules` needs no row here: its own row says which version added it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Migration:
    """`change` takes a record from before `version`, which it may alter, and returns the new."""

    version: int
    kinds: str  # a pattern, such as "lesson-*"
    change: Callable[[Json], Json]

    def covers(self, kind: str) -> bool:
        return fnmatchcase(kind, self.kinds)


def _answer_id(words: Any) -> Any:
    """Version 1 stored the words on the button. Bids and played cards were ids already."""
    if not isinstance(words, str):
        return words
    players, names = ["You", "West", "North", "East"], re.split(", | and ", words)
    if set(names) <= set(players):
        return "seats-" + "".join(str(players.index(name)) for name in names)
    if card := re.fullmatch("(.+)([♠♥♣♦])", words):
        return card[1].replace("10", "T") + "SHCD"["♠♥♣♦".index(card[2])]
    if words in ("None", "Sure", "Maybe", "Loser"):
        return words.lower()
    return words.replace("−", "-").removeprefix("Bid ").removesuffix("%")


def _answer_ids(record: Json) -> Json:
    answers = record["answers"]
    return record | {"answers": [*map(_answer_id, answers)]} if type(answers) is list else record


def _exact_place(record: Json) -> Json:
    """Version 1 kept a lesson's place only as far as the last answer.

    It called the summary "end", which is also a step of Whist 22 and opens there as that step.
    """
    if record.get("step") == "end" and record["kind"] != "lesson-whist-22":
        record["step"] = "summary"
    return {"moves": 0, "hints": 0, "memo": None} | record


def _guess_ids(record: Json) -> Json:
    return record | {"guesses": {step: _answer_id(to) for step, to in record["guesses"].items()}}


def _slide_ids(record: Json) -> Json:
    """A slide's key began with the heading of its section."""
    slide = re.sub(r"^Hand (\d+)/", r"hand-\1/", record["slide"])
    return record | {
        "slide": re.sub("^The deal/", "deal/", re.sub("^Hand five/", "example/", slide))
    }


def _earlier_games(record: Json) -> Json:
    """Version 1 kept one game, undated, and no hand that was removed from it."""
    kept = record["kept"] and record["kept"] | {"removed": []}
    return record | {"kept": kept, "number": 0, "day": None, "earlier": []}


def _plain_entries(hand: Any) -> Any:
    return hand and hand | {"entries": [[*entry[:2], 0, None, None] for entry in hand["entries"]]}


def _own_scores(record: Json) -> Json:
    """Version 1 had no penalties, and kept a sheet's scores and totals as its columns had them."""
    for hand in record["hands"]:
        hand["entries"] = [[*entry[:2], 0, *entry[2:]] for entry in hand["entries"]]
    last_row = record.pop("own_totals") or [None] * len(record["players"])
    own = {"formula": None, "start": 0, "last_row": last_row, "count": True}
    return record | {"own": own, "strays": [], "points_from": 1}


def _without_steps(hand: Any) -> None:
    """What a total went up by is the score of a hand that stands alone."""
    for entry in hand["entries"] if hand else []:
        entry[3:] = entry[3] if entry[4] is None else entry[4], None


def _written_cells(record: Json) -> Json:
    """Version 2 kept differences. Only the scoring can turn them back, so the sheet is told to."""
    for hand in record["hands"] if "points_from" not in record else []:
        if all(entry[1] is None for entry in hand["entries"]):
            _without_steps(hand)
    strays = [[*stray, None][:6] for stray in record["strays"]]
    return {"points_from": 2} | record | {"strays": strays}


def _hands_off_the_sheet(record: Json) -> Json:
    for kept in filter(None, [record["kept"], *(game["kept"] for game in record["earlier"])]):
        for hand in (kept["correction"], *(gone["hand"] for gone in kept["removed"])):
            _without_steps(hand)
    return record


def _open_hands(record: Json) -> Json:
    kept = record["kept"]
    return record | {
        "kept": kept
        and kept | {key: _plain_entries(kept[key]) for key in ("in_play", "correction")}
    }


def _earlier_subjects(record: Json) -> Json:
    """A finished what-if went straight to its scores, and a replaced subject was not kept."""
    return {"scored": True, "earlier": []} | record


def _no_mistakes(record: Json) -> Json:
    """Version 1 kept no wrong answers."""
    return {"wrong": {}} | record


def _no_mistakes_in_any(record: Json) -> Json:
    return record | {"lessons": {name: _no_mistakes(to) for name, to in record["lessons"].items()}}


def _at_the_table(record: Json) -> Json:
    """Version 1 had no screen of habits to be on."""
    return record | {"looking_back": False, "practice": None}


MIGRATIONS = (
    Migration(version=2, kinds="score-sheet", change=_earlier_games),
    Migration(version=2, kinds="score-sheet", change=_open_hands),
    Migration(version=2, kinds="sheet", change=_own_scores),
    Migration(version=2, kinds="lesson-*", change=_answer_ids),
    Migration(version=2, kinds="lesson-*", change=_exact_place),
    Migration(version=2, kinds="odds", change=_guess_ids),
    Migration(version=2, kinds="progress-*", change=_no_mistakes),
    Migration(version=2, kinds="puzzles*", change=_no_mistakes),
    Migration(version=2, kinds="progress", change=_no_mistakes_in_any),
    Migration(version=2, kinds="classroom", change=_slide_ids),
    Migration(version=2, kinds="play", change=lambda old: old | {"finished": None, "tried": []}),
    Migration(version=2, kinds="play", change=_at_the_table),
    Migration(version=2, kinds="classroom", change=_earlier_subjects),
    Migration(version=3, kinds="sheet", change=_written_cells),
    Migration(version=3, kinds="score-sheet", change=_hands_off_the_sheet),
)
