"""The score sheet page, without a browser."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.widgets import ScoreSheet
from tests.pages.driver import Tab
from tests.sheets.friday import EXACT, SAMPLES, cells, joined, text

SCORE = "Score this hand"


def table(sizes="5 1", names=("Ann", "Bob", "Cy")):
    """A game in which the last player deals first."""
    tab = Tab(ScoreSheet()).do("seat_players", len(names)).do("first_dealer", len(names) - 1)
    for seat, name in enumerate(names):
        tab.do("name_seat", seat, name)
    return tab.do("plan_rule", "sizes", sizes).press("Start")


def opened(content):
    return Tab(ScoreSheet()).do("upload", "sheet.csv", buffers=[content.encode()])


def reloaded(tab):
    return Tab(ScoreSheet(), tab.storage)


def totals(tab):
    return [node.contents[0] for node in tab.find(".sheet-grid .sheet-points")]


def boxes(tab):
    return [box["aria-label"] for box in tab.find(".box")]


def test_a_game_from_the_first_bid_to_the_verdict():
    tab = table()
    assert "Hand 1 of 2" in tab.text("h2")
    assert tab.text(".who:has(.tag) bdi") == "Cy"
    tab.press(*"220", *"230", SCORE)
    assert totals(tab) == ["12", "0", "10"]
    assert tab.text(".who bdi") == "Bob Cy Ann"
    tab.press(*"000", *"100", SCORE)
    assert tab.text(".sheet-verdict h2") == "Ann wins under exact, 22 to 20."


def test_the_barred_bid_is_shown_explained_and_follows_an_edit():
    tab = table().press("0", "4", "1, barred by the hook")
    assert "Cy deals, and may not bid 1" in tab.text(".problem")
    assert "Cy’s bid: empty" in boxes(tab)
    tab.press("Bob’s bid: 4", "3")
    assert tab.text(".barred") == "2"
    tab.press("2, barred by the hook", "Write 2 anyway")
    assert "Cy’s bid: 2" in boxes(tab)
    assert "the hook forbids" in tab.text(".pad-said")


def test_saving_a_correction_whose_barred_bid_was_not_written_says_so():
    tab = table().press(*"220", *"230", SCORE, "Correct hand 1", "Cy’s bid: 0")
    said = tab.press("1, barred by the hook").do("save_hand", 1).text()
    assert "Nothing was changed in hand 1." in said and "Hand 1 scored" not in said


def test_tricks_that_do_not_add_up_are_not_scored():
    tab = table().press(*"220", *"220", SCORE)
    assert "add up to 4, but there were 5" in tab.text(".problem")
    assert totals(tab) == []
    assert totals(tab.press("Rub out", "1", SCORE)) == ["12", "12", "0"]


def test_a_second_press_does_not_touch_the_next_hand():
    tab = table().press(*"220", *"230", SCORE).do("save_hand", 1)
    assert "Hand 2" in tab.text("h2")
    assert not tab.find(".problem")


def test_a_half_written_hand_survives_a_reload_and_a_correction():
    tab = table().press(*"220", *"230", SCORE, *"000", "1")
    written = boxes(tab)
    tab = reloaded(tab).press("Correct hand 1", "Ann’s bid: 2", "1")
    tab = reloaded(tab).press("Save")
    assert totals(tab) == ["0", "0", "10"]
    assert boxes(tab) == written


def test_a_cancelled_correction_changes_nothing():
    tab = opened(text("long")).press("Correct hand 1", "South’s bid: 2", "0", "Cancel")
    assert totals(tab) == ["42", "43", "21", "20"]


def test_a_set_up_that_cannot_be_dealt_is_refused_and_kept():
    tab = Tab(ScoreSheet()).do("seat_players", 6).do("name_seat", 0, "Ann")
    tab.do("plan_rule", "most_cards", 10).press("Start")
    assert "to 8 cards" in tab.text(".problem")
    assert reloaded(tab).find("input[value=Ann]")


def test_shared_house_rules_set_up_the_game():
    code = to_code(to_record(oh.Rules.preset("whist-22").replace(lives=9)))
    assert Tab(ScoreSheet(), code=code).press("Start").text(".so-far") == "9 9 9 9"


def test_each_slip_opens_in_turn_and_the_verdict_follows():
    tab = opened(text("slip").replace("2,2,East,0,0", "2,2,East,x,0"))
    assert "Correct hand 2" in tab.text("h2")
    assert "took 8" in tab.press("0", "Save").press("Save").text(".pad-said")
    assert not tab.find(".sheet-verdict")
    assert "West wins under exact, 43 to 42" in tab.press("0", "Save").text(".sheet-verdict")


def test_an_odd_hand_size_can_be_confirmed():
    tab = opened(joined([[row[0], *row[2:]] for row in cells("slip")]))
    assert "out of step" in tab.press("Save").text(".pad-said")
    assert tab.press("It was 11", "Save").find(".sheet-verdict")


def test_rescoring_changes_the_verdict_and_the_charts():
    tab = Tab(ScoreSheet()).press("Try an example").do("set_rule", "scoring", "wizard")
    tab = reloaded(tab.do("compare", "romanian"))
    assert "100 to 90" in tab.text(".sheet-verdict")
    races = [json.loads(plot["data-figure"])["data"] for plot in tab.find(".plot")]
    assert [[line["y"][-1] for line in race] for race in races] == [
        [90, 100, 20, 10],
        [21, 22, 8, 7],
    ]
    assert "might have bid otherwise" in tab.text()


def test_a_bad_file_is_explained_and_the_game_is_kept():
    tab = table().press(*"220", *"230", SCORE, "New sheet")
    tab.do("paste_cells", {"cells": "Ann\tBob\n12\t10\n22\t10"})
    assert "can’t be rescored" in tab.text(".problem")
    assert totals(tab.press("Back to it")) == ["12", "0", "10"]


@pytest.mark.parametrize("presses", [["End the game here"], ["New sheet", "Try an example"]])
def test_ending_or_replacing_a_game_can_be_undone(presses):
    tab = table().press(*"220", *"230", SCORE, "1")
    written = boxes(tab)
    assert tab.press(*presses).find(".sheet-verdict")
    assert boxes(tab.press("Undo")) == written


def test_a_hand_can_be_added_and_removed():
    tab = opened(text("long")).press("Add a hand", *"3001", *"3000", "Save")
    assert totals(tab) == ["55", "53", "31", "20"]
    assert totals(tab.press("Correct hand 6", "Remove this hand")) == ["42", "43", "21", "20"]


@pytest.mark.parametrize("export", ["Save as CSV", "Save as xlsx"])
def test_a_saved_game_carries_on_in_another_browser(export):
    tab = table().press(*"220", *"230", SCORE, "1", export)
    [(_, [data])] = tab.sent
    elsewhere = Tab(ScoreSheet()).do("upload", "sheet", buffers=[data])
    assert (boxes(elsewhere), totals(elsewhere)) == (boxes(tab), totals(tab))


def test_names_stay_text():
    tab = table("1", ["<i>A</i>", "=1+1", "%{y}"]).press(*"111", *"100", SCORE)
    assert not tab.find("i")
    assert tab.text(".sheet-verdict h2").startswith("<i>A</i> wins")
    lines = json.loads(tab.find(".plot")[0]["data-figure"])["data"]
    assert not any(set(line["name"]) & set("<%") for line in lines)


def test_ten_players_are_drawn():
    rows = [[1, 1, f"P{seat}", 0, int(seat == 0)] for seat in range(10)]
    assert totals(opened(joined([cells("long")[0], *rows]))) == ["0", *["10"] * 9]


def test_a_sheet_from_python_leaves_the_browsers_game_alone():
    kept = table().storage
    tab = Tab(ScoreSheet(oh.read_sheet(SAMPLES / "wide.csv")), kept).do("compare", "wizard")
    assert totals(tab) == list(map(str, EXACT.values()))
    assert tab.storage == kept


def test_long_names_are_whole_where_they_have_room():
    names = "Christopher Alexander", "Christina Alexandra", "Christian"
    tab = table(names=names)
    assert tab.text(".who .whole") == " ".join(names)
    tab.press(*"220", *"230", SCORE)
    assert not tab.find("table .fitted-name")
    assert "Every total starts" not in tab.text()
