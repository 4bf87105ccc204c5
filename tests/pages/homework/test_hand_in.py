"""The code: what it holds, and that it is found however it comes."""

import textwrap
from random import Random

import pytest

from ohhell_explorer import OhHellError
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.homework.assignment import Assignment, marks_on
from ohhell_explorer.pages.homework.hand_in import HandIn, Unreadable, checked_name, hand_ins
from ohhell_explorer.pages.homework.packing import LETTERS, label_of, pack, unpack
from ohhell_explorer.teaching.marks import IDEAS
from tests.pages.homework.puzzles import DUCK, LEAD

ZOE = HandIn("Zoë O’Neil", "7K0M", "1QXD", "RT80Z100")
CODE = str(ZOE)


def test_any_work_comes_back_as_it_went():
    rng, tasks = Random(1), Assignment("", TRACKED, (DUCK, LEAD)).tasks
    for _ in range(100):
        work, skill = {}, rng.choice([0, 0.5, 0.9, 1])
        for task in tasks:
            solved = frozenset([task.name] if rng.random() < skill else [])
            ideas = [idea for idea in IDEAS if rng.random() < (1 - skill) / 3]
            wrong = {(task.name, idea): rng.choice([1, 2, 7, 99]) for idea in ideas}
            work[task.piece] = work.get(task.piece, Progress()) | Progress(solved, wrong=wrong)
        [read] = hand_ins(str(HandIn("Sam", "0HW1", "0HW1", pack(tasks, work))))
        assert [*marks_on(tasks, unpack(tasks, read.work))] == [*marks_on(tasks, work)]


def test_the_manuals_code_is_written_and_read_in_every_release():
    tasks = Assignment("Week 1", ("tricks", "trumps", "bidding")).tasks
    wrong = {("hook", "hook"): 2, ("zero", "bidding"): 1, ("exactly", "play"): 1}
    work = dict.fromkeys(("tricks", "trumps"), Progress(finished=True))
    work["bidding"] = Progress(finished=True, wrong=wrong)
    hand_in = HandIn("Sam", "7K2M", label_of("Week 1", tasks), pack(tasks, work))
    assert str(hand_in) == "OHW1-Sam/7K2M-BSN0-W002-8M00-K7MS"
    assert [*hand_ins("OHW1-Sam/7K2M-BSN0-W002-8M00-K7MS")] == [hand_in]


def test_letters_that_no_work_makes_are_not_read_as_some():
    tasks = Assignment("", ("tricks",)).tasks
    assert [unpack(tasks, letters) for letters in ("ZZZZZZZZ", "G0000000", "G0ZZ")] == [None] * 3


@pytest.mark.parametrize(
    "text",
    [
        f"Timestamp\tName\tCode\r\n9:02\tZoë\t{CODE}\tyes\r\n",
        f'"9:02","{CODE}","HW1 - done"',
        f"[25/12, 19:04] Zoë: here it is miss {CODE} sorry its late\n[25/12] Ben: oh wi-fi is down",
        f"{CODE} - thanks a lot",
        CODE.replace("-", "–").replace("/", "/\u200b"),
        "> " + "\n> ".join(textwrap.wrap(f"my code is {CODE}", 16)),
    ],
)
def test_a_code_is_found_among_anything(text):
    assert [*hand_ins(text)] == [ZOE]


def test_a_line_may_break_anywhere():
    for at in range(len(CODE)):
        [found] = hand_ins(f"{CODE[:at]}\r\n{CODE[at:]}")
        assert (found.pupil, found.work) == (ZOE.pupil, ZOE.work)


def test_a_code_copied_by_hand_may_lose_its_case_accents_and_dashes():
    letters = CODE.partition("/")[2].replace("-", " ").replace("0", "o").replace("1", "l").lower()
    [found] = hand_ins(f"0hwl-zoe oneil/{letters}")
    assert (found.pupil, found.work) == (ZOE.pupil, ZOE.work)


def test_every_slip_of_one_letter_is_caught_and_named():
    places = [at for at in range(CODE.index("/") + 1, len(CODE)) if CODE[at] != "-"]
    slips = {CODE[:at] + new + CODE[at + 1 :] for at in places for new in [*LETTERS, "U", ""]}
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in places[:-1]}
    for slip in slips:
        if slip.replace("-", "") != CODE.replace("-", ""):
            assert [*hand_ins(slip)] == [Unreadable(ZOE.name, "mistyped")]


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (CODE.replace("Zoë", "Joe"), "mistyped"),
        (CODE.replace("/", " "), "mistyped"),
        (CODE.replace("OHW", "OWH"), "start"),
        (CODE.replace("OHW1", "OHW2"), "version"),
    ],
)
def test_a_bad_code_costs_no_other(bad, why):
    first, unreadable, last = hand_ins(f"{CODE}\n{bad}\n{CODE}")
    assert first == last == ZOE and unreadable.why == why and "Neil" in unreadable.whose


def test_names():
    names = ["李明", "Анна-Мария", "प्रिया", "Sam B. 2"]
    assert [next(hand_ins(str(HandIn(n, "0000", "0000", "0000")))).name for n in names] == names
    for name in "", " . ", "a/b", "=1+1", "x" * 31, None:
        with pytest.raises(OhHellError, match="name"):
            checked_name(name)
