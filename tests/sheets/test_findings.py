"""Problems, notes and verdicts."""

import pytest

import ohhell_explorer as oh
from tests.sheets.friday import EXACT, PLAYERS, SAMPLES, TOTALS, cells, joined, said, text
from tests.sheets.tables import read


def changed(name, old, new):
    assert old in text(name)
    return read(text(name).replace(old, new))


def test_a_slip_is_named_and_not_totalled_until_it_is_mended():
    sheet = oh.read_sheet(SAMPLES / "slip.csv")
    [problem] = sheet.problems
    assert (problem.hand, problem.player) == (5, "West")
    assert str(problem) == "Hand 5: West took 8 tricks, but there were only 3 to win."
    for total in (sheet.totals, sheet.winners, sheet.verdict, sheet.to_frame):
        with pytest.raises(oh.OhHellError, match="Hand 5: West took 8"):
            total("exact")
    assert sheet.correct(5, tricks={"West": 0}).totals("exact") == EXACT
    assert sheet.problems == (problem,)


@pytest.mark.parametrize(
    ("new", "player", "fault"),
    [
        ("4,2,West,2,1", None, "add up to 1, but there were 2 to win"),
        ("4,2,West,3,2", "West", "West bid 3, but there were only 2"),
        ("4,2,West,-1,2", "West", "from 0 to 2, not −1"),
        ("4,2,West,,2", "West", "bid is missing"),
        ("4,2,West,2,", "West", "tricks are missing"),
        ("4,2,West,2,two?", "West", "not “two?”"),
        ("4,2,West,1.5,2", "West", "not “1.5”"),
        ("4,2,West,1.000,2", "West", "not “1.000”"),
        ("4,3,West,2,2", None, "not “2 or 3”"),
    ],
)
def test_each_fault_is_named_by_hand_and_player(new, player, fault):
    [problem] = changed("long", "4,2,West,2,2", new).problems
    assert (problem.hand, problem.player) == (4, player)
    assert fault in str(problem)


def test_a_file_cut_off_inside_a_hand_is_not_totalled():
    assert {p.player for p in read(joined(cells("long")[:-1])).problems} == {"East"}


def test_a_hand_that_was_skipped_is_a_problem():
    [problem] = changed("wide", "3,1,0,0,0,0,1,1,1,0", "3,1,0,,0,,1,,1,").problems
    assert problem.hand == 3


def test_with_no_cards_column_a_slip_shows_as_a_jump():
    sheet = read(joined([[row[0], *row[2:]] for row in cells("slip")]))
    assert [problem.hand for problem in sheet.problems] == [5]
    assert sheet.correct(5, cards=11).problems == ()
    assert sheet.correct(5, tricks={"West": 0}).totals() == EXACT


def test_an_unfinished_sheet_totals_what_was_played():
    sheet = read(text("wide") + "6,4,1,,1,,1,,0,\n")
    assert sheet.totals() == EXACT
    assert "Hand 6 has bids but no tricks" in said(sheet.notes)
    assert str(sheet.verdict()).startswith("West leads under exact after 5 hands, 43 to 42;")


def test_a_missing_hand_is_noted():
    assert "no hand 3" in said(changed("wide", "3,1,0,0,0,0,1,1,1,0\n", "").notes)


def test_bids_that_break_the_hook_are_only_noted():
    sheet = changed("long", "1,3,East,2,1", "1,3,East,1,1")
    assert sheet.totals()["East"] == 31
    assert "In hand 1 the bids add up" in said(sheet.notes)
    assert sheet.with_rules(oh.Rules(hook=False)).notes == ()


def scored(scheme, heading, running, start=0):
    rows, totals = cells("long"), dict.fromkeys(PLAYERS, start)
    rows[0].append(heading)
    for row in rows[1:]:
        score = oh.Scoring.preset(scheme).score(int(row[3]), int(row[4]), int(row[1]))
        totals[row[2]] += score
        row.append(totals[row[2]] if running else score)
    return rows


@pytest.mark.parametrize("scheme", TOTALS)
@pytest.mark.parametrize(("heading", "running"), [("Points", 0), ("Score", 1), ("Total", 1)])
def test_a_sheets_own_scheme_is_recognised_and_used(scheme, heading, running):
    sheet = read(joined(scored(scheme, heading, running)))
    assert said(sheet.notes) == f"The sheet’s own scores follow {scheme} scoring, and add up."
    assert tuple(sheet.totals().values()) == TOTALS[scheme]


def test_a_slip_that_is_carried_on_is_named_once():
    written = text("spreadsheet").replace("2;2;43", "2;2;42").replace(";43;", ";42;")
    sheet = read(written)
    [slip] = [note for note in sheet.notes if note.player]
    assert str(slip) == "Hand 4: West’s total is written as 42, but 31 + 12 is 43."
    assert (sheet.totals(), sheet.totals("exact")) == (EXACT | {"West": 42}, EXACT)
    assert "if West’s 42 in hand 4 is a slip, West wins, 43 to 42" in str(sheet.verdict())


def test_points_to_the_left_of_a_centred_name_are_that_players():
    rows = [row[::-1] for row in cells("spreadsheet")[3:]]
    names = [cell for name in PLAYERS[::-1] for cell in ("", name, "")]
    sheet = read(joined([names, *rows]))
    scores, names = map(str, sheet.notes)
    assert scores == "The sheet’s own scores follow exact scoring, and add up."
    assert "“East” was given those from “Total” to “Bid”, 1 to 3" in names


def test_a_slip_in_the_totals_row():
    sheet = changed("spreadsheet", "Total;;;42", "Total;;;52")
    assert "South’s total as 52, not 42" in said(sheet.notes)


def test_totals_start_from_zero_unless_the_game_is_whist_22():
    assert read(text("long")).totals("lives")["East"] == -3
    assert read(text("long"), rules="whist-22").totals()["East"] == 11
    assert read("Whist 22, Friday\n" + text("long")).totals()["East"] == 11
    assert read("Whist 22/03/2025\n" + text("long")).totals() == EXACT
    assert read(joined(scored("lives", "Lives", True, start=10))).totals()["East"] == 7


def test_the_verdict_and_the_hands_that_decided_it():
    sheet = read(text("long"))
    verdict = sheet.verdict("exact")
    assert str(verdict) == "West wins under exact, 43 to 42; under basic South would have won."
    assert list(map(str, verdict.hands)) == [
        "Hand 5: South bid 1 and took 2. West bid 1 and took 0. "
        "That is 0 to 0 under exact, but 2 to 0 under basic."
    ]
    same = sheet.verdict("exact", "wizard")
    assert str(same) == "West wins under exact, 43 to 42; wizard gives the same result."
    assert [hand.hand for hand in same.hands] == [4, 2]


def test_ties_and_partners():
    sheet = read(text("long"))
    assert sheet.winners("bonus-only") == ("South", "West")
    assert sheet.verdict("bonus-only").result == "South and West tie under bonus-only, on 40"
    pairs = sheet.with_rules(oh.Rules(partners=True))
    assert pairs.verdict("basic").result == "South and North win under basic, 67 to 64"


def test_the_frame_has_a_row_for_each_player_and_hand():
    frame = read(text("wide")).to_frame("basic")
    assert frame.shape == (20, 7)
    assert frame.iloc[-4].tolist() == [5, 3, "South", 1, 2, 2, 44]
