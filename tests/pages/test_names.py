"""The names of rules and schemes go with them, and never replace the receiver's own."""

import csv
import io
import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.teaching.rules.saved import MAX_KEPT, id_of
from ohhell_explorer.widgets import Classroom, HouseRules, Play, ScoreSheet, ScoringLab, WhatIf
from tests.pages.base.test_saved_rules import PAGES, choose, chosen, kept, name
from tests.pages.driver import Tab

SCHEME = oh.Scoring(bonus=7, penalty=2)
OURS = oh.Rules(hook=False, scoring=SCHEME)
BOTH = {"Gran’s": OURS, "Sevens": SCHEME}
NAMED = OURS.replace(scoring=SCHEME.named("Sevens")).named("Gran’s")


def sender(page):
    tab = name(name(Tab(HouseRules()), OURS, "Gran’s"), SCHEME, "Sevens")
    return Tab(page(), name(tab, oh.Rules(trump="S"), "Private").storage)


def shared(tab):
    """The code, which is also the one in the link."""
    link, code = (box["value"] for box in tab.find(".copyable input")[:2])
    assert from_code(link) == from_code(code)
    return code


def saved(tab):
    return tab.sent[-1][1][0]


@pytest.mark.parametrize("page", [page for page, *_ in PAGES])
def test_a_link_brings_the_names_of_what_it_holds_and_no_others(page):
    code = shared(choose(sender(HouseRules), "Game", "Gran’s"))
    assert kept(Tab(page(), code=code)) == BOTH


def test_a_short_game_brings_the_name_of_its_full_game():
    tab = choose(sender(Play), "Game", "Gran’s").press("Just three hands", "Make a link and a code")
    friend = Tab(Play(), code=shared(tab))
    assert (kept(friend), friend.text(".caption")[:6]) == (BOTH, "Gran’s")
    file = saved(tab.press("Download the record"))
    assert kept(Tab(Play()).do("upload", "game.json", buffers=[file])) == BOTH


def test_a_deal_with_its_own_trump_brings_the_name_of_its_game():
    tab = choose(sender(WhatIf).press("Rules"), "Game", "Gran’s").do("set_table", "trump", "none")
    assert kept(Tab(WhatIf(), code=shared(tab.press("Share")))) == BOTH


def test_a_comparison_brings_the_names_of_its_schemes():
    code = shared(choose(sender(ScoringLab), "Second scheme", "Sevens"))
    assert chosen(Tab(ScoringLab(), code=code), "Second scheme") == "Sevens"


def test_the_receivers_own_names_stay():
    theirs = oh.Rules(trump="H")
    tab = name(name(Tab(HouseRules()), theirs, "GRAN’S"), SCHEME, "Mine")
    tab.do("follow", oh.share(NAMED))
    assert "“Gran’s” is taken here, so this one is “Gran’s (2)”" in tab.text()
    tab.do("follow", oh.share(NAMED)).do("follow", oh.share(oh.Rules().named("Dull")))
    assert kept(tab) == {"GRAN’S": theirs, "Mine": SCHEME, "Gran’s (2)": OURS}


@pytest.mark.parametrize(
    ("taken", "given"), [("Plump", "Plump (2)"), ("x" * 30, "x" * 26 + " (2)")]
)
def test_a_name_that_cannot_be_had_gets_a_number(taken, given):
    tab = name(Tab(HouseRules()), SCHEME, "x" * 30)
    assert kept(tab.do("follow", oh.share(oh.Rules(hook=False).named(taken))))[given].hook is False


def test_a_link_does_not_bring_back_what_was_removed():
    tab = Tab(HouseRules(), code=oh.share(NAMED)).press("Remove Gran’s")
    assert kept(tab.do("follow", oh.share(NAMED))) == {"Sevens": SCHEME}


def test_a_link_opens_though_there_is_no_room_for_its_names():
    tab = Tab(HouseRules())
    for number in range(MAX_KEPT):
        tab.page.own_rules.name_own(
            id_of(oh.Scoring(bonus=100 + number)), {"name": f"No. {number}"}
        )
    assert "no room to keep “Gran’s”" in tab.do("follow", oh.share(NAMED)).text()
    assert (tab.page.rules, len(kept(tab))) == (OURS, MAX_KEPT)


@pytest.mark.parametrize("names", ["Gran", [7], [{"name": "Gran"}], [{}] * 51])
def test_damaged_names_are_refused(names):
    tab = Tab(HouseRules(), code=to_code(to_record(OURS) | {"names": names}))
    assert "name" in tab.text(".problem")
    assert (tab.page.rules, kept(tab)) == (oh.Rules(), {})


def test_names_need_no_newer_format():
    record = json.loads(oh.dumps(NAMED))
    assert record.pop("names")
    assert record == json.loads(oh.dumps(OURS))


@pytest.mark.parametrize("button", ["Save as CSV", "Save as xlsx"])
def test_a_score_sheet_brings_its_names(button):
    file = saved(choose(sender(ScoreSheet).do("example"), "Game", "Gran’s").press(button))
    friend = Tab(ScoreSheet()).do("upload", "sheet", buffers=[file])
    assert kept(friend) == BOTH
    assert "under Sevens" in friend.text(".sheet-verdict")
    assert repr(oh.read_sheet(file).rules) == repr(NAMED)


def test_the_rules_of_a_blank_sheet_are_kept_when_a_file_replaces_it():
    tab = Tab(ScoreSheet()).do("start").do("set_rule", "must_trump", True).do("example")
    assert [rules.must_trump for rules in kept(tab).values()] == [True]


def test_the_labs_files_have_the_names_as_text():
    schemes = [SCHEME.named("=1+1"), SCHEME.replace(bonus=8).named("bid"), SCHEME.replace(bonus=9)]
    tab = Tab(ScoringLab(schemes, rules=oh.Rules(schedule=[1]), seed=1))
    name(tab, schemes[2], "Zoë").do("set_games", 200).press("Same games").wait()

    def rows(what):
        text = saved(tab.do("save_csv", what)).decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    assert {row["scheme"] for row in rows("figures")} == {"'=1+1", "bid", "Zoë"}
    hands = rows("hands")
    assert list(hands[0])[-3:] == ["'=1+1", "bid (score)", "Zoë"]
    assert {row["bid"] for row in hands} == {"0", "1"}


def test_pages_that_work_offline_have_the_names():
    study = choose(sender(WhatIf).press("Rules"), "Scoring", "Sevens").do("download_page")
    assert "the scoring is “Sevens”" in saved(study).decode()
    slides = saved(choose(sender(Classroom).do("kit", True), "Game", "Gran’s").do("export"))
    assert "Gran’s" in slides.decode()


def test_named_rules_are_updated_and_the_earlier_ones_can_come_back():
    play = choose(sender(Play), "Game", "Gran’s").press("Start a game").wait()
    play.do("bid", 0).press("New game").do("set_rule", "must_trump", True).press("Update “Gran’s”")
    newer = OURS.replace(must_trump=True)
    assert (kept(play)["Gran’s"], chosen(play, "Game")) == (newer, "Gran’s")
    assert "Carry on: Gran’s (earlier)" in play.text()
    after = kept(
        play.do("update_own", id_of(OURS), id_of(newer)).press("Bring back Gran’s (earlier)")
    )
    assert (after["Gran’s"], after["Gran’s (2)"]) == (newer, OURS)


def test_typing_a_name_that_one_has_offers_to_update_it():
    tab = sender(ScoringLab).do("set_scheme", 0, "scoring.bonus", 3)
    name(tab, oh.Scoring(bonus=3), "sevens")
    assert kept(tab)["Sevens"] == SCHEME
    tab.do(*json.loads(tab.find(".saved-rules-notice button")[0]["data-do"]))
    assert kept(tab)["Sevens"] == oh.Scoring(bonus=3)


def test_names_from_python_last_through_records():
    game = oh.Game.start(["Ada", "Ben", "Cy"], seed=1, rules=NAMED).move(1)
    for write in (oh.dumps, oh.share):
        assert repr(oh.loads(write(NAMED))) == repr(NAMED)
        for played in (game, game.hand):
            again = oh.loads(write(played))
            assert (again, repr(again.rules)) == (played, repr(NAMED))
    assert eval(repr(NAMED), vars(oh)).scoring.title == "Sevens"
    assert (OURS.title, NAMED.replace(hook=True).title) == (None, None)


def test_names_from_python_are_used_in_tables_and_on_pages():
    result = oh.compare([NAMED.scoring, "exact"], rules=oh.Rules(schedule=[1]), games=200)
    assert list(result.summary().index) == ["Sevens", "exact"]
    assert "Gran’s" in NAMED._repr_html_()
    assert "Sevens" in NAMED.scoring._repr_html_()
    tab = Tab(Play(NAMED)).press("Just three hands", "Make a link and a code")
    assert (tab.text(".caption")[:6], kept(tab)) == ("Gran’s", {})
    assert kept(Tab(Play(), code=shared(tab))) == BOTH


@pytest.mark.parametrize("bad", [None, 7, " ", "x" * 31])
def test_python_refuses_a_bad_name(bad):
    with pytest.raises(oh.OhHellError, match="name"):
        OURS.named(bad)


@pytest.mark.parametrize(
    "environment",
    [
        {"BINDER_LAUNCH_HOST": "https://binder.example/", "BINDER_REQUEST": "v2/gh/a/b/HEAD"},
        {"JUPYTERHUB_BASE_URL": "/"},
    ],
)
def test_the_code_box_is_filled_where_a_link_has_no_fragment(environment, monkeypatch):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    for tab in (Tab(WhatIf()).press("Share"), Tab(Play()).do("start", True).do("share")):
        assert "#" not in tab.find(".copyable input")[0]["value"]
        assert oh.loads(shared(tab)).players[0] == "You"
