"""House rules, from their page to a game and back to the lobby."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.teaching.questions import your_move
from ohhell_explorer.teaching.rules.saved import id_of
from ohhell_explorer.widgets import HouseRules, Play
from tests.pages.driver import Tab


@pytest.mark.parametrize(("most", "seats"), [(10, 10), (6, 4)])
def test_play_these_rules_offers_the_table_that_they_imply(most, seats):
    house = Tab(HouseRules()).do("change", "max_players", most)
    [link] = (a for a in house.find("a") if a.get_text() == "Play these rules")
    tab = Tab(Play(), code=link["href"].partition("#")[2])
    assert f"against {seats - 1} steady bots" in tab.text(".invitation")
    game = tab.press("Start a game").widget.game
    assert (len(game.players), game.rules) == (seats, house.page.rules)


def test_rules_from_a_link_stay_in_the_lobby():
    rules = oh.Rules(min_players=2, hook=False)
    tab = Tab(Play(), code=to_code(to_record(rules) | {"seats": 2})).press("New game")
    game = Tab(Play(), tab.storage).press("Start a game").widget.game
    assert (len(game.players), game.rules) == (2, rules)


def test_a_named_game_for_two_is_played_to_its_target():
    rules = oh.Rules(min_players=2, target=25, schedule=[2, 1], must_beat=True)
    tab = Tab(Play(rules, seed=3)).do("choose", "players", 2)
    tab.do("name_own", id_of(rules), {"name": "Friday"}).press("Start a game")
    assert tab.text(".caption") == "Friday · Hand 1 · First to 25 · 2 cards each"
    while (match := tab.wait().page.model.match).stage != "over":
        if match.stage == "turn":
            hand = match.hand
            tab.do(
                *(("bid", hand.legal_bids[0]) if hand.is_bidding else ("play", hand.legal_cards[0]))
            )
        else:
            tab.do("go_on")
    *_, before, last = tab.widget.game.running_totals
    assert max(before) < 25 <= max(last)
    assert "reached the target of 25" in tab.text()


@pytest.mark.parametrize(("holding", "can"), [("QS 2S", True), ("9S AH", False), ("AD 2H", True)])
def test_the_prompt_asks_for_a_higher_card_only_when_one_may_be_played(holding, can):
    rules = oh.Rules(min_players=2, must_beat=True, trump="H", hook=False)
    hand = oh.Hand.from_cards({"Ada": "JS 3C", "You": holding}, dealer="You", rules=rules)
    view = hand.bid(0).bid(0).play("JS").view("You")
    assert ("beat J♠" in your_move(view)[1]) == can


@pytest.mark.parametrize(
    ("lead", "why"), [("dealer", "as the dealer"), ("highest-bidder", "as the highest bidder")]
)
def test_the_first_lead_is_explained_by_the_rule_that_gives_it(lead, why):
    assert f"first, {why}." in Tab(HouseRules()).do("change", "first_lead", lead).text(".effects")
