"""The season page."""

import subprocess
import sys

from ohhell_explorer.pages.season.model import GAMES_A_STEP
from ohhell_explorer.widgets import ScoreSheet
from ohhell_explorer.widgets.season import SeasonStandings
from tests.pages.driver import Tab
from tests.sheets.seasons import FOUR, LONG, as_text, csv, game, long_rows, table

YEAR = {f"{n}.csv": csv(game(n, winner=name)) for n, name in enumerate(["Ann", "Ann", "Bob"])}
ANNE = {"anne.csv": csv(game(7, ("Anne", *FOUR[1:]), winner="Anne"))}


def add(tab, files):
    return tab.do("add_files", list(files), buffers=list(files.values())).wait()


def opened(files, storage=None):
    return add(Tab(SeasonStandings(), storage), files)


def rows(tab, label):
    return [
        [c.get_text() for c in tr.children] for tr in tab.find(f'[aria-label="{label}"] tbody tr')
    ]


def test_it_shows_the_standings_and_the_bidding():
    tab = opened(YEAR)
    assert tab.text("figcaption").startswith("Ann leads the season, winning 2 of 3 games")
    assert rows(tab, "Standings")[0][:4] == ["Ann", "3", "2", "0.75"]
    assert rows(tab, "Bidding")[0][:3] == ["Ann", "15", "67%"]
    by_size = rows(tab.do("show_person", "Bob"), "Bidding by hand size")
    assert [row[:3] for row in by_size] == [["1", "3", "33%"], ["2", "6", "33%"], ["3", "6", "33%"]]


def test_it_says_who_would_lead_under_other_scoring():
    tab = Tab(SeasonStandings())
    add(tab, {"a.csv": b"Cards,Ann bid,Ann won,Bob bid,Bob won\n1,0,0,0,1\n13,0,1,11,12"})
    assert (
        tab.text("figcaption").startswith("Ann leads")
        and "Bob would lead under basic or adjusted-zero." in tab.text()
    )
    assert tab.do("set_scoring", "basic").text("figcaption").startswith("Bob leads")


def test_a_merge_is_offered_kept_and_undone():
    tab = opened(YEAR | ANNE).press("Merge: Anne, Ann")
    assert rows(tab, "Standings")[0][:3] == ["Ann", "4", "3"]
    tab = opened(YEAR | ANNE, tab.storage)
    assert len(rows(tab, "Standings")) == 4
    assert len(rows(tab.press("Undo: Anne"), "Standings")) == 5
    assert "two people" in tab.do("merge", "Ann", "Bob").text() and not tab.page.model.merges


def test_a_corrected_file_takes_the_place_of_the_old_and_a_namesake_does_not():
    tab = opened(YEAR | {"0.csv": YEAR["0.csv"].replace(b"\n1,3,", b"\n1,4,")})
    assert "“0.csv” is left out. Hand 1" in tab.text() and "leaving out 1" in tab.text()
    assert "Counting 3 games." in add(tab, YEAR).text()
    assert "Counting 4 games." in add(tab, {"0.csv": csv(game(20))}).text()
    assert "same game as “1.csv”" in add(tab, {"copy.csv": YEAR["1.csv"]}).text()


def test_a_copy_is_found_with_its_players_in_another_order():
    players, hands = game(0, winner="Ann")
    turned = [name.upper() for name in players[::-1]], [(n, b[::-1], t[::-1]) for n, b, t in hands]
    assert "same game as “0.csv”" in opened(YEAR | {"copy.csv": csv(turned)}).text()


def test_of_two_copies_that_disagree_one_can_be_dropped():
    fined = YEAR["0.csv"] + b"\nPenalty,,Ann,90"
    tab = opened(YEAR | {"fined.csv": fined})
    assert "their totals disagree" in tab.text() and "Counting 2 games" in tab.text()
    assert "Counting 3 games" in tab.press("Drop this copy: 0.csv").text()
    assert tab.page.model.season.games[-1].name == "fined.csv"


def test_the_pads_games_count_and_follow_another_tab_that_loses_no_file():
    tab = opened(YEAR)
    pad = tab.beside(ScoreSheet()).do("example")
    kept = pad.storage["score-sheet"]
    assert "Counting 4 games." in tab.do(None).text()
    name = tab.page.model.pad[0].name
    assert name.startswith("Game 1: South, West, North and East, ")
    assert "South" not in tab.press(f"Leave out: {name}").text('[aria-label="Standings"]')
    assert "South" in tab.press(f"Count: {name}").text('[aria-label="Standings"]')
    assert "Counting 3 games." in tab.do("count_pad", False).text()
    assert tab.storage["score-sheet"] == kept
    assert pad.find('a[href*="season"]') and pad.do("set_starting", True).find('a[href*="season"]')


def test_a_kept_game_stays_left_out_when_a_player_is_renamed():
    tab = opened(YEAR)
    pad = tab.beside(ScoreSheet()).do("example")
    tab.do(None).press(f"Leave out: {tab.page.model.pad[0].name}")
    pad.do(None).do("rename", 0, "Sam")
    assert "Game 1: Sam, West" in tab.do(None).text()
    assert "Counting 3 games, and leaving out 1." in tab.text()


def test_the_encoding_of_one_file_or_of_all_can_be_changed():
    def people(tab):
        return {row[0] for row in rows(tab.wait(), "Bidding")} - {"Bob"}

    files = {
        f"{n}.csv": csv(game(n, (name, "Bob"))).decode().encode("cp1250")
        for n, name in enumerate(["Paweł", "Jędrzej"])
    }
    tab = opened(files | {"plain.csv": csv(game(5, ("Zoë", "Bob")))})
    assert people(tab.do("set_encoding", "cp1251")) == {"Paweі", "Jкdrzej", "Zoë"}
    tab.do("choose_file", "1.csv").do("set_encoding", "cp1250")
    assert people(tab.do("set_role", "Tax", "ignore")) == {"Paweі", "Jędrzej", "Zoë"}
    assert "is not in “utf-8”" in tab.do("set_encoding", "utf-8").text()
    assert people(tab.do("choose_file", "").do("set_encoding", "cp1250")) >= {"Paweł", "Jędrzej"}
    assert "other letters" not in opened(YEAR).text()


def test_it_asks_about_a_column_that_might_change_a_winner():
    cells = [
        [*row, 90 * (row[0] == 2 and row[2] == "Ann")] for row in long_rows(game(1, winner="Ann"))
    ]
    tab = opened({"tax.csv": as_text([[*LONG, "Tax"], *cells])})
    assert "What is “Tax”?" in tab.text() and not tab.find("figcaption")
    assert rows(tab.do("set_role", "Tax", "ignore"), "Standings")[0][0] == "Ann"
    assert rows(tab.do("set_role", "Tax", "penalty"), "Standings")[-1][0] == "Ann"


def test_a_long_season_shows_its_progress_and_no_longer_a_page():
    def season(games):
        return {
            "year.csv": table([game(n, sizes=(3, 2)) for n in range(games)], range(games), "Game")
        }

    tab = Tab(SeasonStandings()).do("add_files", ["year.csv"], buffers=season(90).values())
    assert f"{GAMES_A_STEP} of 90" in tab.text()
    assert len(tab.wait().html) < 1.2 * len(opened(season(20)).html)
    assert "the limit is 500" in add(tab, {"more.csv": season(411)["year.csv"]}).text()
    assert "Counting 90 games." in tab.text()


def test_names_stay_text():
    tab = opened({"<i>.csv": csv(game(1, ("<b>x</b>", "%{y}"), winner="<b>x</b>"))})
    assert (
        "<b>x" not in tab.html
        and "<i>" not in tab.html
        and "%{y}" not in tab.find(".plot")[0]["data-figure"]
    )


def test_it_needs_neither_pandas_nor_numpy():
    code = (
        "import sys; from ohhell_explorer.pages.season.actions import SeasonPage; p = SeasonPage();"
        f"p.model = p.add_files(['a.csv'], {YEAR['0.csv']!r});"
        "assert 'leads' in p.screen()['html'];"
        "assert not {'pandas', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)
