from dataclasses import replace
from itertools import permutations

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.pages.what_if.differences import what_changed
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.widgets import WhatIf
from tests.pages.driver import Tab

FOUR = ("2H 3H 4S 5C", "KH QD 6S 7C", "9H 9D 9S AC", "JH 2D TS KC")


@pytest.fixture
def tab():
    return Tab(WhatIf())


def typed(tab, *rows, more="", turn_up="8S"):
    fields = {f"seat{seat}": row for seat, row in enumerate(rows)}
    fields[tab.press("Cards").find("textarea")[0]["name"]] = more
    return tab.do("type_cards", fields | {"turn_up": turn_up})


def reloaded(tab):
    return Tab(WhatIf(), tab.storage)


def test_the_first_screen_leads_to_a_real_hand(tab):
    assert tab.text('a[href="real-hand.ipynb"]') == "Ask about a real hand"


def test_an_old_note_does_not_follow_into_an_editor(tab):
    typed(tab, "AS KS 2H 7D", "? ? ? ?", "? ? ? ?", "? ? ? ?")
    assert "dealt at random" in tab.text(".narration")
    assert not tab.press("Rules").find(".edit-note .notice")


def test_a_bid_below_the_sure_tricks_has_no_chance_and_no_margin(tab):
    typed(tab, "AS KS 2H 7D", "? ? ? ?", "? ? ? ?", "? ? ? ?").press("Odds")
    chances = [cell.text for cell in tab.find("table.grid td:first-of-type")]
    assert chances[:2] == ["0%", "0%"]
    assert all("±" in chance for chance in chances[2:5])


def test_a_typed_deal_is_a_new_study_and_earlier_work_is_kept(tab):
    work = tab.press("East keeps the ace").widget.hand
    deal = typed(tab, *FOUR).widget.hand
    assert (deal.moves, deal.number) == ((), 1)
    assert not tab.find(".caption .tag")
    assert tab.press("No hook").widget.hand.dealt == deal.dealt
    assert tab.page.model.study.first.dealt == deal.dealt
    assert reloaded(tab).do("resume", 0).widget.hand == work


def test_the_form_takes_the_players_and_cards_from_what_is_typed(tab):
    deal = typed(tab, FOUR[0], "", "Bo: " + FOUR[2], FOUR[3]).widget.hand
    assert (deal.players, deal.cards, deal.dealer) == (("You", "Bo", "East"), 4, "East")
    deal = typed(tab, "2H", "3H", "4H", more="Di: 5H\n\nsix of hearts").widget.hand
    assert (len(deal.players), deal.players[3], deal.dealt[4]) == (5, "Di", ("6H",))
    assert typed(tab, *["2H", "3H", "4H", "5H", "6H"], more="7H\n8H\n9H").widget.hand.dealt[7] == (
        "9H",
    )


@pytest.mark.parametrize(("seat", "name"), [(0, "You have"), (2, "North has"), (3, "East has")])
def test_the_player_with_a_missing_card_is_the_one_named(tab, seat, name):
    rows = [row[:-3] if place == seat else row for place, row in enumerate(FOUR)]
    assert typed(tab, *rows).text(".problem").startswith(f"{name} 3 cards. ")
    assert tab.widget.hand == hand_five()


def test_cards_that_are_not_typed_stay_face_down(tab):
    typed(tab, FOUR[0], "", "", "")
    assert {card["data-card"] for card in tab.find("[data-card]")} == {*FOUR[0].split(), "8S"}
    assert (len(tab.widget.hand.players), tab.widget.hand.cards) == (4, 4)


@pytest.mark.parametrize("trump", ["H", "D", "none"])
def test_a_blank_turn_up_keeps_the_chosen_trump(tab, trump):
    deal = typed(tab.do("set_table", "trump", trump), *FOUR, turn_up=" ").widget.hand
    assert (deal.trump or "none", deal.turn_up) == (trump, None)
    assert typed(tab, *FOUR, turn_up="clubs").widget.hand.trump == "C"
    assert typed(tab, *FOUR, turn_up="8d").widget.hand.rules == oh.Rules()


def test_changing_the_game_says_what_it_changed(tab):
    said = tab.press("Rules").do("set_rule", "preset", "romanian-whist").text(".edit-note")
    (new,) = set(tab.widget.hand.dealt[0]) - set(hand_five().dealt[0])
    assert f"You hold {new.label} instead of 4♣." in said
    said = tab.do("set_rule", "preset", "nomination-whist").text(".edit-note")
    assert f"You hold 4♣ instead of {new.label}." in said
    assert "There is no trump: spades were." in said
    assert "every card has changed" in tab.do("set_rule", "preset", "whist-22").text(".edit-note")


@pytest.mark.parametrize("games", [*permutations(["romanian-whist", "blob", "whist-22"], 2)])
def test_changing_back_restores_the_deal_and_its_moves_even_after_a_reload(tab, games):
    work = typed(tab, *FOUR).do("bid", 1).do("bid", 0).widget.hand
    for game in (*games, "oh-hell"):
        tab = reloaded(tab).do("set_rule", "preset", game)
    assert tab.widget.hand == work


@pytest.mark.parametrize("game", PRESETS)
def test_hand_five_comes_back_from_any_game(tab, game):
    typed(tab, *FOUR).do("example", False)
    tab.do("set_rule", "preset", game).do("set_rule", "preset", "oh-hell")
    assert tab.widget.hand == hand_five()


@pytest.mark.parametrize("name", ["Me", "I"])
def test_me_and_i_read_like_you(tab, name):
    mine = Tab(WhatIf()).do("rename", f"{name}, West, North, East")
    for presses in (["Next"], ["Hearts are trump"], ["Solve"], ["Odds"]):
        told = [each.press(*presses).text(".narration, .tab > p") for each in (mine, tab)]
        assert told[0] == told[1]


def test_dealing_round_the_cards_played_fits_the_play():
    cards = {"You": "AH KS 4C", "West": "2D 9D 2S", "North": "7C TC JD"}
    hand = oh.Hand.from_cards(cards, turn_up="8S").move(1, 0, 0, "AH", "2D", "7C")
    tab = Tab(WhatIf(hand)).do("fix", True)
    for card in (*hand.played, "8S"):
        tab.do("pick", card)
    deals = {tab.do("deal", {"seed": str(seed)}).widget.hand for seed in range(12)}
    assert [deal.moves for deal in deals] == [hand.moves] * 12


THREE = ("Me: as ks 2h 7d", "Ada: qs 3h 4h 5d", "Cy: 9c 8c 7c 2d", "")


@pytest.mark.parametrize("between", ["whist-22", "blob", "romanian-whist", "plump"])
@pytest.mark.parametrize(("game", "trump"), [("oh-hell", "hearts"), ("kachuful", "clubs")])
def test_a_typed_trump_belongs_to_the_deal_and_not_to_the_game(tab, game, trump, between):
    deal = typed(tab.do("set_rule", "preset", game), *THREE, turn_up=trump).widget.hand
    assert "House rules" not in tab.press("Rules").text("option")
    tab = reloaded(tab.do("set_rule", "preset", between)).do("set_rule", "preset", game)
    assert tab.widget.hand == deal and deal.trump.plural == trump
    assert "Change back" not in tab.text(".edit-note")
    assert not tab.page.own_rules.saved.kept


@pytest.mark.parametrize("trump", ["D", "none"])
def test_a_chosen_trump_outlasts_a_change_of_another_rule(tab, trump):
    typed(tab, *THREE, turn_up="hearts").do("set_table", "trump", trump)
    assert (tab.do("set_rule", "scoring", "basic").widget.hand.trump or "none") == trump
    for game in PRESETS:
        assert tab.do("set_rule", "preset", game).page.study.game == PRESETS[game]
    assert tab.do("set_rule", "trump", "S").widget.hand.trump == "S"


def test_another_deck_keeps_the_table_or_says_what_changed(tab):
    assert "Each has 5 cards, not 3." in tab.do("set_rule", "preset", "whist-22").text(".notice")
    tab = typed(Tab(WhatIf()), *THREE).press("Rules").do("set_rule", "preset", "whist-22")
    assert (tab.widget.hand.players, tab.widget.hand.cards) == (("Me", "Ada", "Cy"), 4)
    tab = Tab(WhatIf()).do("set_table", "cards", 9).do("set_rule", "preset", "whist-22")
    assert "Each has 5 cards, not 9." in tab.text(".notice")


def test_a_forced_card_is_not_offered_as_a_choice():
    hand = oh.Hand.from_cards({"West": "2H 3C", "You": "AH KS", "East": "4C 5C"})
    hand = hand.move(0, 0, 0, "2H")
    assert "Choose the only legal card" in Tab(WhatIf(hand)).text(".narration")


def test_a_row_that_is_not_cards_is_told_what_this_deck_takes(tab):
    assert "A ? is dealt at random" in typed(tab, "xx", *FOUR[1:]).text(".problem")
    said = typed(tab.do("example", True), "xx", "2", "3", "4").text(".problem")
    assert "Write a number from 1 to 21" in said and "suit" not in said


def test_rules_that_had_a_name_can_be_compared_with_rules_that_have_none():
    named = hand_five().rules.named("Friday")
    first = replace(hand_five(), rules=named)
    line = replace(first, rules=oh.Rules(bidding="together"))
    assert what_changed(first, line).startswith("This time everyone bids together.")
