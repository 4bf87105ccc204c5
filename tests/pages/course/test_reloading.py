"""A reload at any point of a lesson gives the same screen."""

import json

import pytest

from ohhell_explorer.pages.course.lessons import NAMES, lesson_content
from ohhell_explorer.widgets import HandFive, Lesson, Odds
from tests.pages.course.learner import solve_step
from tests.pages.driver import Tab


def reloading(make):
    """A tab that is compared, after each action, with a new one given its storage."""

    class Reloading(Tab):
        def do(self, *action):
            super().do(*action)
            if self.storage:
                reloaded = Tab(widget := make(), self.storage)
                widget.close()
                same = reloaded.html == self.html  # not in the assert, whose diff takes minutes
                assert same, (action, self.text(".narration"), reloaded.text(".narration"))
            return self

    return Reloading(make())


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sampled
def test_every_point_of_a_lesson(name):
    tab = reloading(lambda: Lesson(name))
    for _ in lesson_content(name).steps:
        solve_step(tab).do("go_to", tab.page.model.index + 1)
    assert "Well played" in tab.text("h2")


def test_a_mistake_and_a_poor_bid():
    assert reloading(lambda: Lesson("tricks")).do("go_to", 4).do("play", "4D").find(".problem")
    tab = reloading(lambda: Lesson("bidding")).do("go_to", 8)
    tab.press("Sure", "Maybe", "Maybe", "Loser", "Loser", "Bid 5", "Hint", "Hint", "Bid 2")
    assert tab.find(".notice.good")


def test_hand_five_and_the_odds():
    tab = reloading(HandFive)
    while tab.page.model.coming:
        tab.do("next")
    tab = reloading(Odds)
    while not (place := tab.page.model).is_last:
        tab.do("guess", next(iter(place.step.choices)))
        if place.step.kind == "deal":
            tab.do("deal", 1).do("deal", 1000)
        tab.do("next")


@pytest.mark.parametrize("damage", [{"percents": [1]}, {"best": 9}, {"close": "2"}])
def test_damaged_odds_are_not_shown(damage):
    record = json.loads(solve_step(Tab(Lesson("bidding")).do("go_to", 8)).storage["lesson-bidding"])
    record["memo"] |= damage
    tab = Tab(Lesson("bidding"), {"lesson-bidding": json.dumps(record)})
    assert tab.page.saving.damaged and tab.page.model.index == 0
