import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.widgets import Classroom
from tests.pages.driver import Tab
from tests.playing import NAMES, played_out


def kit(storage=None):
    return Tab(Classroom(), storage).press("Teacher’s kit")


def paste(tab, subject):
    return tab.do("paste", {"code": to_code(to_record(subject))})


def test_the_deal_number_survives_a_first_reload(monkeypatch):
    numbers = iter(range(100))
    monkeypatch.setattr("secrets.randbelow", lambda _: next(numbers))
    tab = kit()
    assert kit(tab.storage).html == tab.html


def test_a_date_can_be_the_deal_number():
    tab = kit().do("set_seed", "20261225").press("Worksheet and key")
    assert "worksheet 20261225" in tab.sent[-1][0]["html"]
    assert kit(tab.storage).page.model.challenge()["seed"] == 20261225


@pytest.mark.parametrize("text", ["0", "1000000000", "7b", ""])
def test_a_refused_deal_number_is_explained_beside_its_field(text):
    tab = kit().do("set_seed", "7").do("set_seed", text)
    assert "It is still 7." in tab.text(".row:has([data-change]) + [data-reveal] .problem")


def test_other_slides_keep_the_settings():
    tab = kit().do("set_seed", "7").do("set_players", 7).do("hold_answers", False)
    paste(tab, oh.Hand.deal(NAMES[:3], 2, seed=1))
    for show in tab.page.model, tab.do("teach", "preset", "blob").page.model:
        assert (show.seed, show.players, show.hold) == (7, 7, False)
    assert tab.do("teach", "preset", "romanian-whist").page.model.players == 4


@pytest.mark.parametrize(
    "subject",
    [
        oh.Hand.deal(NAMES[:3], 2, seed=1),
        played_out(oh.Game.start(NAMES[:3], seed=1, rules=oh.Rules(schedule=[1]))),
    ],
    ids=["hand", "game"],
)
def test_what_was_pasted_can_be_had_back_after_a_reload(subject):
    tab = paste(kit(), subject).do("teach", "preset", "blob").do("teach", "preset", "plump")
    tab = kit(tab.storage)
    (way_back,) = (b.text for b in tab.find(".kit button") if b.text.startswith("Back to"))
    assert tab.press(way_back).page.model.subject == subject
    assert tab.page.model.earlier == ()


def test_a_pasted_deal_can_give_way_to_the_worked_example():
    deal = oh.Hand.deal(NAMES[:3], 2, seed=1)
    tab = paste(kit(), deal).press("Teacher’s kit", "Use the worked example instead")
    assert (tab.page.model.subject, tab.page.model.earlier) == (oh.Rules(), (deal,))
