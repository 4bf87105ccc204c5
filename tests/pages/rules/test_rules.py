"""The rule book, house rules and named variants."""

import dataclasses
import json
import random

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.glossary import GLOSSARY
from ohhell_explorer.teaching.rules.rule_card import TITLES
from ohhell_explorer.teaching.title import titled
from ohhell_explorer.widgets import HouseRules, NamedVariants, RuleBook
from tests.pages.driver import Tab


@pytest.mark.parametrize(
    ("option", "value", "effect"),
    [
        ("hook", False, "East bids 0 instead of 1"),
        ("trump", "H", "Hearts are trump"),
        ("must_trump", True, "so East must trump"),
        ("first_lead", "highest-bidder", "North leads first"),
        ("bidding", "together", "Everyone bids at once"),
        ("forehead", "one-card", "without seeing your own card"),
        ("ties", "extra-hands", "everyone plays extra hands"),
    ],
)
def test_a_house_rule_shows_on_the_deal_and_the_card(option, value, effect):
    tab = Tab(HouseRules()).do("change", option, value)
    assert effect in tab.text()
    assert len(tab.find(".differs")) == 1 + (option == "bidding")  # which ends the hook too


@pytest.mark.slow
def test_every_option_can_be_reached_and_no_combination_breaks_the_page():
    chance, tab, offered = random.Random(1), Tab(HouseRules()), set()
    for _ in range(100):
        controls = tab.find(".rules-form :is([data-do], select)")
        choices = [c.get("data-do") or chance.choice(c.select("option"))["value"] for c in controls]
        offered |= {json.loads(choice)[1] for choice in choices}
        tab.do(*json.loads(chance.choice(choices)))
    tab.do("change", "preset", "whist-22").do("change", "scoring", "adjusted-zero")
    wanted = {field.name for field in dataclasses.fields(oh.Rules)}
    wanted |= {f"scoring.{field.name}" for field in dataclasses.fields(oh.Scoring)}
    assert not {name for name in wanted - offered if f"&#34;{name}&#34;" not in tab.html}


def test_an_impossible_option_is_refused_and_the_rest_kept():
    tab = Tab(HouseRules()).do("change", "sizes", "3, 2 1").do("change", "sizes", "3 two")
    assert "“two” is not a number" in tab.text(".problem")
    assert "3 hands of 3, 2, 1" in tab.text(".rule-card")
    assert "contradict" in tab.do("change", "min_players", 8).text(".problem")


def test_a_house_rules_link_opens_in_the_other_pages_and_survives_a_reload():
    link = Tab(HouseRules()).do("change", "hook", False).find(".copyable input")[0]["value"]
    assert link.startswith("http://localhost:8866/voila/render/variants/house-rules.ipynb#OH1-")
    for page in (HouseRules, RuleBook, NamedVariants):
        storage = Tab(page(), code=link).storage
        assert "the dealer may bid anything" in Tab(page(), storage).text()


def test_in_a_class_a_shared_link_works_on_other_devices(monkeypatch):
    monkeypatch.setenv("OHHELL_JOIN_URL", "http://laptop.example/?token=abc")
    link = Tab(HouseRules()).find(".copyable input")[0]["value"]
    assert link.startswith(
        "http://laptop.example/voila/render/variants/house-rules.ipynb?token=abc#"
    )


def test_version_1_saved_states_open():
    rules = json.loads(oh.dumps(oh.Rules(hook=False)))["rules"]
    place = {"moves": [1, 0], "step": "bid:West", "asked": None, "your_turn": False}
    for page, kind, body in [
        (HouseRules, "house-rules", {"rules": rules}),
        (RuleBook, "rule-book", {"rules": rules, "players": 5}),
        (
            NamedVariants,
            "named-variants",
            place | {"all_hands": False, "variant": "plump", "beside": rules},
        ),
    ]:
        saved = json.dumps({"format": "ohhell", "version": 1, "kind": kind} | body)
        assert "the dealer may bid anything" in Tab(page(), {kind: saved}).text()


def test_the_rule_book_has_the_glossary_and_prints_its_card():
    tab = Tab(RuleBook()).do("choose", "preset", "whist-22").press("3", "Print")
    assert all(term.meaning in tab.text() for term in GLOSSARY.values())
    assert "For 3 players, 13 hands" in tab.sent[0][0]["html"]


@pytest.mark.parametrize("name", PRESETS)
def test_each_variant_can_be_chosen_and_played(name):
    tab = Tab(NamedVariants()).press(titled(TITLES[name]))
    assert tab.find(".narration .aside")
    assert tab.find("a.primary")[0]["href"] == f"../play.ipynb#{to_code(to_record(PRESETS[name]))}"
    assert bool(tab.find(".differs")) == (name != "oh-hell")


def test_a_variants_deal_follows_its_measured_effect_and_is_called_an_example():
    html = Tab(NamedVariants()).html
    order = ["Measure the difference", "It cannot show who gains by it.", 'class="felt']
    assert sorted(order, key=html.index) == order
