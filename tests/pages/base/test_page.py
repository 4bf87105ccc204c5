"""What holds for every page, whatever carries its messages."""

import json
import random
import subprocess
import sys
from html import unescape

import pytest

import ohhell_explorer as oh
from ohhell_explorer import widgets
from ohhell_explorer.drawing.controls import button
from ohhell_explorer.drawing.html import do
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.base.page import Page, PagePart, action
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.widgets.host import PageWidget
from tests.pages.driver import Tab

ARGUMENTS = {"Lesson": ["bidding"], "Walkthrough": [hand_five()], "CardTable": [hand_five().at(0)]}
POLITE = {"title": '{"format": "ohhell", "version": 1, "kind": "title", "polite": true}'}
NO_JUPYTER = """
import importlib, pkgutil, sys
import ohhell_explorer.pages as pages

for name in ("anywidget", "ipywidgets", "traitlets", "IPython", "comm"):
    sys.modules[name] = None
for module in pkgutil.walk_packages(pages.__path__, "ohhell_explorer.pages."):
    importlib.import_module(module.name)

class Console:
    def show(self, screen):
        print("Your bid" in screen["html"] or "Your turn to bid" in screen["html"])
    def join_link(self, *_):
        return None

page = pages.play.actions.PlayPage(seed=1)
page.host = Console()
page.receive({"action": ["start", True]}, [], lambda message, _: print(message["kind"]))
"""


def wander(tab, steps, seed=0):
    chance = random.Random(seed)
    for _ in range(steps):
        controls = [json.loads(control["data-do"]) for control in tab.find("[data-do]")]
        controls = [each for each in controls if each[0] not in ("ask", "export")]  # the slow ones
        yield tab.do(*chance.choice(controls)) if controls else tab


@pytest.mark.parametrize("name", widgets.__all__)
def test_drawing_changes_nothing(name):
    for tab in wander(Tab(getattr(widgets, name)(*ARGUMENTS.get(name, []))), 12):
        assert tab.page.screen() == tab.page.screen() == tab.widget.screen
        assert "\N{WORD JOINER}" not in tab.html


def test_a_refusal_stays_until_the_next_action():
    tab = Tab(widgets.WhatIf()).do("bid", 9)
    assert "from 0 to 3" in tab.page.screen()["html"]
    assert not tab.press("Next").find(".problem")


def test_a_page_can_be_changed_with_no_click_and_that_is_saved():
    tab = Tab(widgets.HandFive())
    outdated = tab.turn
    tab.page.update(tab.page.model.at_step("trick:2"))
    assert "Trick 2 goes to East" in tab.text(".narration")
    assert "Trick 2 goes to East" in tab.do("next", once=True, turn=outdated).text(".narration")
    assert Tab(widgets.HandFive(), tab.storage).html == tab.html


def test_pages_run_with_no_jupyter():
    ran = subprocess.run([sys.executable, "-c", NO_JUPYTER], capture_output=True, text=True)
    assert ran.stdout.split() == ["True", "done"], ran.stderr


class Faulty(Page):
    def __init__(self, control):
        super().__init__(Model())
        self.control = control

    def draw(self, frame):
        return button("Press", self.control)

    @action
    def divide(self, by):
        assert 1 / by


class Counter(PagePart):
    def __init__(self, page):
        super().__init__(page, {"count": lambda saved: saved["count"]})

    @action
    def count(self, more):
        total = self.page.saving.stored.get("count", 0) + more
        self.page.saving.store("count", total, {"count": total})


def counting(control):
    page = Faulty(control)
    page.add_part(Counter(page))
    return PageWidget(page)


def test_a_part_brings_its_actions_and_its_keys():
    first = Tab(counting(do("count", 2))).press("Press")
    again = Tab(counting(do("count", 3)), first.storage).press("Press")
    assert again.page.saving.stored["count"] == 5


def test_a_control_is_checked_against_a_parts_action_too():
    with pytest.raises(TypeError):
        Tab(counting(do("count")))


def test_two_parts_cannot_have_the_same_action():
    page = counting(do("count", 1))._page
    with pytest.raises(TypeError, match="count"):
        page.add_part(Counter(page))


@pytest.mark.parametrize(
    ("control", "error"),
    [(do("misspelt"), AssertionError), (do("draw"), AssertionError), (do("divide"), TypeError)],
)
def test_a_control_that_fits_no_action_fails_a_test_as_soon_as_it_is_drawn(control, error):
    with pytest.raises(error):
        Tab(PageWidget(Faulty(control)))


def test_a_crash_fails_a_test_but_for_a_visitor_is_logged_and_apologised_for(caplog):
    tab = Tab(PageWidget(Faulty(do("divide", 0))))
    with pytest.raises(ZeroDivisionError):
        tab.press("Press")
    tab.widget._receive(None, {"action": ["divide", 0]}, [])
    assert "Sorry" in tab.text(".problem")
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("name", widgets.__all__)
def test_the_polite_title_is_on_every_page(name):
    tab = Tab(getattr(widgets, name)(*ARGUMENTS.get(name, [])), POLITE)
    assert "Oh Hell" not in tab.html
    refusal = tab.do("paste", {"code": to_code({})}).text(".problem")
    assert "record" in refusal and "Oh Hell" not in refusal


def test_the_polite_title_leaves_a_players_name_alone():
    hand = oh.Hand.deal(["Oh Hell Fan", "Oh Hell", "Cy"], 1, seed=1)
    tab = Tab(widgets.WhatIf(), POLITE, to_code(to_record(hand))).press("Rules")
    assert {name.get_text() for name in tab.find(".name-plate .name")} == set(hand.players)
    assert ">Oh Pshaw</option>" in tab.html
    tab.do("download_page")
    page = unescape(tab.sent[0][1][0].decode())
    assert "Oh Hell Fan" in page and "<title>Oh Pshaw Explorer" in page
