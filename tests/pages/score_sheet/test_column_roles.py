"""The page shows how a file was read, asks about a column, and remembers the answer."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.widgets import ScoreSheet
from tests.pages.driver import Tab
from tests.sheets.friday import cells, joined, text, workbook
from tests.sheets.tables import game, scored, written

TAXED = joined([*row, {0: "Tax", 2: 15}.get(i, "")] for i, row in enumerate(cells("long")))


def opened(content, tab=None):
    content = content.encode() if isinstance(content, str) else content
    return (tab or Tab(ScoreSheet())).do("upload", "game.csv", buffers=[content])


def roles(tab):
    return [option.get_text() for option in tab.find(".as-read option[selected]")]


def test_a_column_is_asked_about_and_the_answer_is_remembered():
    tab = Tab(ScoreSheet(), opened(TAXED).storage)
    assert "What is “Tax”?" in tab.text()
    assert roles(tab) == ["hand", "cards", "player", "bid", "tricks", "?"]
    assert not tab.find(".sheet-verdict")
    assert "South wins" in tab.do("set_role", 5, "penalty").text(".sheet-verdict")
    assert not tab.page.model.earlier

    tab = opened(TAXED.replace("South", "Ann"), Tab(ScoreSheet(), tab.storage))
    assert "Ann wins" in tab.text(".sheet-verdict")
    assert "What is “Tax”?" in tab.press("Forget them").text()


def test_a_refused_sheet_is_shown_and_can_be_put_right():
    tab = opened("Chi,Detto,Prese\nAnn,1,1\nBob,0,1\n")
    assert "Say what is in “Detto” and “Prese”" in tab.text(".problem")
    tab.do("set_role", 1, "bid").do("set_role", 2, "tricks")
    assert "Ann wins" in tab.text(".sheet-verdict")


def test_several_games_lead_to_the_season():
    head, *rows = cells("long")
    table = joined([["Game", *head], *([game, *row] for game in (1, 2) for row in rows)])
    for content in table, workbook(May=cells("wide"), June=cells("long")):
        assert [way.get_text() for way in opened(content).find(".panel a.button")] == [
            "Add up a season"
        ]


def test_one_tap_changes_the_column_of_every_player():
    tab = opened(text("spreadsheet"))
    assert roles(tab).count("total") == 4
    assert "total" not in roles(tab.do("set_role", roles(tab).index("total"), "ignore"))


def test_a_corrected_game_is_kept_when_its_file_is_read_again():
    tab = opened(text("slip")).press("0", "Save").do("set_role", 1, "ignore")
    [earlier] = tab.page.model.earlier
    assert earlier.editor.sheet.totals()["West"] == 43


def test_an_encoding_that_is_not_unicode_is_shown_and_can_be_changed():
    tab = opened(text("long").replace("West", "さくら").encode("cp932"))
    assert "If a name looks wrong, try other letters" in tab.text()
    assert "さくら wins" in tab.do("set_encoding", "cp932").text(".sheet-verdict")
    tab = opened(text("long").replace("West", "Zoë"), tab)
    assert "Zoë wins" in tab.text(".sheet-verdict")
    assert "other letters" not in tab.text()


def test_a_file_too_large_to_store_can_still_be_answered():
    tab = opened(TAXED + "\n" * 50_000)
    assert "What is “Tax”?" in tab.text()
    tab = Tab(ScoreSheet(), tab.storage)
    assert "What is “Tax”?" in tab.text()
    assert "South wins" in tab.do("place_column", "Tax", "penalty").text(".sheet-verdict")


@pytest.mark.parametrize("exported", [False, True])
def test_a_column_that_matters_only_under_the_other_scheme_is_asked_about(exported):
    lines = game(1)
    points = scored(lines, oh.Scoring(bonus=500, per_bid=50).score)
    content = written(lines, Score=points, Tax=["", 40] + [""] * (len(lines) - 2)).encode()
    sheet = oh.read_sheet(content)
    with pytest.raises(oh.OhHellError, match="“Tax”"):
        sheet.verdict(other="exact")

    tab = opened(sheet.to_csv() if exported else content).do("compare", "exact")
    assert "wins" in tab.text(".sheet-verdict")
    assert "exact" not in tab.text(".sheet-verdict, [aria-label=Totals], .schemes tbody").split()
    assert "The column “Tax” has numbers" in tab.text()
    [answer] = tab.find("[aria-label='What is “Tax”?'] option:-soup-contains(penalty)")
    tab.do(*json.loads(answer["value"])).do("compare", "exact")
    assert "exact" in tab.text("[aria-label=Totals]") and "What is" not in tab.text()
