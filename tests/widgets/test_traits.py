"""A widget's data can be read, set, observed and linked."""

import json

import ipywidgets
import pytest
import traitlets

import ohhell_explorer as oh
from ohhell_explorer import widgets
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.widgets import CardTable, HouseRules, Play, RuleBook, WhatIf
from tests.pages.base.test_page import ARGUMENTS
from tests.pages.driver import Tab

SHEET = oh.read_sheet(b"Hand,Cards,Ann bid,Ann won,Bob bid,Bob won\n1,3,2,2,0,1")
GAME = oh.Game.start(["You", "Zed", "Cy"], seed=1)
SCHEMES = oh.Scoring.preset("wizard"), oh.Scoring.preset("squares")
# The widget and its trait; a value and words that then show; and clicks that change the value.
TRAITS = [
    ("CardTable", "hand", whist_22_example().at(0), "21", [["bid", 2]]),
    ("HouseRules", "rules", oh.Rules(trump="H"), "Always hearts.", [["change", "hook", False]]),
    ("RuleBook", "rules", oh.Rules(trump="H"), "Always hearts.", [["choose", "preset", "blob"]]),
    ("WhatIf", "hand", whist_22_example(), "5 cards each", [["bid", 0]]),
    ("Walkthrough", "hand", whist_22_example(), "5 cards each", [["next"], ["bid", 0]]),
    ("Play", "game", GAME, "Zed", [["bid", 1]]),
    ("ScoreSheet", "sheet", SHEET, "Ann wins", [["set_rule", "scoring", "basic"]]),
    ("ScoringLab", "schemes", SCHEMES, "Make your bid and you score 20", [["add"]]),
]
each_trait = pytest.mark.parametrize(
    ("name", "trait", "value", "shown", "clicks"), TRAITS, ids=[row[0] for row in TRAITS]
)


def make(name, **traits):
    return getattr(widgets, name)(*ARGUMENTS.get(name, []), **traits)


@each_trait
def test_setting_redraws_and_a_click_sets(name, trait, value, shown, clicks):
    tab, seen = Tab(make(name)), []
    tab.widget.observe(lambda change: seen.append(change.new), trait)
    assert shown not in tab.text()
    setattr(tab.widget, trait, value)
    assert seen == [value] and shown in tab.text()
    for click in clicks:
        tab.do(*click)
    assert len(seen) == 2 and seen[1] == getattr(tab.widget, trait) != value


@each_trait
def test_a_bad_value_is_refused_with_the_reason_and_changes_nothing(
    name, trait, value, shown, clicks
):
    widget = make(name)
    setattr(widget, trait, value)
    with pytest.raises(oh.OhHellError, match=r"not (a int|7)|as a list") as refusal:
        setattr(widget, trait, 7)
    assert isinstance(refusal.value, traitlets.TraitError)
    assert getattr(widget, trait) == value


@each_trait
def test_the_data_stays_in_python(name, trait, value, shown, clicks):
    assert trait not in make(name).get_state()


@pytest.mark.parametrize("name", widgets.__all__)
def test_ipywidgets_own_arguments_are_accepted_and_others_are_not(name):
    assert make(name, layout={"width": "50%"}, tooltip="A tip").layout.width == "50%"
    with pytest.raises(TypeError, match="colour"):
        make(name, colour="red")


def test_linked_widgets_follow_each_others_clicks():
    form, book = Tab(HouseRules(rules="blob")), Tab(RuleBook())
    ipywidgets.link((form.widget, "rules"), (book.widget, "rules"))
    assert book.widget.rules.name == "blob"
    form.do("change", "hook", False)
    assert "the dealer may bid anything" in book.text()
    book.do("choose", "preset", "plump")
    assert form.widget.rules.name == "plump"


def test_what_the_browser_kept_is_read_and_what_python_sets_neither_loses_to_it_nor_replaces_it():
    storage = Tab(Play()).press("Start a game").press("Bid 1").storage
    assert Tab(Play(), storage).widget.game.hand.bids == {"You": 1}
    tab = Tab(Play(game=GAME), storage).press("Bid 2")
    assert tab.widget.game == GAME.bid(2)
    assert tab.storage == storage


def test_an_observer_can_answer_a_move_and_one_that_fails_does_not_hang_the_page():
    def others_bid_nothing(change):
        if change.new.is_bidding and change.new.to_act != "You":
            table.hand = change.new.bid(0)

    table = CardTable(hand_five().at(0), seat="You")
    table.observe(others_bid_nothing, "hand")
    tab = Tab(table).press("Bid 2")
    assert list(table.hand.bids.values()) == [2, 0, 0, 0]
    assert "Your turn to play" in tab.text()
    table.observe(lambda _: 1 / 0, "hand")
    answers = []
    table.send = lambda message, _: answers.append(message["kind"])
    with pytest.raises(ZeroDivisionError):
        tab.press("Ace of hearts")
    assert answers == ["done"]


def test_a_seat_sees_and_moves_only_its_own_cards():
    hand = hand_five().at(5)
    tab = Tab(CardTable(hand, seat="You"))
    state = json.dumps(tab.widget.get_state()["screen"])
    assert not [card for card in hand.holdings["West"] if card.spoken in state]
    assert "It is West’s turn." in tab.press("King of spades").text(".problem")
    assert "It is West’s turn." in tab.do("play", "QH").text(".problem")
    tab.widget.seat = None
    assert "must follow hearts" in tab.press("2 of spades").text(".problem")
    assert tab.press("Queen of hearts").widget.hand == hand_five().at(6)
    with pytest.raises(oh.OhHellError, match="not at this table"):
        tab.widget.seat = "Nobody"


def test_a_view_is_only_to_look_at():
    tab = Tab(CardTable(hand_five().at(4).view("You")))
    assert "only to look at" in tab.press("Ace of hearts").text(".problem")
    with pytest.raises(oh.OhHellError, match="your view"):
        tab.widget.seat = "West"


def test_linking_does_not_restart_the_widget_that_was_clicked():
    study, table = Tab(WhatIf(hand_five().at(0))), CardTable(hand_five())
    ipywidgets.link((study.widget, "hand"), (table, "hand"))
    study.press("Bid 2", "Bid 0", "Back")
    assert len(table.hand.moves) == 2 and study.page.model.study.step == 1
