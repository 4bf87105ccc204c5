"""The room's file, and the classes in it."""

import json

import ohhell_explorer as oh
from tests.room.lesson import turn_to


def test_a_restart_keeps_the_link_the_names_the_answers_and_the_games(lesson):
    teacher, (ada, ben) = turn_to(lesson.slides(), "trick?"), lesson.phones("Ada", "Ben")
    ada.press("West")
    teacher.press("Next").do("deal", False)
    ada.play() or ben.play()
    before = lesson.token, lesson.room.marks(), lesson.room.tables, ada.html, teacher.html
    lesson.restart()
    ada, _, teacher = lesson.phone("id-Ada"), lesson.phone("id-Ben"), lesson.slides(teacher.storage)
    assert (lesson.token, lesson.room.marks(), lesson.room.tables, ada.html, teacher.html) == before


def test_another_browser_takes_up_the_slides_where_the_room_is(lesson):
    first = turn_to(lesson.slides(), "hook?")
    second = lesson.slides()
    assert second.html == first.html
    second.press("Next", "Next")
    assert first.page.model.slide.key == "score?"
    assert second.html == first.html


def test_a_new_class_has_its_own_link_and_the_old_one_can_come_back(lesson):
    teacher, (ada,) = turn_to(lesson.slides(), "trick?"), lesson.phones("Ada")
    ada.press("West")
    old, marks = lesson.token, lesson.marks()
    marks.do("new_class", {"name": "7B"})
    assert lesson.token != old
    assert lesson.token in teacher.text(".address")
    assert "Ada" not in marks.text() + teacher.text()

    assert "Ada" in marks.press("Marks as CSV: Class 1").download
    (pupil,) = json.loads(marks.press("Everything as JSON: Class 1").download)["pupils"]
    assert (pupil["nickname"], pupil["answers"][0]["answer"]) == ("Ada", "West")
    marks.press("Bring it in: Class 1")
    assert lesson.token == old
    assert "Not here now: 1 who answered earlier." in teacher.text()


def test_an_exported_game_opens_in_python(lesson):
    teacher, _ = lesson.slides(), lesson.phones("Ada")
    teacher.do("deal", False)
    (game,) = json.loads(lesson.marks().do("export_class", 1, False).download)["games"]
    assert oh.loads(json.dumps(game)).players == ("Ada", "Bot 2", "Bot 3", "Bot 4")


def test_a_deleted_class_leaves_no_name_on_the_disk(lesson):
    def on_disk():
        return b"".join(file.read_bytes() for file in lesson.path.parent.iterdir())

    lesson.phone("a", "Zebedee")
    marks = lesson.marks()
    assert "in the room" in marks.do("delete_class", 1, True).text(".problem")
    marks.do("new_class", {"name": ""}).press("Delete…: Class 1")
    assert b"Zebedee" in on_disk()
    marks.press("Delete it for good")
    assert b"Zebedee" not in on_disk()
