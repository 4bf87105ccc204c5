"""Bidding together: change a hidden bid, and all that a page sends is the same."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.widgets import CardTable, Play, Walkthrough, WhatIf
from tests.pages.driver import Tab
from tests.playing import hand_five_dealt, played_out

RULES = oh.Rules(bidding="together", schedule=[3, 2], first_lead="highest-bidder")
DEAL = hand_five_dealt(RULES)


def sent(tab, *actions):
    """The screen after each action, and every message but what the browser keeps for a reload."""
    screens = [tab.widget.screen, *(tab.do(*action).widget.screen for action in actions)]
    return screens, tab.sent


def plates(tab):
    return {
        seat["aria-label"]: seat.select_one(".facts b").get_text() for seat in tab.find(".seat")
    }


def playing(dealer, *bids):
    game = oh.Game.start(DEAL.players, dealer, seed=1, rules=RULES)
    for bid in bids:
        game = game.bid(bid)
    return Tab(Play(), code=oh.share(game))


@pytest.mark.parametrize(
    ("dealer", "one", "other"), [("You", (0, 0, 0), (3, 1, 2)), ("North", (0, 1, 0), (3, 1, 2))]
)
def test_play_sends_the_same_whatever_the_bots_have_chosen(dealer, one, other):
    actions = [("hint",), ("too_soon", "AH"), ("bid", 9), ("undo",), ("hint",), ("look_back",)]
    actions += [("to_table",), ("leave",)]
    assert sent(playing(dealer, *one), *actions) == sent(playing(dealer, *other), *actions)


def test_play_shows_every_bid_at_once_and_then_takes_none_back():
    tab = playing("East").press("Bid 1").do("step")
    assert plates(tab) == {"You": "1", "West": "?", "North": "–", "East": "–"}
    assert plates(Tab(Play(), tab.storage)) == plates(tab)
    assert plates(tab.press("Undo"))["You"] == "–"
    tab.press("Bid 2").wait()
    bids = {name: str(bid) for name, bid in tab.widget.game.hand.bids.items()}
    assert plates(tab) == bids
    assert "cannot be taken back" in tab.press("Undo").text(".narration")
    assert plates(tab) == bids


def test_a_seat_at_the_card_table_sees_only_its_own_bid():
    one, other = (Tab(CardTable(DEAL.move(bid, 1), "West")) for bid in (0, 3))
    assert sent(one, ("bid", 1)) == sent(other, ("bid", 1))
    assert plates(Tab(CardTable(DEAL.move(3, 1))))["You"] == "3"


@pytest.mark.parametrize("all_hands", [False, True])
def test_a_walkthrough_holds_the_bids_back_until_the_last(all_hands):
    tabs = [Tab(Walkthrough(played_out(DEAL.move(2, bid, 0, 1)))) for bid in (0, 3)]
    to_north = [step.key for step in tabs[0].page.model.steps].index("bid:North")
    one, other = (sent(tab, ("show_all", all_hands), *[("next",)] * to_north) for tab in tabs)
    assert one == other
    assert plates(tabs[1].press("Next"))["West"] == "3"


def test_what_if_shows_the_bids_with_the_cards_and_hides_them_with_the_cards():
    tabs = [Tab(WhatIf(DEAL)).press(f"Bid {bid}", "Bid 1") for bid in (0, 3)]
    assert plates(tabs[1])["You"] == "3"
    actions = [("open_tab", "odds"), ("open_tab", "play"), ("bid", 2), ("go_to", 1)]
    one, other = (sent(tab.do("show_all", False), *actions) for tab in tabs)
    assert one == other


def test_what_if_asks_about_bidding_in_turn_where_there_is_no_hook_to_ask_about():
    tab = Tab(WhatIf(played_out(DEAL.move(2, 0, 0, 1))))
    assert "hook" not in tab.text(".what-ifs")
    story = tab.press("Bids in turn").text(".narration")
    assert "This time the players bid in turn. This time the hook applies." in story
    assert tab.widget.hand.bids["East"] != 1
