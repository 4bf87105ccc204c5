import io
import json
import subprocess
import sys

import pandas as pd
import plotly.graph_objects as go
import pytest

import ohhell_explorer as oh
from ohhell_explorer.analysis.simulation.line_up import MAX_CARDS_PLAYED
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.pages.scoring_lab.setup import QUESTIONS, LabSetup
from ohhell_explorer.teaching.rules.saved import id_of
from ohhell_explorer.widgets import ScoringLab
from tests.pages.driver import Tab

NOTHING = oh.Scoring(bonus=0, per_bid=0)
# Links that people have shared must go on opening.
VERSION_1_CODE = (
    "OH1-ePnpYAiYIzLVJufnAhNiZjFQFFfaNSI-7UJyFfkJF5wfKU684PxLm6QLLxRISb3IideA6onXkMLEa2iCSLoQH-"
    "BOuaaQOMxNhRSpg9p_cOeZD8ayA5hVIVWUIdBJoCoLlNEMgGoKS4GlAjiTKiWmJBaAkiQ0cxjXAgDUBE0YZ"
)


def lab(*schemes, games=200, seed=5, **table):
    return Tab(ScoringLab(*schemes, seed=seed, **table)).do("set_games", games)


def figures(tab):
    return [json.loads(plot["data-figure"]) for plot in tab.find(".plot")]


def chosen(tab):
    return [option.get_text() for option in tab.find(".scheme option[selected]")]


def downloaded(tab):
    return pd.read_csv(io.BytesIO(tab.sent[-1][1][0]))


def test_it_opens_on_exact_against_basic_with_hand_five():
    tab = Tab(ScoringLab())
    exact, basic, hand_five = (figure["data"] for figure in figures(tab))
    assert chosen(tab) == ["exact", "basic"]
    assert (exact[0]["z"][2], basic[0]["z"][2]) == ([0, 0, 12, 0], [0, 1, 12, 3])
    assert [bars["y"] for bars in hand_five] == [[12, 10, 10, 0], [12, 10, 10, 1]]
    assert "only to East: 0 under exact and 1 under basic" in tab.text()


def test_opening_loads_no_numpy_and_simulating_no_pandas():
    script = (
        "import sys; from ohhell_explorer.widgets import ScoringLab; page = ScoringLab();"
        "assert 'numpy' not in sys.modules; page._page.ask('rescore');"
        "assert 'numpy' in sys.modules and not {'pandas', 'plotly'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_payoffs_share_one_colour_scale():
    maps = [figure["data"][0] for figure in figures(lab(["exact", "wizard"]))[:2]]
    assert [(each["zmin"], each["zmax"]) for each in maps] == [(-50, 50)] * 2


def test_figures_are_valid_labelled_and_keep_each_schemes_colour():
    names = ["wizard", "exact", "squares"]
    tab, colours = lab(names), set()
    for question in QUESTIONS:
        for figure in figures(tab.do("ask", question).wait()):
            layout = go.Figure(figure).layout
            assert layout.xaxis.title.text and layout.yaxis.title.text
            traces = [trace for trace in figure["data"] if trace.get("name") in names]
            colours |= {(t["name"], t.get("line", t["marker"])["color"]) for t in traces}
    moved = figures(lab(["exact", "wizard"]))[-1]["data"]
    assert colours >= {(trace["name"], trace["marker"]["color"]) for trace in moved}
    assert len(colours) == len({colour for _, colour in colours}) == 3


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.sampled
def test_every_game_can_be_rescored(preset):
    tab = lab().do("set_rule", "preset", preset).press("Same games").wait()
    assert chosen(tab)[0] == PRESETS[preset].scoring.name
    assert len(set(chosen(tab))) == 2
    assert "Rescored from" in tab.text()


@pytest.mark.parametrize(
    ("schemes", "rules"),
    [
        ([NOTHING, NOTHING], oh.Rules(schedule=[2, 1], ties="extra-hands")),
        (["exact", oh.Scoring(bonus=-5, per_miss=-3)], oh.Rules(schedule=[1], hook=False)),
        (["lives", "exact"], PRESETS["whist-22"].replace(partners=True, lives=3)),
    ],
)
def test_every_question_is_answered_at_an_odd_table(schemes, rules):
    tab = lab(schemes, rules=rules)
    for question in QUESTIONS[1:]:
        assert "From 200 games" in tab.do("ask", question).wait().text(".provenance")
        assert len(downloaded(tab.press("These figures as CSV")))


def test_a_scheme_against_itself_shows_no_difference():
    tab = lab(["rikiki", "rikiki"])
    assert "changed the result of no game" in tab.press("Same games").wait().text()
    assert "within the noise" in tab.press("Players adapt").wait().text()
    assert tab.press("Skill or luck").wait().text().count("too close to call") == 2
    assert not tab.press("Choose").wait().find(".best")


def test_the_downloaded_hands_give_the_finding():
    tab = lab(["exact", "wizard"]).press("Same games").wait()
    rows = downloaded(tab.press("Every hand of 200 games as CSV"))
    simulated = oh.simulate(games=200, seed=5).rename(columns={"score": "exact"})
    expected = simulated.drop(columns="place")
    pd.testing.assert_frame_equal(rows.drop(columns="wizard"), expected, check_dtype=False)
    totals = rows.groupby(["game", "seat"])[["exact", "wizard"]].sum()
    wins = totals == totals.groupby("game").transform("max")
    new = ~wins.all(axis="columns").groupby("game").any()
    assert f"{new.mean():.1%} of games get a new winner under wizard" in tab.text()
    for game in new[new].index[:2]:
        assert f"Game {game}, one where the winner changes" in tab.text()
        for name in ("exact", "wizard"):
            race = figures(tab.press(name))[-1]["data"]
            assert [line["y"][-1] for line in race] == totals.loc[game, name].tolist()
        stars = [bool(cell.select(".best")) for cell in tab.find("td")]
        assert stars == wins.loc[game].to_numpy().ravel().tolist()
        tab.press("Another game")


def test_adapting_plays_for_each_scheme_and_rescoring_does_not():
    tab = lab(["exact", "reduced-zero"]).press("Players adapt").wait()
    rows = downloaded(tab.press("These figures as CSV")).set_index(["measure", "scheme"])
    for name in chosen(tab):
        zero = (oh.simulate(oh.Rules(scoring=name), games=200, seed=5).bid == 0).mean()
        figure = rows.loc["bids of zero", name]
        assert figure.low_95 < figure.value == pytest.approx(zero, abs=1e-5)
        assert (figure.games, figure.seed, figure.bots) == (200, 5, "steady steady steady steady")
    assert "the bots bid zero more often under exact" in tab.text().lower()
    before = downloaded(tab.press("Same games").wait().do("save_csv", "hands"))
    after = downloaded(tab.do("set_scheme", 0, "scoring", "lives").do("save_csv", "hands"))
    assert after.bid.equals(before.bid) and "lives" in after


def test_the_closing_table_stars_what_is_wanted():
    tab = lab(["reduced-zero", "basic", "romanian"]).press("Choose").wait()
    stars = {
        next(row.th.strings): [bool(cell.select(".best")) for cell in row.select("td")]
        for row in tab.find(".choice tbody tr")
    }
    assert stars["No minus points"] == [True, True, False]
    assert stars["Something for trying"] == [False, True, False]
    assert stars["Bold bidding"] == [True, False, False]


def test_a_long_run_can_be_stopped_and_ends_the_same():
    def start():
        return lab(games=6000, rules=oh.Rules(schedule=[2, 1])).press("Same games")

    tab = start()
    assert "2,000 of 6,000" in tab.text(".running")
    tab.press("Stop").do("play_on")
    assert not tab.find("[data-after]") and "From 2,000 games" in tab.text(".provenance")
    assert tab.press("Play the rest").wait().html == start().wait().html
    assert len(tab.html) < 40_000


def test_long_games_are_held_to_fewer():
    rules = oh.Rules(schedule=[17] * 120)
    setup = LabSetup(schemes=(NOTHING, NOTHING), rules=rules, players=3, seed=0, games=20_000)
    assert 200 <= setup.games_due <= MAX_CARDS_PLAYED / (17 * 120 * 3)


def test_a_scheme_is_built_with_controls_and_a_live_example():
    tab = lab().press("Adjust basic", "Bonus: more", "Lose for missing: more")
    assert chosen(tab) == ["exact", "your scheme"]
    assert tab.text(".example").endswith("= 13.")
    assert tab.press("You took: more").text(".example").endswith("= 2.")
    tab.press("+ Add a scheme", "+ Add a scheme", "Remove exact")
    assert chosen(tab) == ["your scheme", "wizard", "romanian"]


def test_a_link_gives_the_same_figures_but_waits_to_be_asked():
    sender = lab(["romanian", oh.Scoring(bonus=7)], players=5).press("Players adapt").wait()
    friend = Tab(ScoringLab(), code=sender.find(".copyable input")[0]["value"])
    assert not friend.find("[data-after], .plot")
    assert figures(friend.press("Play 200 games").wait()) == figures(sender)


def test_a_version_1_link_and_saved_place_still_open():
    saved = {"format": "ohhell", "version": 1, "kind": "scoring-lab"}
    saved["comparison"] = from_code(VERSION_1_CODE)
    linked = Tab(ScoringLab(), code=VERSION_1_CODE)
    for tab in (linked, Tab(ScoringLab(), {"scoring-lab": json.dumps(saved)})):
        assert chosen(tab) == ["lives", "your scheme"]
        assert "Whist 22, 5 players" in tab.text() and "Play 200 games" in tab.text()


def test_a_reload_keeps_the_comparison_and_visitors_get_their_own_deals():
    tab = Tab(ScoringLab()).do("set_scheme", 1, "scoring", "squares").do("set_rule", "hook", False)
    assert Tab(ScoringLab(), tab.storage).html == tab.html
    assert Tab(ScoringLab()).html != Tab(ScoringLab()).html


def test_it_takes_the_rules_of_any_code():
    rules = oh.Rules(hook=False, scoring="rikiki")
    game = oh.Game.start(["A", "B", "C"], rules=rules)
    for item, players in ((rules, 4), (game.hand, 3), (game, 3)):
        tab = Tab(ScoringLab(), code=to_code(to_record(item)))
        assert chosen(tab) == ["rikiki", "basic"]
        assert f"{players} players, no hook" in tab.text()


def test_a_table_that_cannot_be_seated_changes_size():
    tab = lab(players=7).do("set_rule", "preset", "plump")
    assert "Plump, 4 players" in tab.text()


def damaged(**changes):
    return "paste", {"code": to_code(from_code(VERSION_1_CODE) | changes)}


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (("set_games", 10**9), "from 200 to 20,000"),
        (("set_seed", "<b>lucky"), "whole number"),
        (("set_players", 9), "from 3 to 7"),
        (("set_scheme", 5, "scoring", "basic"), "from 0 to 1"),
        (("set_rule", "sizes", "3 x"), "not a number of cards"),
        (("remove", 0), "from 2 to 4"),
        (("ask", "why"), "question: must be"),
        (("save_csv", "figures"), "no data"),
        (damaged(games=10**7), "from 200 to 20,000"),
        (damaged(schemes=[1, 2]), "damaged"),
    ],
)
def test_bad_input_is_explained_and_loses_nothing(action, message):
    tab = lab()
    before = tab.page.model.to_record()
    assert message in tab.do(*action).text(".problem")
    assert tab.page.model.to_record() == before and "<b>lucky" not in tab.html


def test_it_says_when_a_scheme_changes_how_long_a_game_lasts():
    assert "length" not in lab().press("Players adapt").wait().text(".answer")
    tab = lab(["lives", "exact"], rules="whist-22").press("Players adapt").wait()
    hands = oh.simulate("whist-22", games=200, seed=5).groupby("game").hand.max().mean()
    assert f"{hands:.0f} under lives and 9 under exact" in tab.text(".answer .notice")


@pytest.mark.parametrize(
    ("played", "name"),
    [("exact", "exact"), ("basic", "basic"), (oh.Scoring(bonus=3), "the table’s own scheme")],
)
def test_it_says_what_the_bots_played_for_when_that_is_not_the_first_scheme(played, name):
    tab = lab([oh.Scoring(bonus=1), "basic"], rules=oh.Rules(scoring=played))
    finding = tab.press("Same games").wait().find("figcaption")[0].get_text()
    assert finding.startswith("Compared with your scheme, ")
    assert finding.endswith(f"The bots played for {name}.")


def test_every_bar_has_its_name_in_the_legend_or_on_a_line_of_its_own():
    names = ["adjusted-zero", "reduced-zero", "boerenbridge", "bonus-only"]
    tab, seen = lab(names), 0
    for question in QUESTIONS:
        for figure in map(go.Figure, figures(tab.do("ask", question).wait())):
            layout = figure.layout
            rows = dict(zip(layout.yaxis.tickvals or (), layout.yaxis.ticktext or (), strict=True))
            for bar in (trace for trace in figure.data if trace.type in ("bar", "box")):
                in_legend = layout.showlegend and bar.showlegend is not False
                assert bar.name in names and (in_legend or rows[bar.y[0]] == bar.name)
                seen += 1
    assert seen == 23


def test_closing_the_editor_brings_the_questions_into_view_and_opening_it_does_not():
    tab = lab()
    before = tab.find("[data-reveal]")[0]["data-reveal"]
    assert tab.do("edit", 0).find("[data-reveal]")[0]["data-reveal"] == before
    assert tab.press("Done").find("[data-reveal]")[0]["data-reveal"] != before


def test_a_long_name_wraps_in_an_axis_title():
    own = oh.Scoring(bonus=7)
    tab = lab([own, "basic"]).do("name_own", id_of(own), {"name": "Grandma Wilhelmina’s Christmas"})
    title = figures(tab.do("ask", "rescore").wait())[0]["layout"]["xaxis"]["title"]["text"]
    assert title == "Change from Grandma<br>Wilhelmina’s Christmas"


def test_a_table_that_bids_together_is_told_that_the_hook_is_measured_with_bids_in_turn():
    tab = lab(rules=oh.Rules(schedule=[1], bidding="together")).do("ask", "hook")
    assert "the bots bid in turn" in tab.find(".answer")[0].get_text()
    tab.do("set_rule", "bidding", "in-turn")
    assert "the bots bid in turn" not in tab.find(".answer")[0].get_text()
