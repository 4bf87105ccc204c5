import json
import re

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.pages.real_hand.entry import TypedHand, view_of
from ohhell_explorer.pages.real_hand.model import RealHandModel
from ohhell_explorer.widgets import Home, Play, WhatIf
from ohhell_explorer.widgets.real_hand import RealHand
from tests.pages.driver import Tab

TYPED = {
    "players": "Ada, Ben, Cy",
    "seat": "Ben",
    "dealer": "Cy",
    "trump": "8S",
    "holding": "AH KS 4C",
    "bids": "1 2 1",
    "played": "QH AH 5D",
}
VIEW = oh.View.from_play(
    ["Ada", "Ben", "Cy"], "Ben", "AH KS 4C", "Cy", "8S", bids=[1, 2, 1], played="QH AH 5D"
)


def asked(game="oh-hell", **changes):
    return Tab(RealHand()).do("set_rule", "preset", game).do("ask", TYPED | changes)


def on_the_table(tab):
    return {card["data-card"] for card in tab.find("[data-card]")}


def test_the_home_page_leads_here():
    assert "Ask about a real hand" in Tab(Home()).text('a[href="real-hand.ipynb"]')


def test_it_gives_the_coachs_advice_and_review_and_shows_no_unknown_card():
    tab, review = asked(), oh.review(VIEW, "Ben")
    assert tab.text(".narration h2") == f"The coach says: Play {oh.advise(VIEW).move.label}"
    assert review.summary in tab.text(".review")
    assert len(tab.find(".review li")) == len(review.decisions) == 1
    assert on_the_table(tab) == {"KS", "4C", "8S", "QH", "AH", "5D"}
    assert len(tab.find(".card.back")) == 4
    assert "OH1-" not in tab.html


def test_each_earlier_decision_has_its_advice():
    tab = asked().press("Show the bid")
    (bid,) = oh.review(VIEW, "Ben").decisions
    assert tab.text(".narration h2") == f"The coach says: Bid {bid.best}"
    assert bid.verdict in tab.text(".narration")
    assert on_the_table(tab) == {"AH", "KS", "4C", "8S"}


def test_a_whole_hand_can_be_stepped_through():
    tab = asked(trump="spades", played="QH AH 5D KS 2S 3S 4C 9C 2C")
    assert "The hand is overBen bid 2 and took 2" in tab.text(".narration")
    for _ in range(12):
        assert "8S" not in on_the_table(tab.press("Back"))
    assert tab.text(".narration h2") == "Ada to bid"


@pytest.mark.parametrize(
    "changes",
    [
        {"players": " Ada  Ben and Cy", "seat": "b", "dealer": "CY "},
        {"players": "Ada; Ben & Cy,", "trump": "eight of spades"},
        {"holding": "ace of hearts, the King of Spades and 4 clubs", "trump": "8 ♠️"},
        {"holding": "ahks4c", "bids": "121", "played": "qh-ah-5d"},
        {"holding": "♥A ♠K ♣4", "bids": "one, two, one", "played": "Q❤️ A♡ 5♦"},
        {"holding": "hearts: A / spades: K / clubs: 4", "bids": "1-2-1"},
        {"bids": "cy 1, me 2, Ada bid 1", "played": "Trick 1: Ada QH, me AH, Cy: 5D"},
        {"played": "1. Ada QH AH 5D\n? KS"},
        {"played": "1. QH\n2. AH\n3. 5D"},
        {"holding": "♥A KS 4 clubs", "played": "QH ♥A five of diamonds"},
    ],
)
def test_people_may_type_it_their_own_way(changes):
    assert view_of(TypedHand(**TYPED | changes), oh.Rules()) == VIEW


def test_names_that_look_like_cards_or_markup_stay_names():
    tab = asked(players="Jack, Me, <b>K</b>", seat="", dealer="<b", played="jack of hearts AH")
    view = tab.page.model.view
    assert (view.seat, view.played, view.to_act) == ("Me", ("JH", "AH"), "<b>K</b>")
    assert "add <b>K</b>’s card" in tab.text(".narration")


def test_me_is_spoken_to_as_you():
    me, you = (asked(players=f"Ada, {name}, Cy", seat="") for name in ("Me", "You"))
    assert me.text(".stage-side") == you.text(".stage-side")


def test_a_forgotten_card_ends_the_play_and_is_mentioned():
    assert "The play stops at your “?”" in asked(played="QH AH ? KS").text(".narration")


@pytest.mark.parametrize("others", ["Ada", "Ada Bo Cy Di Ed Flo Gus Hal Jo"])
def test_any_table_from_two_to_ten_under_its_own_rules(others):
    tab = Tab(RealHand()).do("set_rule", "first_lead", "dealer").do("set_rule", "must_beat", True)
    table = {"players": f"Ben {others}", "dealer": others.split()[-1], "holding": "AH 2H 4C"}
    table["bids"] = "0 " * len(table["players"].split())
    assert "must beat Q♥" in tab.do("ask", TYPED | table | {"played": "QH 2H"}).text(".problem")
    assert "Play A♥" in tab.do("ask", TYPED | table | {"played": "QH"}).text(".narration h2")


def test_whist_22_and_its_forehead_hand():
    tab = asked("whist-22", holding="21, fool, 3", played="7, Fool as 22, 9")
    assert on_the_table(tab) == {"21", "3", "7", "F", "9"}
    assert "The coach says: Play" in tab.text(".narration")
    tab = asked("whist-22", holding="Ada 5, Cy 12", bids="0", played="")
    assert on_the_table(tab) == {"5", "12"}
    assert "The coach says: Bid" in tab.text(".narration")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": ""}, "Name the players"),
        ({"players": "Ben"}, "Number of players: must be from 2 to 10"),
        ({"seat": "Di"}, "“Di” is not one of the players"),
        ({"players": "Ada, Ben, Bo", "dealer": "b"}, "more than one player. Write Ben or Bo"),
        ({"seat": ""}, "say which player you are: Ada, Ben or Cy"),
        ({"seat": "", "players": "Me, You, Cy"}, "say which player you are"),
        ({"seat": "Me"}, "“Me” is not one of the players. Write Ada, Ben or Cy"),
        ({"seat": "me", "players": "Megan, Ben, Cy"}, "“me” is not one of the players"),
        ({"played": "1. QH AH\n2. 5D"}, "Trick 2 cannot start with 5♦: that would be card 3 of"),
        ({"dealer": ""}, "Say who dealt"),
        ({"trump": ""}, "Say what was trump"),
        ({"trump": "stars"}, "“stars” is not a trump"),
        ({"holding": ""}, "Give the cards"),
        ({"holding": "AH K 4C"}, "“K” is not a card"),
        ({"holding": "AH KX 4C"}, "“KX” is not a card"),
        ({"holding": "AH KS ?"}, "all of your own cards"),
        ({"bids": "1 x"}, "“x” is not a bid"),
        ({"bids": "1 -1"}, "Ben cannot have bid −1"),
        ({"bids": "Ada 1 2"}, "Give each bid once"),
        ({"played": "QH 4C"}, "Ben cannot have played 4♣ in trick 1. Ben holds A♥"),
        ({"played": "QH AH 5D KS 6H"}, "Cy cannot have played 6♥ in trick 2"),
        ({"played": "Ada QH, Cy 5D"}, "Cy cannot have played 5♦ in trick 1: it was Ben’s turn"),
    ],
)
def test_what_does_not_fit_is_refused_beside_the_form(changes, message):
    assert message in asked(**changes).text("form .problem")


def test_a_reload_keeps_a_half_filled_form_and_the_answer():
    tab = Tab(RealHand()).do("write", "holding", "AH K?").do("set_rule", "hook", False)
    again = Tab(RealHand(), tab.storage)
    assert again.find("[name=holding]")[0]["value"] == "AH K?"
    assert not again.page.model.rules.hook
    tab = asked().press("Back")
    assert Tab(RealHand(), tab.storage).html == tab.html


def test_another_hand_keeps_the_names_and_the_last_hand():
    tab = Tab(RealHand(), asked().press("Another hand").storage)
    assert tab.page.model.entry == TypedHand("Ada, Ben, Cy", "Ben")
    assert tab.press("Bring back the other hand").page.model.entry == TypedHand(**TYPED)


def test_a_link_to_rules_keeps_what_was_typed():
    rules = oh.Rules(must_trump=True)
    model = Tab(RealHand(), asked().storage, to_code(to_record(rules))).page.model
    assert (model.rules, model.entry) == (rules, TypedHand(**TYPED))


def test_playing_on_from_earlier_deals_the_cards_that_were_seen_later():
    (link, _) = asked().press("Show the bid", "Play on from here").find("a[href*='#']")
    deal = oh.loads(link["href"])
    assert deal.moves == (1,)
    assert deal.move(*VIEW.moves[1:]).moves == VIEW.moves


def test_playing_on_keeps_the_play_and_the_other_hands_face_down():
    links = asked().press("Play on from here").find("a[href*='#']")
    for link, widget in zip(links, (Play(), WhatIf()), strict=True):
        deal, tab = oh.loads(link["href"]), Tab(widget, code=link["href"])
        assert (deal.moves, set(deal.holdings["Ben"])) == (VIEW.moves, {"KS", "4C"})
        assert on_the_table(tab) <= {"KS", "4C", "8S", *VIEW.played}
        unseen = (*deal.holdings["Ada"], *deal.holdings["Cy"])
        assert not re.search("|".join(Card(card).label for card in unseen), tab.text())


@pytest.mark.parametrize(
    ("players", "bids", "played"),
    [
        ("Ada, Me, Benjamin", "ADA 1 ME 2 BEN 1", "QH AH ben 5D"),
        ("Ada, Me, Uncle Bob", "a 1, me 2, uncle 1", "ada QH, me AH, Uncle B 5D"),
        ("Andy, Me, Jack", "an bid one and me 2 and Jack 1", "QH and the ace of hearts, j: 5D"),
        ("Ahmed, Me, Theo", "ah1 me2 t1", "QH AH then the 5D"),
    ],
)
def test_the_start_of_a_name_is_enough_in_the_bids_and_the_play(players, bids, played):
    table = {"players": players, "seat": "", "dealer": players.split(", ")[-1]}
    entry = TypedHand(**TYPED | table | {"bids": bids, "played": played})
    assert view_of(entry, oh.Rules()).moves == VIEW.moves


@pytest.mark.parametrize(
    ("name", "bids", "played"),
    [
        ("Jack", "Jack 1, me 2, Cy 1", "Jack QH, me AH, Cy 5D"),
        ("Jack", "1 2 1", "JACK ♥Q AH 5D"),
        ("Jack", "1 2 1", "Jack queen of hearts, ace of hearts, 5D"),
        ("King", "1 2 1", "King QH AH 5D KS Cy ?"),
        ("A", "A 1 me 2 Cy 1", "A QH me A H Cy 5D"),
        ("Strauß", "STRAUSS 1 ME 2 CY 1", "STRAUSS: QH AH 5D"),
        ("Işık", "IŞIK 1 ME 2 CY 1", "IŞIK QH AH 5D"),
        ("Zoë", "ZOE 1 ME 2 CY 1", "Zoe\u0308 QH AH 5D"),
    ],
)
def test_a_name_is_known_in_capitals_and_beside_a_card(name, bids, played):
    entry = TypedHand(**TYPED | {"players": f"{name}, Ben, Cy", "bids": bids, "played": played})
    assert view_of(entry, oh.Rules()).moves[:6] == VIEW.moves


def test_jack_is_a_player_and_a_card_in_one_hand():
    table = {"players": "Jack, Ben, Cy", "holding": "jack queen of spades, AH"}
    played = "Jack jack of hearts, AH, 5D, jack of spades, Cy 2S, Jack ?"
    view = view_of(TypedHand(**TYPED | table | {"played": played}), oh.Rules())
    assert (view.played, view.holdings) == (("JH", "AH", "5D", "JS", "2S"), {"Ben": ("QS",)})


@pytest.mark.parametrize(
    ("bids", "known"),
    [("1 ?", (1,)), ("1 2 ?", (1, 2)), ("1?1", (1,)), ("? 2 1", ()), ("Cy 1, me ?, Ada 1", (1,))],
)
def test_the_hand_is_read_as_far_as_a_bid_that_is_not_known(bids, known):
    tab = asked(bids=bids)
    assert tab.page.model.view.moves == known
    assert "stops at the “?” among the bids" in tab.text(".narration")


def test_only_a_bid_that_the_hook_bars_points_to_the_tables_rules():
    tab = asked(bids="1 2 0")
    assert "The hook forbids that." in tab.text(".problem")
    assert "Your table’s rules" in tab.text(".problem")
    assert "Your table’s rules" in tab.text("summary")
    assert (
        not tab.do("set_rule", "hook", False).do("ask", TYPED | {"bids": "1 2 0"}).find(".problem")
    )
    assert "table’s rules" not in asked(bids="1 2 4").text(".problem")


def test_an_answer_that_was_saved_without_a_seat_opens_as_its_form():
    saved = asked().page.model.to_record()
    saved["entry"]["seat"] = ""
    enquiry = RealHandModel.from_record(saved)
    assert (enquiry.entry, enquiry.step) == (TypedHand(**TYPED | {"seat": ""}), None)


def test_the_help_and_the_refusal_tell_of_the_question_mark():
    tab = asked(played="QH dunno")
    assert "Write ? for" in tab.text(".problem") and "Write ? for" in tab.text(".tips")


def test_a_suit_given_as_trump_is_no_house_rule_in_what_if():
    link = asked(trump="spades").press("Play on from here").find('a[href*="OH1-"]')[-1]["href"]
    study = Tab(WhatIf(), code=link[link.index("OH1-") :]).page.study
    assert (study.game, study.line.trump) == (oh.Rules(), "S")


def played_out(link):
    play = Tab(Play(), Tab(Play(), code=link["href"]).storage).wait()
    while play.page.model.match.stage != "over":
        move = play.find(".felt [data-first]")
        play.do(*json.loads(move[0]["data-do"]) if move else ["go_on"]).wait()
    return play


def test_playing_on_is_no_first_try_without_help():
    link, study = asked().press("Play on from here").find("a[href*='#']")
    (from_study,) = Tab(WhatIf(), code=study["href"]).press("Share").find("a[href*='play.ipynb#']")
    for way in (link, from_study):
        assert "With advice" in played_out(way).text(".result-card")


def test_a_typed_trump_is_no_house_rule_after_a_game_against_bots():
    link, _ = asked(trump="spades").press("Play on from here").find("a[href*='#']")
    play = played_out(link)
    study = Tab(WhatIf(), code=play.find("a[href*='what-if']")[0]["href"])
    assert study.press("Rules").text("[aria-label=Game] [selected]") == "Oh Hell"
    again = Tab(Play(), code=study.press("Share").find("a[href*='play.ipynb']")[0]["href"])
    assert again.page.model.match.trump == ("turned", "S")


def test_a_rank_between_two_suits_is_not_guessed():
    assert "“K” could be of the suit" in asked(holding="♠A K nine of hearts").text(".problem")
    assert "“4” could be of the suit" in asked(holding="♠K 4 A hearts").text(".problem")


def under(rules, **changes):
    tab = Tab(RealHand(), code=to_code(to_record(rules)))
    return tab.do("ask", TYPED | changes)


@pytest.mark.parametrize("dealer", ["Ada", "Ben", "Cy"])
@pytest.mark.parametrize("bids", ["", "2", "me 2", "Ada 1, Ben 2, Cy ?"])
def test_a_bid_made_together_needs_no_other_bid(dealer, bids):
    tab = under(oh.Rules(bidding="together"), dealer=dealer, bids=bids, played="")
    assert tab.text(".narration h2").startswith("The coach says: Bid")
    assert len(tab.find(".review li")) == bool(bids)
    assert Tab(RealHand(), tab.storage).html == tab.html
    link = tab.press("Play on from here").find("a.button.primary")[0]["href"]
    assert Tab(Play(), code=re.search(r"OH\d-[\w-]+", link)[0]).widget.game.moves == ()


def test_the_advice_for_a_bid_made_together_does_not_depend_on_the_others():
    together = oh.Rules(bidding="together")
    one, other = (under(together, bids=bids, played="") for bids in ("0 2 0", "3 2 1"))
    assert "Ada bids 3. Ben bids 2. Cy bids 1." in other.text(".narration")
    assert one.press("Back").html == other.press("Back").html
    assert "only your own, or all 3" in under(together, bids="Ada 1").text(".form-error")


def test_jokers_are_typed_with_no_numbers_even_beside_names_that_start_alike():
    typed = {"players": "Lois, Hilary, Cy", "seat": "Hilary", "trump": "low joker"}
    rules = oh.Rules(high_jokers=2, low_jokers=2)
    tab = under(rules, **typed, holding="HI KS 4C", played="LO HI Cy high joker")
    assert on_the_table(tab) == {"KS", "4C", "LO1", "LO2", "HI1", "HI2"}
    assert tab.page.model.view.tricks_won["Hilary"] == 1
    assert "joker" in tab.do("set_rule", "high_jokers", 0).do("ask", {}).text(".form-error")
    assert tab.page.model.entry.holding == "HI KS 4C"


@pytest.mark.parametrize("typed", [{"holding": "HI KS 4C"}, {"trump": "HI"}, {"played": "HI"}])
def test_a_joker_that_the_rules_lack_is_refused_with_where_to_add_it(typed):
    tab = asked(**typed)
    assert "These rules have no high joker. Add jokers under" in tab.text(".form-error")
    assert "Deck and hands" in tab.text(".stack")
