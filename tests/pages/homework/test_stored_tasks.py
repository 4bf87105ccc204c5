"""The teacher's record holds ids, and their words are made when they are shown."""

import json

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.i18n import language
from ohhell_explorer.pages.homework.assignment import Assignment
from ohhell_explorer.pages.homework.teacher.stored_tasks import read_tasks, write_tasks
from ohhell_explorer.widgets.course import Homework, Marks
from tests.i18n.generated import english_in
from tests.pages.driver import Tab
from tests.pages.homework.puzzles import DUCK, LEAD
from tests.released.version_2 import STORED

WEEK = Assignment("Week 1", ("trumps", "hand-five", "odds"), (DUCK, LEAD))
LINK = to_code(WEEK.to_record())


def titles(tab):
    return [str(task.title) for task in tab.page.model.all_homework[0].tasks]


def test_only_ids_are_stored_and_the_titles_come_back(generated_language):
    with language(generated_language):
        storage = Tab(Marks(), code=LINK).storage
        assert not english_in(" ".join(titles(Tab(Marks(), storage))))
    [stored] = json.loads(storage["marks"])["piles"]
    assert stored["title"] == "Week 1" and {len(task) for task in stored["tasks"]} == {3}
    assert titles(Tab(Marks(), storage)) == [task.title for task in WEEK.tasks]


def test_a_released_record_gets_the_titles_that_it_stored_in_any_language(generated_language):
    entries = json.loads(STORED["marks"])["piles"][0]["tasks"]
    tasks = read_tasks(entries)
    assert [[task.piece, task.name, task.idea, task.title] for task in tasks] == entries
    with language(generated_language):
        assert not english_in(" ".join(str(task.title) for task in tasks))


def test_an_exercise_that_has_left_the_course_keeps_a_title_that_was_stored():
    entries = [["tricks", "old", "play", "Tricks: An old one"], ["gone", "older", "play"]]
    tasks = read_tasks(entries)
    assert tasks[0].title == "Tricks: An old one" and "no longer" in tasks[1].title
    assert write_tasks(tasks) == entries


def test_untitled_homework_takes_codes_made_in_another_language(generated_language):
    for link in (oh.share([DUCK, LEAD]), to_code(Assignment.of(DUCK.to_record()).to_record())):
        with language(generated_language):
            pupil = Tab(Homework(), code=link).do("sign", {"name": "Ada"})
            assert not english_in(pupil.text("h2 bdi"))
        teacher = Tab(Marks(), code=link)
        teacher.do("add_codes", {"codes": pupil.text(".hand-in-code textarea")})
        assert [*teacher.page.pupils()] == ["Ada"]
