"""What version 2 stored, shared and exported still opens whole.

The samples never change. The phrases are what that release drew, and may follow a rewording.
"""

from pathlib import Path

import pytest

import ohhell_explorer as oh
from ohhell_explorer import widgets
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.widgets.course import Homework, Marks
from ohhell_explorer.widgets.real_hand import RealHand
from tests.pages.driver import Tab
from tests.pages.homework.puzzles import DUCK
from tests.released.version_2 import CODES, HISTORY, STORED

GRANS = oh.Rules(
    max_players=9,
    fewer_if_short=True,
    must_beat=True,
    target=100,
    trump=["S", "none", "turned"],
    first_lead="dealer",
)
# Each page, and what it shows with the sample that it would not show afresh.
PAGES = {
    "home": (widgets.Home, "You have finished 1 lesson", "1 of 14 solved", "Oh Pshaw"),
    "tricks": (lambda: widgets.Lesson("tricks"), "You solved all 7", "part of your homework"),
    "trumps": (lambda: widgets.Lesson("trumps"), "3 of 7", "Hint 1 of 2"),
    "bidding": (lambda: widgets.Lesson("bidding"), "9 of 9", "Hint 1 of 2"),
    "making": (lambda: widgets.Lesson("making-your-bid"), "Duck✓", "Hint 1 of 3"),
    "odds": (widgets.Odds, "In 10 deals, A♥ won 3"),
    "hand five": (widgets.HandFive, "4 of 25"),
    "walkthrough": (lambda: widgets.Walkthrough(hand_five()), "3 of 24"),
    "variants": (widgets.NamedVariants, "Hands only grow"),
    "house rules": (widgets.HouseRules, "Gran’s rules", "It repeats after hand 3"),
    "rule book": (widgets.RuleBook, "3 to 9", "Bring back Old way", "scores 9, 9, 9 or 9"),
    "play": (widgets.Play, "Puzzle 1 of 2", "Your bid, once more"),
    "what-if": (widgets.WhatIf, "your what-if", "K♠ A♥ 4♣, changed"),
    "real hand": (RealHand, "Ben needs exactly 1 of the 2 tricks left", "7 of 7"),
    "puzzles": (widgets.Puzzles, "2 of 2", "Win just one."),
    "own puzzles": (lambda: widgets.Puzzles([DUCK]), "✓"),
    "lab": (widgets.ScoringLab, "Third scheme", "Friday", "you score 5, plus 3 for each trick"),
    "sheet": (widgets.ScoreSheet, "Ann and Ben are level", "Hand 2 was removed", "Mum", "Sol"),
    "classroom": (widgets.Classroom, "Cy turns up the next card, 7♥"),
    "homework": (Homework, "1 of 3 parts", "1 of 2 solved", "Week 0", CODES["ann"]),
    "marks": (Marks, "Week 1 (2 in)", "Ann", "Zoë"),
}
LINKS = [
    ("rules", widgets.RuleBook, "3 to 9"),
    ("points", widgets.RuleBook, "table of points"),
    ("lobby", widgets.Play, "For 9 players"),
    ("challenge", widgets.Play, "Challenge"),
    ("game", widgets.Play, "Zoë"),
    ("what-if", widgets.WhatIf, "your what-if"),
    ("real-play", widgets.Play, "Ada"),
    ("real-what-if", widgets.WhatIf, "Other hands are face down"),
    ("puzzle", widgets.Puzzles, "Win just one."),
    ("comparison", widgets.ScoringLab, "Third scheme"),
    ("homework", Homework, "Week 1"),
    ("progress", widgets.Home, "1 finished game added"),
]


@pytest.mark.parametrize("name", PAGES)
def test_a_saved_place_opens_as_it_did(name):
    page, *phrases = PAGES[name]
    text, fresh = Tab(page(), STORED).text(), Tab(page()).text()
    assert "could not be read" not in text
    assert [phrase for phrase in phrases if phrase not in text or phrase in fresh] == []


def test_every_key_in_the_sample_is_read_by_one_of_those_pages():
    read = {key for page, *_ in PAGES.values() for key in Tab(page(), STORED).page.saving.stored}
    assert read >= STORED.keys()


@pytest.mark.parametrize(("name", "page", "phrase"), LINKS)
def test_a_code_opens_as_it_did(name, page, phrase):
    assert phrase in Tab(page(), code=CODES[name]).text()
    assert phrase not in Tab(page()).text()


def test_what_is_put_away_behind_the_first_screen():
    play = Tab(widgets.Play(), STORED).do("to_table")
    assert play.widget.game.rules == GRANS
    assert "Challenge" in play.do("resume", 0).text(".caption")
    assert play.do("last_result").widget.game.is_over
    assert Tab(RealHand(), STORED).do("bring_back").find('[value="2H 3D 4C"]')
    sheet = Tab(widgets.ScoreSheet(), STORED).do("reopen", 2).widget.sheet
    assert sheet.totals() == {"Mum": 3, "Dad": 12, "Zoë": 20}
    assert "Week 0 (0 in)" in Tab(Marks(), STORED).do("bring_back").text()
    assert Tab(Marks(), STORED).do("show_homework", None).find('[value="Week 2"]')


def test_a_file_of_finished_games():
    tab = Tab(widgets.Play()).do("upload", "games.json", buffers=[HISTORY])
    assert [len(game.mistakes) for game in tab.page.games.history.games] == [2]


def test_hand_in_codes():
    tab = Tab(Marks(), code=CODES["homework"])
    pupils = tab.do(
        "add_codes", {"codes": f"{CODES['ann']} {CODES['zoe']}"}
    ).page.model.on_show.pupils
    work = {
        name: (sum(mark.solved for mark in marks), sum(mark.wrong for mark in marks))
        for name, marks in pupils.items()
    }
    assert work == {"Ann": (9, 2), "Zoë": (0, 0)}


@pytest.mark.parametrize("name", ["score-sheet-v2.csv", "score-sheet-v2.xlsx"])
def test_an_exported_sheet_with_its_own_points_and_a_penalty(name):
    sheet = oh.read_sheet(Path(__file__).with_name(name))
    assert not sheet.problems
    assert sheet.totals() == {"Mum": 3, "Dad": 12, "Zoë": 20}
