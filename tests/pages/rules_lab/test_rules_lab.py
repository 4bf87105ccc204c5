"""The half of the rules lab that compares games."""

import csv
import io
import json
import subprocess
import sys

import pytest

import ohhell_explorer as oh
from ohhell_explorer.analysis.simulation.line_up import RULE_QUESTIONS
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.pages.home.merging import rules_in_use
from ohhell_explorer.pages.rules_lab.changes import CHANGES, offered
from ohhell_explorer.teaching.rules.saved import id_of
from ohhell_explorer.widgets import HouseRules, Play, RulesLab
from tests.pages.driver import Tab

SHORT = oh.Rules(most_cards=3)


def pick(tab, label, name):
    (option,) = (o for o in tab.find(f'[aria-label="{label}"] option') if o.get_text() == name)
    return tab.do(*json.loads(option["value"]))


def names(tab):
    return [option.get_text() for option in tab.find(".rule-set option[selected]")]


def link_in(tab):
    return tab.find(".copyable input")[0]["value"]


def measured(*rule_sets):
    tab = Tab(RulesLab()).do("choose", 0, id_of(rule_sets[0] if rule_sets else SHORT))
    for place, rules in enumerate(rule_sets[1:], 1):
        tab.do("choose", place, id_of(rules))
    return tab.do("set_games", 500).wait()


def test_arriving_needs_no_numpy_on_any_of_the_three_pages():
    program = """
import sys
import ohhell_explorer as oh
from ohhell_explorer import widgets
for page in widgets.RulesLab, widgets.HouseRules, widgets.NamedVariants:
    report = {"action": ["arrive", "http://localhost/", {}, oh.share(oh.Rules(hook=False))]}
    widget = page()
    widget._receive(None, report, [])
    assert "data-after" not in widget.screen["html"]
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_one_rule_is_changed_with_one_choice_and_follows_the_first_game():
    tab = pick(Tab(RulesLab()), "Add a game", "Bidding together")
    assert names(tab) == ["Oh Hell", "No hook", "Bidding together"]
    assert names(pick(tab, "Add a game", "Plump"))[1::2] == ["Oh Hell (No hook)", "Plump"]
    assert not tab.find(".add-game")
    blob = PRESETS["blob"]
    expected = blob, blob.replace(hook=False), blob.replace(bidding="together"), PRESETS["plump"]
    assert pick(tab, "Your game", "Blob").widget.rule_sets == expected
    assert "own" not in tab.storage  # nobody's work was replaced
    assert names(tab.press("Remove Blob")) == ["Your rules", "Blob (Bidding together)", "Plump"]


def test_only_changes_that_do_something_are_offered():
    assert {change for rules in PRESETS.values() for change in offered(rules, 4)} == {*CHANGES} - {
        "in-turn",
        "no-jokers",
    }
    assert not {"no-hook", "together"} & {*offered(oh.Rules(bidding="together"), 4)}
    assert not {"four-jokers", "no-trump"} & {*offered(PRESETS["whist-22"], 4)}
    assert "hook-from-4" not in offered(SHORT, 4)


def test_every_question_is_answered_with_jokers_and_bids_together():
    tab = measured(SHORT, SHORT.replace(high_jokers=4, low_jokers=4, bidding="together"))
    findings = set()
    for question in RULE_QUESTIONS:
        tab.do("ask", question).wait()
        findings.add(tab.find("figcaption")[0].get_text())
        assert "bots" in tab.text(".provenance")
    assert len(findings) == len(RULE_QUESTIONS)


@pytest.mark.parametrize(
    "action",
    [("set_players", 5), ("choose", 1, "together"), ("follow", oh.share(PRESETS["blob"]))],
)
def test_figures_leave_with_the_settings_that_they_were_measured_for(action):
    tab = measured()
    assert tab.find(".chart")
    assert not tab.do(*action).find(".chart, [data-after]")
    assert "no data" in tab.do("save_csv").text(".problem")


def test_another_tabs_change_takes_this_tabs_figures_away():
    tab = measured()
    tab.beside(RulesLab()).press("5")
    assert tab.find(".chart") and not tab.do(None).find(".chart")


def test_stop_keeps_what_was_played_and_a_late_step_plays_no_more():
    tab = measured().do("set_games", 20_000)
    assert "of 40,000 games played" in tab.text(".running") and not tab.find(".chart")
    stopped = tab.do("play_on").press("Stop").html
    assert "games of 20,000" in tab.text(".notice") and tab.find(".chart")
    assert tab.do("play_on").html == stopped


def test_the_pace_changes_the_minutes_and_a_bad_one_is_refused():
    tab = measured().do("ask", "length")
    before = tab.text("figcaption")
    assert tab.do("set_pace", "7,5").text("figcaption") != before
    for bad in "slow", "nan", "0":
        assert "seconds that it takes" in tab.do("set_pace", bad).text(".problem")
    assert tab.find(".pace input")[0]["value"] == "7.5"
    assert tab.do("set_pace", "99").text(".problem").endswith("not “99”.")


@pytest.mark.parametrize(("pace", "label"), [("6", "Chatty"), ("7.5", "7.5 s")])
def test_suggestions_start_from_the_pace_of_the_comparison(pace, label):
    tab = measured().do("set_pace", pace).press("Suggest rules")
    assert tab.text('[aria-label="Pace"] [aria-pressed="true"]') == label
    assert tab.press("Skill").page.model.suggest.request.pace == float(pace)


def test_a_link_and_a_reload_give_the_same_figures_under_the_same_names():
    tab = measured().do("name_own", id_of(SHORT), {"name": "=Gran’s <b>"}).press("New deals").wait()
    for other in Tab(RulesLab(), code=link_in(tab)), Tab(RulesLab(), tab.storage):
        assert names(other) == ["=Gran’s <b>", "No hook"] and not other.find(".chart")
        assert other.press("Compare them").wait().find(".chart") == tab.find(".chart")
    assert "<b>" not in tab.find(".rule-sets")[0].decode()
    text = tab.press("These figures as CSV").sent[-1][1][0].decode("utf-8-sig")
    assert {row["rules"] for row in csv.DictReader(io.StringIO(text))} == {
        "'=Gran’s <b>",
        "No hook",
    }
    assert "comparison of rules" in Tab(HouseRules(), code=link_in(tab)).text(".notice")


def test_adjusted_rules_are_kept_when_they_are_replaced_and_in_a_saved_file():
    tab = Tab(RulesLab()).press("Adjust No hook").do("set_rule", "most_cards", 4).press("Done")
    assert names(tab) == ["Oh Hell", "7 hands of 4–1–4 cards · No hook"]
    other = Tab(RulesLab(["blob", oh.Rules(must_beat=True)]))
    assert names(other) == ["Blob", "Other rules"]
    assert len(rules_in_use("rules-lab", json.loads(tab.storage["rules-lab"]))["kept"]) == 1
    assert "kept as “House rules 1”" in pick(tab, "Second game", "Blob").text(".notice")
    pick(tab, "Add a game", "House rules 1")
    assert tab.widget.rule_sets[2] == oh.Rules(hook=False, most_cards=4)


def test_the_table_must_seat_every_game():
    tab = pick(Tab(RulesLab()).press("7"), "Second game", "Plump")
    assert "the table now has 5" in tab.text(".notice")
    assert "“Plump” cannot be played" in tab.press("6").text(".problem")
    crowd = id_of(oh.Rules(min_players=8, max_players=9, most_cards=3))
    assert "No number of players" in tab.do("choose", 0, crowd).text(".problem")
    assert names(tab) == ["Oh Hell", "Plump"]
    play = Tab(Play(), code=tab.find(".rule-text a")[1]["href"])
    assert play.text('[aria-label="Players"] [aria-pressed="true"]') == "5"


def test_suggestions_begin_from_the_table_that_was_compared():
    tab = pick(Tab(RulesLab()), "Your game", "Blob").press("7", "Suggest rules")

    def shown():
        return tab.text(".wishes output"), tab.find(".wishes option[selected]")[1].get_text()

    assert shown() == ("7", "Blob")
    tab.press("Compare games", "3", "Suggest rules")
    assert shown() == ("3", "Blob")
    tab.do("suggest_set", "minutes", 30).press("Compare games", "5", "Suggest rules")
    assert shown() == ("3", "Blob")  # the wishes are now the table's own


@pytest.mark.parametrize("rule_sets", ["blob", ["blob"], ["blob"] * 5, ["blob", "snap"]])
def test_python_is_told_what_is_wrong(rule_sets):
    with pytest.raises(oh.OhHellError, match=r"as a list|Number of rule sets|snap"):
        RulesLab(rule_sets)
