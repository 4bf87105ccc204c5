import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.widgets import Play, Puzzles, WhatIf
from ohhell_explorer.widgets.course import Homework
from tests.pages.course.learner import finish, solve_step
from tests.pages.driver import Tab
from tests.playing import NAMES

CARDS = {"Ben": "AD QD 3C", "You": "KD 9D 8S", "Cy": "KS 7H 6D", "Dot": "QS AH JD"}
START = oh.Hand.from_cards(CARDS, dealer="Ben").move(1, 0, 0, 3, "9D", "6D", "JD")
PUZZLE = oh.Puzzle(START, seat="Ben", tricks=3, task="Take <b>all</b>.", hints=["Save the ace."])


def can_force(hand, seat, tricks):
    """By trying every line, with no solver."""
    if hand.is_over:
        return hand.tricks_won[seat] == tricks
    settle = any if hand.to_act == seat else all
    return settle(can_force(hand.move(move), seat, tricks) for move in hand.legal_moves)


@pytest.mark.parametrize("rules", ["oh-hell", "whist-22", "romanian-whist", "plump"])
def test_a_puzzle_is_made_and_checked_as_trying_every_line_would(rules):
    made = refused = 0
    for seed in range(12):
        hand = oh.Hand.deal(NAMES[:3], 3, seed=seed, rules=PRESETS[rules]).move(2, 2, 1)
        seat, tricks = hand.players[seed % 3], seed % 4
        if not can_force(hand, seat, tricks):
            with pytest.raises(oh.OhHellError, match="cannot be solved"):
                oh.Puzzle(hand, seat, tricks)
            refused += 1
            continue
        puzzle, made = oh.Puzzle(hand, seat, tricks), made + 1
        assert puzzle.hand.to_act == seat
        for card in puzzle.hand.legal_cards:
            assert bool(puzzle.check(card)) == can_force(puzzle.hand.play(card), seat, tricks)
    assert made and refused


def test_check_gives_a_reason_either_way():
    assert "Ben can end with exactly 3 tricks" in PUZZLE.check("q♦").reason
    assert "cannot be sure" in PUZZLE.check("AD").reason
    assert not PUZZLE.check("3C") and "must follow diamonds" in PUZZLE.check("3C").reason


def test_with_no_tricks_the_learner_chooses_a_bid_and_makes_it():
    puzzle = oh.Puzzle(hand_five().at(0))
    assert [bid for bid in range(4) if puzzle.check(bid)] == [1]
    assert "Well played" in finish(Tab(Puzzles([puzzle]))).text("h2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((hand_five().at(4), "You", 2), "Only 1 can be forced"),
        ((hand_five(),), "is over"),
        ((hand_five().view("You"),), "needs a Hand"),
        ((START, "Zed"), "not at this table"),
        ((START, "Ben", 4), "from 0 to 3"),
        ((START, "Ben", 3, "x" * 301), "300 characters"),
        ((START, "Ben", 3, "", [1]), "must be text"),
        ((START, "Ben", 3, "", ["a"] * 6), "Number of hints"),
        ((oh.Hand.deal(NAMES[:4], 13),), "28 cards left"),
        ((hand_five().at(14), "You", 2), "nothing left"),
    ],
)
def test_a_bad_puzzle_is_refused_when_it_is_made(arguments, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.Puzzle(*arguments)


@pytest.mark.parametrize("puzzles", [[], [START], "abc", 3])
def test_a_bad_list_is_refused(puzzles):
    with pytest.raises(oh.OhHellError, match="puzzles"):
        Puzzles(puzzles)


def test_a_set_is_played_from_any_seat_and_keeps_its_place():
    def homework():
        return Puzzles([PUZZLE, oh.Puzzle(hand_five().at(4), tricks=1)], title="<i>Homework")

    tab = Tab(homework())
    assert "Take <b>all</b>." in tab.text(".narration") and "<i>Homework" in tab.text(".caption")
    assert tab.text(".near .name") == "Ben"
    assert "Save the ace." in tab.press("Hint").text(".narration")
    tab.press("Ace of diamonds", "3 of clubs").wait().press("Queen of diamonds").wait()
    assert "It slipped away in trick 1, with A♦" in tab.text(".narration")
    assert "Ben took 3 tricks" in solve_step(tab.press("Try again")).text(".narration")
    again = Tab(homework(), tab.press("Next").storage)
    assert again.html == tab.html and len(again.find(".pip.done")) == 1
    assert "You solved all 2" in finish(again).text(".narration")


@pytest.mark.parametrize(
    ("moves", "tricks", "goal"),
    [
        (4, 1, "The goal is 1 trick in all, not the bid of 2. Take exactly 1 of the 3 tricks."),
        (0, 1, "Take exactly 1 of the 3 tricks."),
        (0, None, "Choose your bid, then take exactly that many tricks."),
    ],
)
def test_an_authors_question_never_hides_the_goal(moves, tricks, goal):
    puzzle = oh.Puzzle(hand_five().at(moves), tricks=tricks, task="What now?")
    homework = Tab(Homework(), code=oh.share([puzzle])).do("show_puzzles")
    for tab in (Tab(Puzzles([puzzle])), homework):
        assert tab.text(".to-do").startswith(goal) and tab.text(".to-do").endswith("What now?")
    aim = "end with exactly 1 trick" if tricks else "make a bid"
    assert f"You to {aim}</text>" in puzzle._repr_mimebundle_()["image/svg+xml"]


def test_what_if_makes_a_link_that_the_puzzles_page_opens_and_keeps():
    tab = Tab(WhatIf(START)).press("Share")
    assert tab.find("[name=tricks]")[0]["value"] == "3"
    assert "cannot be solved" in tab.do("make_puzzle", {"tricks": "0"}).text(".problem")
    tab.do("make_puzzle", {"tricks": "3", "task": "All of them.", "hint": ""})
    link = tab.find("details .copyable input")[0]["value"]
    assert "/puzzles.ipynb#" in link and oh.loads(link) == START
    assert "holds a puzzle" in Tab(Play(), code=link).text()
    solver = solve_step(Tab(Puzzles(), code=link))
    again = Tab(Puzzles(), solver.storage, code=link)
    assert again.html == solver.html and "1 of 1" in again.text(".caption")


def test_an_eleventh_linked_puzzle_asks_which_one_to_drop():
    tab = Tab(Puzzles())
    for number in range(11):
        assert "no room" not in tab.text()
        before = dict(tab.storage)
        tab.do("follow", to_code(PUZZLE.to_record() | {"task": str(number)}))
    assert tab.storage == before
    assert "10 of 10" in tab.press("Drop: Puzzle 2 (not solved)").text(".caption")
    tasks = [int(puzzle.task) for puzzle in Tab(Puzzles(), tab.storage).page.model.puzzles]
    assert tasks == [0, *range(2, 11)]


@pytest.mark.parametrize("key", ["hand", "seat", "tricks", "task", "hints"])
def test_a_damaged_puzzle_link_is_refused(key):
    tab = Tab(Puzzles(), code=to_code(PUZZLE.to_record() | {key: 2.5}))
    assert "damaged" in tab.text(".problem")
