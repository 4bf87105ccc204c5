import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.pages.classroom.printouts import LESSON_PLAN, plan_page
from ohhell_explorer.pages.site_map import COURSE
from ohhell_explorer.teaching.rules.saved import id_of
from ohhell_explorer.widgets import Classroom
from tests.pages.driver import Tab
from tests.playing import NAMES, played_out

SUBJECTS = {
    **PRESETS,
    "house": oh.Rules(min_players=7, hook=False, schedule=[1], trump="D", forehead="one-card"),
    "hand": played_out(oh.Hand.deal(NAMES[:3], 2, seed=1), moves=7),
    "game": played_out(oh.Game.start(NAMES[:3], seed=1, rules=oh.Rules(schedule=[1, 1]))),
}


def at(key, tab=None):
    tab = tab or Tab(Classroom())
    return tab.do("jump", [slide.key for slide in tab.page.model.slides].index(key))


def on_show(tab):
    return {card["data-card"] for card in tab.find("[data-card]")}


@pytest.mark.parametrize("subject", SUBJECTS.values(), ids=SUBJECTS)
@pytest.mark.sampled
def test_anything_from_a_link_can_be_presented_to_the_end(subject):
    tab = Tab(Classroom(), code=to_code(to_record(subject)))
    assert tab.page.model.subject == subject
    for _ in tab.page.model.slides:
        tab.do("next")
        assert not tab.find(".problem")
    assert from_code(tab.find(".copyable input")[0]["value"])["kind"] == "challenge"
    assert Tab(Classroom(), tab.storage).html == tab.html


def test_an_answer_is_held_back_until_asked():
    tab = at("example/trick:2?")
    assert not tab.find(".wins")
    assert "East takes the trick" in tab.press("Next").text(".words")
    assert at("example/scores?", tab).text(".board").count("?") == 4
    assert "12" in tab.do("hold_answers", False).text(".board")


def test_each_hand_can_be_shown_or_hidden():
    tab = at("example/deal").press("Show cards: West", "Show cards: You")
    assert on_show(tab) == {"QH", "9D", "2S"}


def test_a_what_if_is_played_out_and_the_script_resumes():
    tab = at("example/card:TC")
    before = tab.html
    tab.press("What if…", "3 of diamonds")
    tab = Tab(Classroom(), tab.storage).press(*["Next"] * 4)
    assert tab.find(".wins")
    assert not tab.find(".board")
    tab = Tab(Classroom(), tab.press("Next").storage)
    assert "You score 0 instead of 12" in tab.text(".words")
    assert tab.press("Return to the slides").html == before


def test_a_what_if_cannot_give_away_the_answer_to_a_question_slide():
    tab = at("trick?")
    assert tab.find("[data-key=what-if]:not([data-do])")
    assert tab.press("Next").find("[data-key=what-if][data-do]")


def test_named_rules_go_by_their_name_on_the_slides_and_on_paper():
    rules = oh.Rules(hook=False, trump="H")
    tab = Tab(Classroom(), code=to_code(to_record(rules)))
    tab.do("name_own", id_of(rules), {"name": "Gran’s"}).do("jump", 0)
    assert tab.text(".words h2") == "Let’s learn Gran’s"
    tab.press("Teacher’s kit", "Rule card", "Score sheet", "Worksheet and key")
    assert ["Gran’s: " in message["html"] for message, _ in tab.sent] == [True] * 3


def test_the_title_can_be_made_polite_everywhere(monkeypatch):
    monkeypatch.setenv("OHHELL_JOIN_URL", "http://laptop.example/?token=abc")
    tab = Tab(Classroom()).press("Teacher’s kit", "Call the game “Oh Pshaw”")
    tab.press("Download the slides", "Rule card")
    assert b"Oh Hell" not in tab.sent[0][1][0]
    assert "Oh Pshaw: the rules" in tab.sent[1][0]["html"]
    again = Tab(Classroom(), tab.storage)
    assert "Oh Hell" not in again.html
    assert again.text(".address") == "http://laptop.example/?token=abc&title=pshaw"


def test_the_plan_takes_fifty_minutes():
    assert sum(minutes for minutes, *_ in LESSON_PLAN) == 50
    practice, _, how = LESSON_PLAN[3]
    assert practice == sum(chapter.minutes for chapter in COURSE if chapter.title in how)


def test_what_to_do_with_no_live_room_comes_before_the_plan():
    for html in Tab(Classroom()).do("kit", True).html, plan_page():
        assert html.index("show of hands") < html.index("Show the join slide")


def test_a_version_1_saved_place_opens():
    saved = {
        "format": "ohhell",
        "version": 1,
        "kind": "classroom",
        "subject": to_record(oh.Rules()),
    }
    saved |= {"seed": 7, "players": 5, "slide": "Hand five/hook", "hold": False}
    saved |= {"turned": ["East"], "detour": None}
    tab = Tab(Classroom(), {"classroom": json.dumps(saved)})
    assert "may not bid 1" in tab.text(".words")
    assert "AS" in on_show(tab)


def test_a_version_1_what_if_on_a_slide_that_has_another_deal_now_keeps_the_place():
    rules = oh.Rules(max_players=3, trump="C", hook=False)
    saved = {"format": "ohhell", "version": 1, "kind": "classroom", "subject": to_record(rules)}
    saved |= {"seed": 3, "players": 3, "slide": "trumped", "hold": True, "turned": []}
    saved["detour"] = [1, 0, 2, "KH", "9H", "QH", "JC", "AC", "TS"]
    tab = Tab(Classroom(), {"classroom": json.dumps(saved)})
    assert "damaged" not in tab.text()
    assert "Who takes it now?" in tab.press("Return to the slides").text(".words")
