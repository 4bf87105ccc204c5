import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.widgets import HandFive, Walkthrough
from tests.pages.driver import Tab
from tests.playing import NAMES, played_out


def on_show(tab):
    return {card["data-card"] for card in tab.find("[data-card]")}


def can_go_on(tab):
    return bool(tab.find("[data-key=next][data-do]"))


def to_question(tab):
    while "Show me" not in tab.text(".narration"):
        tab.press("Next")
    return tab


def test_hidden_cards_stay_out_of_the_page_until_they_are_played():
    tab, hand = Tab(HandFive()), hand_five()
    while can_go_on(tab):
        holdings, shown = tab.page.model.now.holdings, on_show(tab)
        for card in (card for name in hand.players[1:] for card in holdings[name]):
            assert card not in shown
            assert card.label not in tab.html
            assert card.spoken not in tab.html
        tab.press("Next")
    assert len(on_show(Tab(HandFive()).press("Show all hands"))) == 12


def test_whist_22_example_can_be_walked_through():
    tab, told = Tab(Walkthrough(whist_22_example(), notes={"card:F": "A note."})), []
    while can_go_on(tab):
        told.append(tab.press("Next").text(".narration"))
    assert sum("East plays the Fool (as 22).A note." in text for text in told) == 1
    assert any("may not bid 1" in text for text in told)
    assert [cell.get_text() for cell in tab.find(".board td b")] == ["−1", "0", "0", "0"]


def test_your_turn_asks_before_it_shows():
    tab = to_question(Tab(HandFive()).press("Your turn"))
    assert "choice first" in tab.press("Next").text(".problem")
    to_question(tab.press("Bid 2"))
    assert not tab.find(".barred")
    assert "may not bid" not in tab.html
    assert "Right!" in tab.press("1").text(".narration")
    to_question(to_question(tab).press("Ace of hearts"))
    assert not tab.find(".wins, .star, .tricks")
    assert "won 1" not in tab.text(".felt")
    assert "question first" in tab.press("4 of clubs").text(".problem")
    assert "Not quite" in tab.press("West").text(".narration .notice.wrong")
    assert "You take the trick" in tab.text(".narration")
    for choice in ("4 of clubs", "East", "King of spades", "You"):
        to_question(tab).press(choice)
    assert to_question(tab).text(".board").count("?") == 4
    tab.press("12", "10", "10", "0")
    assert "Right! East bid 2 and took 1" in to_question(tab).press("1").text(".narration")
    assert not can_go_on(tab)


def test_a_legal_choice_off_the_example_is_played_on_and_survives_a_reload():
    tab = to_question(Tab(HandFive()).press("Your turn")).press("Bid 1")
    assert "allowed too" in tab.text(".good")
    assert "Right!" in to_question(tab).press("2").text(".narration")
    again = Tab(HandFive(), tab.storage)
    assert "may not bid 2" in again.text(".narration")
    assert "Spades are trump" in again.press("Return to the example").text(".narration")


def test_an_illegal_choice_is_answered_with_the_rule():
    tab = Tab(Walkthrough(hand_five(), seat="East")).press("Your turn")
    assert "hook forbids" in to_question(to_question(tab).press("None")).press("Bid 1").text(
        ".problem"
    )
    to_question(tab.press("Bid 2"))
    assert len(tab.find(".dimmed")) == 2
    assert "must follow hearts" in tab.press("Ace of spades").text(".problem")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
@pytest.mark.parametrize(("cards", "moves"), [(1, None), (2, 7)])
@pytest.mark.sampled
def test_any_hand_can_be_taken_part_in_and_reloaded_at_any_step(rules, cards, moves):
    hand = played_out(oh.Hand.deal(NAMES[:3], cards, "You", 1, rules), moves=moves)
    tab = Tab(Walkthrough(hand)).press("Your turn")
    while can_go_on(tab):
        offered = tab.find("[data-first]")
        tab.press(offered[-1].get("aria-label", offered[-1].get_text()) if offered else "Next")
        assert not tab.find(".problem")
    assert tab.page.model.now.is_over == hand.is_over
    assert Tab(Walkthrough(hand), tab.storage).text(".felt") == tab.text(".felt")


def test_a_version_1_saved_place_opens():
    saved = (
        '{"format":"ohhell","version":1,"kind":"hand-five","step":"trick:2","asked":null,'
        '"moves":[2,0,0,2,"AH","QH","7H","5H","4C","9D","TC","AS","3D","KS","2S","JD"],'
        '"your_turn":false,"all_hands":true}'
    )
    assert "Trick 2 goes to East" in Tab(HandFive(), {"hand-five": saved}).text(".narration")


@pytest.mark.parametrize(
    "saved", ["{", "[]", '{"format":"ohhell","version":1,"kind":"x","moves":[9]}']
)
def test_damaged_storage_starts_afresh_with_a_note(saved):
    tab = Tab(HandFive(), {"hand-five": saved})
    assert "starts afresh" in tab.text()
    assert "The deal" in tab.press("Next").text(".narration")


def test_a_move_from_an_outdated_screen_is_ignored_and_only_actions_can_be_called():
    tab = to_question(Tab(HandFive()).press("Your turn"))
    before = tab.html
    tab.do("bid", 1, once=True, turn=tab.turn - 1)
    for name in ("update", "draw", "_take", "nothing"):
        with pytest.raises(LookupError, match="no action"):
            tab.do(name)
    assert tab.html == before


def test_a_code_for_another_page_leads_there():
    code = to_code(to_record(oh.Rules(hook=False)))
    assert Tab(HandFive(), code=code).find(".notice a")[0]["href"] == f"../rules.ipynb#{code}"
    assert "cut off" in Tab(HandFive()).do("paste", {"code": code[:20]}).text(".paste .problem")
