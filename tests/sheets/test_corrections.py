"""The cells are kept as they were written, and a correction edits the one that a note names."""

import json
import re

import pytest

import ohhell_explorer as oh
from ohhell_explorer.sheets.sheet import Sheet
from tests.sheets.slips import with_and_without_a_slip
from tests.sheets.tables import game, read, running, scored, sums, written
from tests.sheets.test_own_scores import card_bonus

LINES = game(1)
POINTS = scored(LINES, oh.Scoring(bonus=5, per_bid=3, per_miss=2).score)
TOTALS, RESULT = running(LINES, POINTS), sums(LINES, POINTS)
ADA_5 = 16  # her place among the lines


def with_last_row(text, totals=RESULT):
    gap = "," * (text.split("\n")[0].count(",") - 2)
    return text.rstrip() + "".join(f"\nTotal,,{name}{gap}{n}" for name, n in totals.items())


def bumped(numbers, by=10):
    return [n + by * (place == ADA_5) for place, n in enumerate(numbers)]


def slips_in(sheet):
    """Each note's hand, player, column and right number, as someone would read them."""
    said = r"(score|total) (?:is written )?as \S+ .*?(?:gives|is|not) (\S+?)\.(?: |$)"
    return [
        (note.hand, note.player, f"{found[1]}s", float(found[2].replace("−", "-")))
        for note in sheet.notes
        if (found := re.search(said, str(note)))
    ]


def reopened(sheet):
    stored = Sheet.from_record(json.loads(json.dumps(sheet.to_record())))
    return stored, oh.read_sheet(sheet.to_csv()), oh.read_sheet(sheet.to_xlsx())


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(150))
def test_one_slip_mended_as_the_note_says_gives_the_clean_sheet(seed):
    clean, slipped, hand, name = with_and_without_a_slip(seed)
    clean, sheet = read(clean), read(slipped)
    assert slips_in(clean) == []
    if notes := slips_in(sheet):
        [(named_hand, named, column, right)] = notes
        assert (named_hand, named) == (hand, name)
    else:  # a result that the sheet has only once can pass for part of the formula
        assert sheet.rules.scoring != clean.rules.scoring
        entry = clean.row(hand).entries[clean.players.index(name)]
        column, right = ("totals", entry.total) if entry.score is None else ("scores", entry.score)
    mended = Sheet.from_record(sheet.to_record()).correct(hand, **{column: {name: right}})
    assert (mended.totals(), slips_in(mended)) == (clean.totals(), [])
    assert (mended.verdict().result, mended.verdict().doubt) == (clean.verdict().result, "")


@pytest.mark.parametrize(
    ("columns", "cell"),
    [
        ({"Score": bumped(POINTS)}, {"scores": {"Ada": POINTS[ADA_5]}}),
        ({"Total": bumped(TOTALS)}, {"totals": {"Ada": TOTALS[ADA_5]}}),
        ({"Score": bumped(POINTS), "Total": TOTALS}, {"scores": {"Ada": POINTS[ADA_5]}}),
    ],
)
def test_a_miscopied_cell_changes_no_result_before_or_after_it_is_mended(columns, cell):
    sheet = read(with_last_row(written(LINES, **columns)))
    assert (sheet.totals(), sheet.verdict().doubt, len(slips_in(sheet))) == (RESULT, "", 1)
    clean = {name: {"Score": POINTS, "Total": TOTALS}[name] for name in columns}
    for again in reopened(sheet):
        assert again == sheet
        assert again.correct(5, **cell) == read(with_last_row(written(LINES, **clean)))


def test_two_miscopied_scores_are_mended_one_at_a_time():
    points = bumped(POINTS)
    points[0] += 7
    sheet = read(with_last_row(written(LINES, Score=points)))
    for left in (1, 0):
        hand, name, column, right = slips_in(sheet)[0]
        sheet = sheet.correct(hand, **{column: {name: right}})
        assert (sheet.totals(), len(slips_in(sheet))) == (RESULT, left)


def test_a_total_that_was_right_changes_alone():
    sheet = read(written(LINES, Total=TOTALS)).correct(5, totals={"Ada": TOTALS[ADA_5] + 10})
    assert sheet == read(written(LINES, Total=bumped(TOTALS)))


def test_the_last_row_is_also_the_last_hands_total():
    sheet = read(with_last_row(written(LINES, Score=POINTS), RESULT | {"Ada": 500}))
    for hand in (None, 13):
        mended = sheet.correct(hand, totals={"Ada": RESULT["Ada"]})
        assert (mended.totals(), slips_in(mended)) == (RESULT, [])


@pytest.mark.parametrize("has_formula", [True, False])
@pytest.mark.parametrize("headings", ["Score", "Total", "Score Total"])
@pytest.mark.parametrize("extra", [-10, 3])
def test_the_sums_follow_a_penalty_or_a_hand_that_is_removed(has_formula, headings, extra):
    points = POINTS if has_formula else scored(LINES, card_bonus)
    columns = {h: points if h == "Score" else running(LINES, points) for h in headings.split()}
    result = sums(LINES, points)
    sheet = read(with_last_row(written(LINES, **columns), result))
    for hand in (1, 5, 13):
        fined = sheet.correct(hand, adjustments={"Ada": extra})
        assert (fined.totals(), slips_in(fined)) == (result | {"Ada": result["Ada"] + extra}, [])
        assert fined.correct(hand, adjustments={"Ada": None}).totals() == result
        rest = [n * (line[0] != hand) for line, n in zip(LINES, points, strict=True)]
        without = fined.without_hand(hand)
        assert (without.totals(), slips_in(without)) == (sums(LINES, rest), [])


@pytest.mark.parametrize("columns", [{"Score": POINTS}, {"Total": TOTALS}])
def test_a_miscopied_bid_or_trick_is_mended_and_no_other_cell_moves(columns):
    clean = read(with_last_row(written(LINES, **columns)))
    place = next(i for i, line in enumerate(LINES) if line[3] == line[4] < line[1])
    for index, column in ((3, "bids"), (4, "tricks")):
        lines = [list(line) for line in LINES]
        lines[place][index] += 1
        sheet = read(with_last_row(written(lines, **columns)))
        hand, _, name, *_ = LINES[place]
        assert sheet.correct(hand, **{column: {name: LINES[place][index]}}) == clean


def test_a_score_can_be_written_on_a_sheet_that_had_none():
    sheet = Sheet.start(["Ann", "Bob", "Cy"], rules=oh.Rules(schedule=[1]))
    tricks = {"Ann": 1, "Bob": 0, "Cy": 0}
    sheet = sheet.correct(1, bids=dict.fromkeys(tricks, 0), tricks=tricks, scores={"Bob": 12.5})
    assert sheet.totals() == {"Ann": 0, "Bob": 12.5, "Cy": 10}


@pytest.mark.parametrize("points", ["8", True, float("nan"), float("inf"), 1e12, 1 / 3])
def test_what_is_not_points_is_refused(points):
    with pytest.raises(oh.OhHellError, match="scores: must be a number with at most two decimals"):
        read(written(LINES, Score=POINTS)).correct(5, scores={"Ada": points})


def test_an_export_keeps_an_uncounted_number_and_its_doubt():
    sheet = read("Hand,Cards,Al bid,Al won,Bo bid,Bo won,Penalty\n1,3,2,2,0,1,\n2,2,1,2,0,0,Al -10")
    assert "Bo wins, 10 to 2" in sheet.verdict().doubt
    for again in reopened(sheet):
        assert (again.notes, again.verdict()) == (sheet.notes, sheet.verdict())


def test_a_sheet_scored_by_a_function_reopens_its_export():
    scoring = oh.Scoring.from_function(
        lambda bid, tricks, cards: (bid * 37 + tricks**3) % 97 - cards
    )
    sheet = read(written(LINES, Note=[""] * len(LINES)), oh.Rules(scoring=scoring))
    assert max(map(len, sheet.to_csv().split(b","))) > 1000
    assert all(again == sheet and again.totals() == sheet.totals() for again in reopened(sheet))


def test_a_cell_past_the_limit_is_refused_and_never_cut():
    text = "Hand,Cards,Al bid,Al won,Bo bid,Bo won\n1,3,2,2,0,{}"
    assert read(text.format("x" * 5000)).rows[0].entries[1].tricks == "x" * 5000
    with pytest.raises(oh.OhHellError, match="32,767 characters"):
        read(text.format("x" * 40_000))


def test_one_typed_score_does_not_make_a_formula():
    sheet = read(written(LINES, Total=running(LINES, scored(LINES, card_bonus))))
    assert sheet.correct(5, scores={"Ada": 0}).own.scoring is None
