"""What is written on a score sheet stays, and what the sheet says of it is so."""

import json
from datetime import date

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.envelope import MAX_BYTES
from ohhell_explorer.pages.score_sheet.model import MAX_EARLIER, ScoreSheetModel
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.widgets import ScoreSheet
from tests.pages.driver import Tab
from tests.pages.score_sheet.test_score_sheet import SCORE, boxes, opened, reloaded, table, totals
from tests.sheets.friday import SAMPLES, cells, joined, text

THREE = ("Ann", "Bob", "Cy")
EXPORTS = ["Save as CSV", "Save as xlsx"]


def mid_hand():
    return table().press(*"220", *"230", SCORE, *"000", "1")


def elsewhere(tab, export):
    data = tab.press(export).sent[-1][1][0]
    return Tab(ScoreSheet()).do("upload", "sheet", buffers=[data])


def whist(*misses, lives=3, **options):
    """Cy takes every trick. `misses` has the lives that each player loses in each hand."""
    sheet = Sheet.start(THREE, rules=oh.Rules.preset("whist-22").replace(lives=lives, **options))
    for ann, bob, cy in misses:
        hand = sheet.pending
        bids = {"Ann": ann, "Bob": bob, "Cy": hand.cards - cy}
        sheet = sheet.correct(hand.number, bids=bids, tricks={"Ann": 0, "Bob": 0, "Cy": hand.cards})
    return sheet


def test_an_earlier_game_is_listed_and_reopens_after_a_reload():
    tab = mid_hand()
    written = boxes(tab)
    tab = reloaded(tab.press("New sheet", "Try an example"))
    assert "1 hand, unfinished" in tab.text(".earlier-games")
    assert "Ann\xa012, Cy\xa010, Bob\xa00" in tab.text(".earlier-games")
    tab = reloaded(tab.press("Open game 1"))
    assert boxes(tab) == written
    assert "West\xa043, South\xa042" in tab.text(".earlier-games")


def test_deleting_a_game_is_asked_about():
    tab = mid_hand().press("New sheet", "Start", "Delete game 1", "Keep it")
    assert reloaded(tab).find(".earlier-games li")
    assert not reloaded(tab.press("Delete game 1", "Delete for good")).find(".earlier-games li")


def test_no_game_is_dropped_to_make_room():
    tab = Tab(ScoreSheet())
    for _ in range(MAX_EARLIER + 1):
        tab.do("example")
    assert "Delete one" in tab.press("New sheet", "Start").text(".problem")
    assert len(reloaded(tab).press("Open game 1").find(".earlier-games li")) == MAX_EARLIER


def test_long_games_never_outgrow_a_record():
    rows = [[n, 1, f"P{seat}", 0, int(seat == 0)] for n in range(1, 201) for seat in range(10)]
    sheet, book = oh.read_sheet(joined([cells("long")[0], *rows]).encode()), ScoreSheetModel()
    with pytest.raises(oh.OhHellError, match="no room"):
        for _ in range(MAX_EARLIER):
            book = book.taking_up(sheet, date(2025, 3, 7))
    assert len(json.dumps(book.reopening(1).to_record())) < MAX_BYTES


def test_an_ended_game_carries_on_after_a_reload_and_keeps_later_corrections():
    tab = mid_hand()
    written = boxes(tab)
    tab.press("End the game here", "Correct hand 1", "Ann’s bid: 2", "1", "Save")
    tab = reloaded(tab).press("Carry on")
    assert (boxes(tab), totals(tab)) == (written, ["0", "0", "10"])


def test_a_removed_hand_is_put_back_after_a_reload_even_if_its_number_is_taken():
    tab = opened(text("long")).press("Correct hand 5", "Remove this hand")
    assert totals(reloaded(tab).press("Put it back")) == ["42", "43", "21", "20"]
    tab.press("Add a hand", *"2001", *"2000", "Save", "Put it back")
    assert totals(tab) == ["54", "53", "31", "20"]


def test_a_name_is_changed_mid_hand():
    tab = mid_hand()
    written = boxes(tab)
    tab = reloaded(tab.do("rename", 0, "Annie"))
    assert boxes(tab) == [box.replace("Ann", "Annie") for box in written]
    assert tab.text(".who:has(.tag) bdi") == "Annie"
    assert tab.do("rename", 1, "annie").find(".problem")
    tab.press("End the game here").do("rename", 0, "Nan")
    assert reloaded(tab).press("Carry on").text(".who:has(.tag) bdi") == "Nan"


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("tricks", ["2", "5", "230", "222"])
def test_an_export_carries_the_tricks_written_so_far(export, tricks):
    tab = table().press(*"220", *tricks)
    other = elsewhere(tab, export)
    assert (boxes(other), totals(other)) == (boxes(tab), [])
    assert not other.find(".sheet-problems")


def test_an_export_carries_a_hand_that_is_being_added():
    tab = opened(text("long")).press("Add a hand", *"3001", "3")
    assert boxes(elsewhere(tab, "Save as CSV")) == boxes(tab)


@pytest.mark.parametrize("rules", [None, "oh-hell"])
def test_python_totals_an_export_made_mid_hand(rules):
    sheet = oh.read_sheet(mid_hand().press("Save as CSV").sent[0][1][0], rules)
    assert sheet.totals() == {"Ann": 12, "Bob": 0, "Cy": 10}
    assert "Hand 2 was still being written" in str(sheet.notes)
    assert sheet.correct(2, tricks={"Ann": 0, "Cy": 0}).totals() == {"Ann": 22, "Bob": 0, "Cy": 20}


def test_a_double_tap_writes_once_and_says_so_until_it_is_settled():
    tab = table().press("0").do("tapped_twice", 0)
    assert "Bob’s bid: empty" in boxes(tab)
    assert "0 again?" in tab.text(".pad-prompt")
    assert "Check Bob’s bid" in tab.press("2").text(".pad-said")
    assert "double tap" not in tab.press("Bob’s bid: 2", "0").text(".pad-said")


def test_hands_after_someone_is_out_stay_written_and_uncounted():
    sheet = whist(*[(0, 0, 0)] * 3, (1, 0, 1), (0, 1, 0), (0, 1, 0))
    ended = sheet.correct(4, bids={"Ann": 3})
    assert (sheet.winners(), ended.winners(), ended.pending) == (("Ann", "Cy"), ("Bob",), None)
    assert "Ann ran out of lives in hand 4. Hands 5 and 6 are not counted" in str(ended.verdict())
    assert oh.read_sheet(ended.to_csv()).correct(4, bids={"Ann": 1}) == sheet


def test_a_half_written_hand_waits_while_a_correction_has_ended_the_game():
    data = whist((1, 0, 0), (0, 1, 0)).to_csv()
    tab = Tab(ScoreSheet()).do("upload", "sheet", buffers=[data]).press(*"111", "2")
    written = boxes(tab)
    tab = reloaded(tab.press("Correct hand 1", "Ann’s bid: 1", "3", "Save"))
    assert "Hands 2 and 3 are not counted" in tab.text(".sheet-verdict")
    assert boxes(tab.press("Correct hand 1", "Ann’s bid: 3", "1", "Save")) == written


def test_a_tied_game_of_lives_says_who_went_out_and_extra_hands_count():
    verdict = str(whist((3, 0, 0)).verdict())
    assert "Bob and Cy tie" in verdict
    assert "Ann ran out of lives in hand 1." in verdict
    assert whist((3, 0, 0), (0, 1, 0), ties="extra-hands").winners() == ("Cy",)


CHANGES = [
    lambda sheet: sheet.correct(1, bids={sheet.players[0]: 1}),
    lambda sheet: sheet.without_hand(2),
    lambda sheet: sheet.with_rules(oh.Rules(scoring="wizard")),
    lambda sheet: sheet.with_rules("whist-22"),
]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("has_code", [True, False])
def test_a_change_is_not_reported_as_a_slip(change, has_code):
    rules = oh.Rules(scoring=oh.Scoring(bonus=7) if has_code else "exact")
    data = oh.read_sheet(SAMPLES / "long.csv", rules).to_csv()
    sheet = oh.read_sheet(data if has_code else data.replace(b"OH1-", b""))
    notes = " ".join(map(str, change(sheet).notes))
    assert not any(words in notes for words in ("slip", "is written as", "follow none"))


def test_totals_under_other_scoring_say_that_they_start_from_the_lives():
    data = whist((3, 0, 0)).to_csv()
    tab = Tab(ScoreSheet()).do("upload", "sheet", buffers=[data]).do("compare", "exact")
    assert tab.text().count("Every total starts from 3, the lives") == 2


def test_a_hand_that_costs_no_lives_scores_a_plain_zero():
    tab = Tab(ScoreSheet()).do("upload", "sheet", buffers=[whist((0, 0, 0), lives=9).to_csv()])
    tab.press(*"111", *"114", "Score this hand")
    assert "Bob 0" in tab.text(".pad-said") and "+0" not in tab.text()


def test_saving_everything_is_offered_once_a_game_is_over():
    tab = Tab(ScoreSheet())
    assert not tab.do("start").find(".save-offer")
    assert tab.do("example").find(".save-offer")
