"""A full list of earlier work loses nothing until its owner has said what can go."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.widgets import Classroom, Play, WhatIf
from tests.pages.driver import Tab

OURS = oh.Rules(hook=False).named("Gran’s")
GO_BACK = "Keep them all and go back"


def link(seed):
    return oh.share(oh.Hand.deal(["You", "Ben", "Cy"], 3, seed=seed, rules=OURS).bid(1))


def earlier(page, storage):
    """The deals that a reload finds put aside, by their seeds."""
    seeds = {oh.loads(link(seed)).dealt: seed for seed in range(30)}
    model = Tab(page(), storage).page.model
    if page is Classroom:
        return [seeds[hand.dealt] for hand in model.earlier]
    return [seeds[(each.hand if page is Play else each.line).dealt] for each in model.kept]


@pytest.fixture(params=[(Play, 5), (WhatIf, 5), (Classroom, 20)], ids=["play", "what-if", "slides"])
def full(request):
    page, most = request.param
    tab = Tab(page())
    for seed in range(most + 1):
        tab.do("follow", link(seed))
    assert earlier(page, tab.storage) == list(reversed(range(most)))
    return page, most, tab.storage


def test_a_link_asks_first_and_drops_only_what_is_chosen(full):
    page, most, storage = full
    tab = Tab(page(), storage, link(29))
    assert f"Only {most} " in tab.text()
    assert len({each.get_text() for each in tab.find(".choices button")}) == most + 1
    assert not tab.find("[data-after]")
    assert tab.storage == storage
    tab.do("drop_earlier", 2).do("drop_earlier", 2)
    assert earlier(page, tab.storage) == [most, most - 1, *reversed(range(most - 2))]
    assert GO_BACK not in tab.text()


def test_going_back_changes_nothing(full):
    page, _, storage = full
    tab = Tab(page(), storage, link(29)).press(GO_BACK).do("drop_earlier", 0)
    assert (tab.storage, tab.html) == (storage, Tab(page(), storage).html)


def test_changing_between_those_that_are_kept_asks_nothing(full):
    page, most, storage = full
    tab = Tab(page(), storage).do("resume", most - 1)
    assert earlier(page, tab.storage) == list(range(most, 0, -1))


def test_a_question_does_not_outlast_a_change_in_another_tab(full):
    page, most, storage = full
    tab = Tab(page(), storage, link(29))
    tab.beside(page()).do("resume", most - 1)
    tab.do("drop_earlier", 0).do("drop_earlier", 0)
    assert earlier(page, tab.storage) == list(range(most, 0, -1))


def test_six_games_wait_in_the_lobby_and_a_seventh_asks_which_can_go_by_name():
    tab = Tab(Play(), code=oh.share(OURS)).press("New game")
    for _ in range(6):
        assert GO_BACK not in tab.text()
        hand = tab.press("Just three hands").wait().page.model.match.hand
        tab.do("bid", hand.legal_bids[0]).press("New game")
    tab = Tab(Play(), tab.storage)
    assert tab.text(".choices").count("Carry on") == 6
    assert GO_BACK not in tab.do("resume", 5).press("New game").text()
    tab.press("Just three hands")
    assert tab.text(".choices").count("Drop: Gran’s · Hand 1 of 3") == 6
