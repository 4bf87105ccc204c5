"""A class's export, imported again."""

import json

import pytest

import ohhell_explorer as oh
from tests.released.test_room_file import EXPORT, old_file, opened, tallies  # noqa: F401


def imported(lesson, content):
    marks = lesson.marks()
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    message = {"action": ["import_class", "class.json"]}
    lesson.run(marks.page.hear, message, [content], marks.tell)
    return marks


def exported(lesson, name):
    return json.loads(lesson.marks().press(f"Everything as JSON: {name}").download)


def games(export):
    return {oh.share(oh.loads(json.dumps(game))) for game in export["games"]}


def test_an_export_comes_back_whole_beside_the_class_that_it_was_made_from(opened):  # noqa: F811
    before, token, tables = exported(opened, "7B"), opened.token, opened.room.tables
    marks = imported(opened, before)
    assert opened.token == token
    assert exported(opened, "7B (imported)") == before | {"name": "7B (imported)"}
    marks.press("Bring it in: 7B (imported)")
    assert opened.token != token
    assert opened.room.tables == tables


def test_the_first_releases_export_has_every_mark_and_game(lesson):
    imported(lesson, EXPORT).press("Bring it in: 7B")
    nothing = {"Dev": (0, 0), "Eve": (0, 0)}
    assert tallies(lesson.room) == {"Ada": (20, 0), "Ben": (1, 21), "Cy": (10, 8)} | nothing
    assert games(exported(lesson, "7B")) == games(EXPORT)
    assert "damaged" not in lesson.marks().text()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe\x00", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (json.dumps(EXPORT).encode()[:-9], "cut short"),
        ([], "not a class’s export"),
        (EXPORT["games"][0], "not a class’s export"),
        (EXPORT | {"version": 99}, "newer"),
        (EXPORT | {"stored": {"format": 99}}, "newer"),
        (EXPORT | {"stored": {"format": 2, "entries": [["nickname", 7, "", "Ada"]]}}, "damaged"),
        (EXPORT | {"pupils": [{"nickname": "Ada"}]}, "damaged"),
        (EXPORT | {"pupils": EXPORT["pupils"] * 50}, "can have 200"),
        (EXPORT | {"games": [7]}, "damaged"),
        (EXPORT | {"started": "soon"}, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_whole_export_is_refused_and_adds_no_class(lesson, content, said):
    marks = imported(lesson, content)
    assert said in marks.text(".problem")
    assert len(marks.find("[aria-label^='Everything as JSON']")) == 1
