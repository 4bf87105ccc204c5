"""One piece of work is known as the same, whichever release wrote it."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.engine.records.envelope import new_record
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.pages.home.restoring import restore

HAND = oh.Hand.from_cards({"You": "AS 2H", "West": "KS 3H", "East": "QS 4H"})


def as_released(deal):
    rules = {name: value for name, value in deal["rules"].items() if OPTIONS[name].since == 1}
    return deal | {"version": 1, "rules": rules}


def puzzles(write):
    puzzle = oh.Puzzle(HAND, tricks=1).to_record()
    hand = write(puzzle["hand"])
    linked = puzzle | {"version": hand["version"], "hand": hand}
    return new_record("puzzles", puzzles=[linked], solved=[], wrong={})


def classroom(write):
    subject, earlier = (write(to_record(hand)) for hand in (HAND, HAND.bid(1)))
    return new_record("classroom", subject=subject, earlier=[earlier])


@pytest.mark.parametrize("work", [puzzles, classroom])
def test_an_old_file_adds_no_second_copy_of_work_that_was_saved_again(work):
    old, new = ({work.__name__: json.dumps(work(write))} for write in (as_released, dict))
    for ours, theirs in (old, new), (new, old):
        result = restore(ours, theirs, "")
        assert not result.added and not result.unreadable
