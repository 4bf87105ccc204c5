"""Old records reach today's shape, by whichever door they come in."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.errors import NewerRecord
from ohhell_explorer.engine.records import envelope
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.envelope import VERSION, new_record, upgraded
from ohhell_explorer.engine.records.games import from_record, to_record
from ohhell_explorer.engine.records.migrations import MIGRATIONS, Migration
from ohhell_explorer.teaching.examples import hand_five

NEXT = VERSION + 1


def rename(record):
    record["marks"] = record.pop("ticks")
    return record


def double(record):
    return record | {"marks": [2 * int(mark) for mark in record["marks"]]}


@pytest.fixture
def two_more_versions(monkeypatch):
    steps = (
        Migration(version=NEXT, kinds="quiz-*", change=rename),
        Migration(version=NEXT + 1, kinds="quiz-bids", change=double),
    )
    monkeypatch.setattr(envelope, "MIGRATIONS", MIGRATIONS + steps)
    monkeypatch.setattr(envelope, "VERSION", NEXT + 1)


def quiz(version, kind="quiz-bids", **body):
    return {"format": "ohhell", "version": version, "kind": kind, **body}


def test_the_migrations_are_in_order():
    versions = [1, *(step.version for step in MIGRATIONS)]
    assert versions == sorted(versions)
    assert versions.count(1) == 1


def test_a_record_takes_each_later_step_for_its_kind_once(two_more_versions):
    old, today = quiz(1, ticks=[1, 2]), quiz(NEXT + 1, marks=[2, 4])
    assert upgraded(old) == from_code(to_code(old)) == today
    assert old == quiz(1, ticks=[1, 2])
    assert upgraded(quiz(NEXT, marks=[1, 2])) == upgraded(today) == today
    assert upgraded(quiz(1, "quiz-play", ticks=[1])) == quiz(NEXT, "quiz-play", marks=[1])


def test_a_record_inside_another_is_upgraded_from_its_own_version(two_more_versions):
    shelf = new_record("shelf", kept={"all": [quiz(1, ticks=[1]), quiz(NEXT + 1, marks=[1])]})
    assert [each["marks"] for each in upgraded(shelf)["kept"]["all"]] == [[2], [1]]


def test_every_kind_is_written_at_the_current_version(two_more_versions):
    assert {new_record(kind)["version"] for kind in ("hand", "quiz-play", "quiz-bids")} == {
        NEXT + 1
    }
    assert from_record(to_record(hand_five())) == hand_five()


@pytest.mark.parametrize("body", [{}, {"ticks": 3}, {"ticks": ["x"]}, {"ticks": [float("inf")]}])
def test_damage_that_a_migration_meets_is_our_own_error(two_more_versions, body):
    with pytest.raises(oh.OhHellError, match="damaged"):
        upgraded(quiz(1, **body))


def test_what_comes_from_a_newer_release_is_told_from_damage():
    code = to_code(new_record("shelf"))
    for read, item in [
        (upgraded, quiz(NEXT)),
        (upgraded, new_record("shelf", kept=[quiz(NEXT)])),
        (from_code, to_code(quiz(NEXT))),
        (from_code, code.replace("OH1", "OH2")),
    ]:
        with pytest.raises(NewerRecord, match="newer version of this app"):
            read(item)
