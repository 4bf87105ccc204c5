"""A sheet's own scores are its result, and no wrong winner is named."""

import json
import random
from collections import Counter

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.scoring import CURVES
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.verdicts import find_doubt
from tests.sheets.friday import EXACT, said, text
from tests.sheets.tables import NAMES, game, leaders, read, running, scored, sums, written

OURS = oh.Scoring(per_miss=1)
BY_TENS = oh.Scoring(bonus=1, per_bid=10)
LINES = game(0)


def card_bonus(bid, tricks, cards):
    """No `Scoring` has a term for this."""
    return 3 * cards + bid if bid == tricks else 0


@pytest.mark.parametrize("scoring", [OURS, BY_TENS])
def test_forty_games_under_a_tables_own_formula(scoring):
    for seed in range(40):
        lines = game(seed)
        points = scored(lines, scoring.score)
        sheet = read(written(lines, Score=points))
        assert (sheet.rules.scoring, sheet.differences) == (scoring, [])
        assert sheet.totals() == sums(lines, points)
        assert sheet.winners() == leaders(sums(lines, points))


def any_formula(chance):
    def sometimes(*values):
        return chance.choice(values) if chance.random() < 0.4 else 0

    zero = sometimes(3, 5, 15, 25) or None
    return oh.Scoring(
        bonus=chance.choice([0, 1, 5, 7, 10, 20]),
        per_bid=chance.choice([1, 2, 3, 10]),
        bid_curve=chance.choice(CURVES),
        zero_bid=zero,
        zero_per_card=sometimes(1, 2) if zero else 0,
        per_trick=sometimes(1, 2),
        per_miss=sometimes(1, 2, 5, 10),
        miss_curve=chance.choice(CURVES),
        per_bid_missed=sometimes(1, 10),
        penalty=sometimes(2, 5, 10),
    )


def trial(seed):
    """One game under a random formula, read without a slip and with one. Says what was found."""
    chance, lines = random.Random(f"formula {seed}"), game(seed)
    points = scored(lines, any_formula(chance).score)
    truth, carried = sums(lines, points), chance.random() < 0.5

    def opened():
        sheet = read(written(lines, Score=running(lines, points) if carried else points))
        assert sheet.totals() == sums(lines, points)
        return sheet

    clean = opened()
    assert not any(each.is_slip for each in clean.differences)
    assert clean.winners() == leaders(truth)

    place = chance.randrange(len(lines))
    hand, cards, name, bid, tricks = lines[place]
    points[place] += chance.choice([-20, -10, -1, 1, 10, 20, 50])
    sheet = opened()
    slips = {(d.hand, NAMES[d.seat]) for d in sheet.differences if d.is_slip}
    assert slips <= {(hand, name)}
    doubt = find_doubt(sheet)
    named = {sheet.winners(), doubt and tuple(doubt.winners(sheet))}
    # Only another hand with the same result can show that this one is wrong.
    alike = sum(
        line[3:] == [bid, tricks] and (bid + tricks or line[1] == cards) != 0 for line in lines
    )
    assert leaders(truth) in named or alike < 3
    return {
        "clean sheets with every score explained": clean.rules.scoring == clean.scheme(),
        "called a slip": bool(slips),
        "pointed out": (hand, name) in {(d.hand, NAMES[d.seat]) for d in sheet.differences},
        "changed the winner": sheet.winners() != leaders(truth),
        "true winner not named": leaders(truth) not in named,
    }


@pytest.mark.slow
def test_random_formulas_with_and_without_a_slip():
    found = Counter(what for seed in range(50) for what, so in trial(seed).items() if so)
    assert found["true winner not named"] == 0 < found["changed the winner"]
    assert found["called a slip"] >= 35
    assert found["clean sheets with every score explained"] >= 45


def test_the_formula_is_said_in_words():
    sheet = read(written(LINES, Score=scored(LINES, BY_TENS.score)))
    assert "you score 1, plus 10 for each trick. Miss it and you score 0." in said(sheet.notes)


@pytest.mark.parametrize(("heading", "carried"), [("Score", 0), ("Score", 1), ("Total", 1)])
def test_scores_that_follow_no_formula_count_as_written(heading, carried):
    points = scored(LINES, card_bonus)
    sheet = read(written(LINES, **{heading: running(LINES, points) if carried else points}))
    assert (sheet.totals(), sheet.differences) == (sums(LINES, points), [])
    assert "follow no formula that could be found. They count as written." in said(sheet.notes)
    assert " as written, " in sheet.verdict().result
    assert sheet.totals("exact") == sums(LINES, scored(LINES, oh.Scoring().score))


def test_a_hand_that_counts_double_is_no_slip():
    points = [
        n * (1 + (line[0] == 13)) for line, n in zip(LINES, scored(LINES, OURS.score), strict=True)
    ]
    sheet = read(written(LINES, Score=points))
    assert [each.is_slip for each in sheet.differences] == [False] * 4
    assert sheet.totals() == sums(LINES, points)


STREAK = """Hand,Cards,Al bid,Al won,Al score,Bo bid,Bo won,Bo score,Cy bid,Cy won,Cy score
1,3,0,0,5,3,3,8,1,0,-1
2,2,0,0,5,2,2,7,1,0,-1
3,4,0,0,5,2,2,7,1,2,-1
4,5,0,0,5,2,3,-1,2,2,7
5,6,1,1,11,2,2,7,2,3,-1
"""


def test_both_results_are_given_when_one_number_decides_the_game():
    sheet = read(STREAK)
    both = "Al wins as written, 31 to 28; if Al’s 11 in hand 5 is a slip, Bo wins, 28 to 26."
    assert str(sheet.verdict()).startswith(both)
    assert both in said(sheet.notes)
    assert not sheet.differences[0].is_slip
    assert "by the sheet’s own scores, Al wins, 31 to 28" in str(sheet.verdict("romanian"))


def test_scores_that_rise_with_a_miss_may_be_lowest_wins():
    points = scored(LINES, lambda bid, tricks, cards: abs(bid - tricks))
    lowest = leaders({name: -n for name, n in sums(LINES, points).items()})
    doubt = read(written(LINES, Points=points)).verdict().doubt
    assert doubt.startswith("if the lowest total wins") and lowest[0] in doubt


def test_a_total_that_is_only_miscopied_changes_nothing():
    sheet = read(text("spreadsheet").replace("1;1;21;0;1", "1;1;12;0;1"))
    assert [(each.hand, each.written, each.gain) for each in sheet.differences] == [(2, 12, 0)]
    assert (sheet.totals(), sheet.verdict().doubt) == (EXACT, "")


def test_a_wrong_sum_is_found_without_a_formula():
    points = scored(LINES, card_bonus)
    totals = running(LINES, [n + 10 * (place == 9) for place, n in enumerate(points)])
    [slip] = read(written(LINES, Score=points, Total=totals)).differences
    assert (slip.hand, NAMES[slip.seat], slip.gain, slip.is_slip) == (3, "Ben", 10, True)


@pytest.mark.parametrize("carried", [False, True])
def test_misses_that_are_left_blank_score_nothing(carried):
    points = scored(LINES, oh.Scoring(bonus=5).score)
    shown = zip(points, running(LINES, points) if carried else points, strict=True)
    sheet = read(written(LINES, Score=[cell if n else "" for n, cell in shown]))
    assert (sheet.scheme(), sheet.totals()) == (oh.Scoring(bonus=5), sums(LINES, points))


@pytest.mark.parametrize(("gain", "loss"), [("{:,}", "({:,})"), ("{} pts", "{}-"), ("+{}*", "−{}")])
def test_points_however_they_are_spelled(gain, loss):
    points = scored(LINES, oh.Scoring(bonus=1000, per_miss=600).score)
    cells = [f'"{(loss if n < 0 else gain).format(abs(n))}"' for n in points]
    assert read(written(LINES, Score=cells)).totals() == sums(LINES, points)


def test_a_sum_of_running_totals_is_no_result():
    sheet = read(text("spreadsheet") + "Total;;;150;;;148;;;83;;;50")
    assert (sheet.totals(), sheet.differences) == (EXACT, [])


def test_totals_may_start_anywhere():
    points = scored(LINES, OURS.score)
    sheet = read(written(LINES, Total=[100 + n for n in running(LINES, points)]))
    assert sheet.differences == []
    assert sheet.totals() == {name: 100 + n for name, n in sums(LINES, points).items()}


def test_a_row_of_totals_alone_is_the_result():
    assert read(text("wide") + "Total,,,44,,43,,23,,21\n").scheme() == oh.Scoring.preset("basic")
    sheet = read(text("wide") + "Total,,,24,,34,,12,,2\n")
    assert list(sheet.totals().values()) == [24, 34, 12, 2]


def test_a_correction_rescores_only_what_it_changes():
    sheet = read(STREAK).correct(1, bids={"Bo": 2})
    assert (sheet.totals(), len(sheet.differences)) == ({"Al": 31, "Bo": 19, "Cy": 3}, 1)
    assert sheet.without_hand(2).totals() == {"Al": 26, "Bo": 12, "Cy": 4}


def test_mending_a_fault_keeps_the_score_that_was_written():
    sheet = read(STREAK.replace("5,6,1,1,11", "5,6,1,9,11"))
    assert sheet.correct(5, tricks={"Al": 1}).totals()["Al"] == 31


def test_rules_that_are_given_rescore_it_and_the_way_back_stays():
    sheet = read(STREAK, oh.Rules(scoring="romanian"))
    assert (sheet.totals()["Al"], sheet.counting_own(True).totals()["Al"]) == (26, 31)


@pytest.mark.parametrize(
    "sheet",
    [
        read(STREAK),
        read(STREAK).counting_own(False),
        read(written(LINES, Total=running(LINES, scored(LINES, card_bonus)))),
        read(text("spreadsheet").replace("Total;;;42", "Total;;;52")),
    ],
    ids=range(4),
)
def test_exports_and_records_keep_a_sheets_own_scores(sheet):
    stored = Sheet.from_record(json.loads(json.dumps(sheet.to_record())))
    for again in (oh.read_sheet(sheet.to_csv()), oh.read_sheet(sheet.to_xlsx()), stored):
        assert (again, again.notes, str(again.verdict())) == (
            sheet,
            sheet.notes,
            str(sheet.verdict()),
        )


def test_a_sheet_stored_in_format_1_has_its_own_scores_as_its_result():
    points = scored(LINES, BY_TENS.score)
    record = read(written(LINES, Note=[""] * len(LINES))).to_record()
    cells = iter(points)
    for hand in record["hands"]:
        hand["entries"] = [[*entry[:2], next(cells), None] for entry in hand["entries"]]
    del record["own"]
    sheet = Sheet.from_record(record | {"version": 1, "own_totals": [None] * len(NAMES)})
    assert (sheet.scheme(), sheet.totals()) == (BY_TENS, sums(LINES, points))
