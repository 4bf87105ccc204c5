"""People's own rules and schemes are kept by name, and offered on every page."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import to_code
from ohhell_explorer.engine.records.envelope import new_record, read_json
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.teaching.rules.saved import MAX_KEPT, MAX_REMOVED, SavedRules, id_of
from ohhell_explorer.widgets import (
    Classroom,
    HandFive,
    HouseRules,
    NamedVariants,
    Play,
    RuleBook,
    ScoreSheet,
    ScoringLab,
    WhatIf,
)
from ohhell_explorer.widgets.real_hand import RealHand
from tests.pages.driver import Tab
from tests.sheets.tables import game, scored, written

OURS, SCHEME = oh.Rules(hook=False, trump="H"), oh.Scoring(bonus=7, penalty=2)
# Each page, the action that shows its list of games, and the list's label.
PAGES = [
    (HouseRules, (), "Game"),
    (RuleBook, (), "Game"),
    (NamedVariants, (), "Compare with"),
    (Play, (), "Game"),
    (WhatIf, ("open_tab", "rules"), "Game"),
    (ScoringLab, (), "Game"),
    (ScoreSheet, (), "Game"),
    (Classroom, ("kit", True), "Game"),
]


def code(rules):
    return to_code(to_record(rules))


def choose(tab, label, text):
    (option,) = (o for o in tab.find(f'select[aria-label="{label}"]')[0] if o.get_text() == text)
    return tab.do(*json.loads(option["value"]))


def chosen(tab, label):
    return tab.find(f'select[aria-label="{label}"] [selected]')[0].get_text()


def kept(tab):
    """What a reload finds."""
    return dict(Tab(HouseRules(), tab.storage).page.own_rules.saved.kept)


def name(tab, item, text):
    return tab.do("name_own", id_of(item), {"name": text})


def opened(page, showing, storage):
    tab = Tab(page(), storage)
    return tab.do(*showing) if showing else tab


@pytest.mark.parametrize(("page", "showing", "label"), PAGES)
def test_every_page_offers_what_is_kept(page, showing, label):
    storage = name(Tab(HouseRules()), OURS, "The Smiths").storage
    tab = choose(opened(page, showing, storage), label, "The Smiths")
    assert OURS in tab.page.own_rules.in_use(tab.page.model)
    assert chosen(tab, label) == "The Smiths"
    assert tab.find('[aria-label="Remove The Smiths"]')


@pytest.mark.parametrize(("page", "showing", "label"), PAGES)
def test_every_page_keeps_what_another_game_replaces(page, showing, label):
    rules = OURS.replace(scoring=SCHEME)
    tab = choose(
        opened(page, showing, name(Tab(HouseRules()), rules, "Ours").storage), label, "Ours"
    )
    unnamed = {key: text for key, text in tab.storage.items() if key != "own"}
    tab = choose(opened(page, showing, unnamed), label, "Plump")
    if page is ScoringLab:  # the scheme is still being compared
        assert (kept(tab), SCHEME in tab.page.schemes) == ({"House rules 1": rules}, True)
        return
    assert kept(tab) == {"House rules 1": rules, "Scheme 1": SCHEME}
    assert "kept as “House rules 1” and “Scheme 1”" in tab.text(".notice")


@pytest.mark.parametrize("page", [HouseRules, RuleBook, NamedVariants, WhatIf, ScoreSheet])
@pytest.mark.parametrize("other", [oh.Rules(), OURS.replace(hook=True)])
def test_a_link_keeps_the_rules_that_it_replaces(page, other):
    storage = Tab(page(), code=code(OURS)).storage
    assert kept(Tab(page(), storage, code=code(other))) == {"House rules 1": OURS}


def test_steps_of_editing_are_not_kept_here_or_in_another_tab():
    tab = Tab(HouseRules())
    other = tab.beside(HouseRules())
    for step in [("hook", False), ("scoring", "basic"), ("scoring.bonus", 9), ("sizes", "3 2")]:
        tab.do("change", *step)
        assert other.do("").page.model == tab.page.model
    assert kept(tab) == {}


def test_two_tabs_add_to_one_list():
    tab = Tab(HouseRules())
    other = tab.beside(ScoringLab())
    name(tab, OURS, "Rules")
    assert kept(name(other, SCHEME, "Points")) == {"Rules": OURS, "Points": SCHEME}


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: choose(tab, "First scheme", "wizard"),
        lambda tab: tab.do("add").do("remove", 0),
        lambda tab: tab.do("follow", to_code(Tab(ScoringLab()).page.model.setup.to_record())),
    ],
)
def test_the_lab_keeps_a_scheme_and_the_score_sheet_offers_it(replace):
    tab = Tab(ScoringLab()).do("set_scheme", 0, "scoring.bonus", 7)
    replace(tab.do("set_scheme", 0, "scoring.penalty", 2))
    assert kept(tab) == {"Scheme 1": SCHEME}
    assert choose(Tab(ScoreSheet(), tab.storage), "Scoring", "Scheme 1").page.model.plan.rules == (
        oh.Rules(scoring=SCHEME)
    )


def test_a_score_sheet_keeps_its_scheme_while_another_is_looked_at():
    tab = Tab(ScoreSheet()).do("example").do("set_rule", "scoring.bonus", 7)
    totals = tab.text(".sheet-grid")
    assert choose(tab, "Your scoring", "wizard").text(".sheet-grid") != totals
    again = choose(Tab(ScoreSheet(), tab.storage), "Your scoring", "Scheme 1")
    assert again.text(".sheet-grid") == totals


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" \u200b", "Type a name"),
        ("x" * 31, "30 characters"),
        ("the  SMITHS", "is taken"),
        ("Oh Hell", "is taken"),
        ("Exact", "is taken"),
    ],
)
def test_a_bad_name_is_refused(text, why):
    tab = name(name(Tab(HouseRules()), OURS, "The Smiths"), SCHEME, text)
    assert why in tab.text(".saved-rules .problem")
    assert kept(tab) == {"The Smiths": OURS}


@pytest.mark.parametrize("text", ["Oh Hell Fan", '<b id="x">Ours</b> & "co"'])
def test_a_name_stays_text_on_the_screen_and_on_paper(text):
    polite = Tab(Classroom()).do("set_title", True).storage
    tab = name(name(Tab(HouseRules(), polite, code(OURS)), OURS, "First"), OURS, text)
    assert kept(tab) == {text: OURS}
    assert chosen(tab, "Game") == text
    paper = tab.press("Print").sent[0][0]["html"]
    assert not tab.find("#x")
    assert '<b id="x">' not in paper
    assert ("Oh Hell Fan: the rules" in paper) == (text == "Oh Hell Fan")
    assert "Always hearts" in paper


def test_a_removal_can_be_undone_after_a_reload():
    tab = name(Tab(HouseRules(), code=code(OURS)), OURS, "Ours").press("Remove Ours")
    assert kept(choose(tab, "Game", "Plump")) == {}
    assert kept(Tab(Play(), tab.storage).press("Bring back Ours")) == {"Ours": OURS}


def test_a_full_shelf_drops_nothing_unannounced():
    tab = Tab(HouseRules(), code=code(OURS))
    for number in range(MAX_KEPT):
        tab.page.own_rules.name_own(
            id_of(oh.Scoring(bonus=100 + number)), {"name": f"No. {number}"}
        )
    assert f"more than {MAX_KEPT}" in choose(tab, "Game", "Plump").text(".problem")
    assert (tab.page.model.rules, len(kept(tab))) == (OURS, MAX_KEPT)
    for number in range(MAX_REMOVED):
        tab.do("remove_own", id_of(oh.Scoring(bonus=100 + number)))
    assert "Remove another, and “No. 0” is gone for good" in tab.text()
    assert "“No. 0” is gone for good" in tab.press("Remove No. 20").text(".notice")
    assert kept(choose(tab, "Game", "Plump"))["House rules 1"] == OURS


def test_the_lab_calls_a_scheme_by_its_name_which_stays_text_in_a_chart():
    tab = choose(name(Tab(ScoringLab()), SCHEME, "<b>Ours"), "First scheme", "<b>Ours")
    assert "Under <b>Ours, a made bid" in tab.text("figcaption")
    figures = " ".join(plot["data-figure"] for plot in tab.find(".plot"))
    assert "&lt;b&gt;Ours" in figures
    assert "<b>Ours" not in figures
    setup = tab.page.model.setup.replace(
        schemes=(SCHEME, SCHEME, SCHEME.replace(bonus=1).named("your scheme 1"))
    )
    assert len(set(setup.names)) == 3


def test_a_score_sheet_is_compared_with_a_kept_scheme():
    tab = choose(name(Tab(ScoreSheet()), SCHEME, "Ours").do("example"), "Compare with", "Ours")
    tab = Tab(ScoreSheet(), tab.storage)
    assert chosen(tab, "Compare with") == "Ours"
    assert tab.text('[aria-label="Totals"] thead th') == "Player exact Ours"


def test_tables_of_points_are_kept_too_but_never_more_than_can_be_read_back():
    def table(points):
        return oh.Scoring.from_function(lambda bid, tricks, cards: points - 10**6)

    shelf = SavedRules().naming(SCHEME, "Ours").naming(table(0), "Table")
    storage = {"own": json.dumps(new_record("own", **shelf.to_record()))}
    tab = choose(Tab(HouseRules(), storage), "Scoring", "Table")
    assert choose(tab, "Scoring", "Ours").page.model.rules.scoring == SCHEME
    for points in range(1, MAX_REMOVED + 1):
        shelf = shelf.keeping(table(points)).without(table(points))
    with pytest.raises(oh.OhHellError, match="no room"):
        for points in range(100, 100 + MAX_KEPT):
            shelf = shelf.keeping(table(points))
    assert SavedRules.from_record(read_json(json.dumps(shelf.to_record()))) == shelf


def test_a_sheets_own_formula_stays_with_its_game_and_is_not_shelved():
    tab = Tab(ScoreSheet())
    for bonus in (7, 20):
        points = scored(game(1), oh.Scoring(bonus=bonus, penalty=2).score)
        tab.do("paste_cells", {"cells": written(game(1), Score=points)})
        assert tab.page.sheet.rules.scoring.bonus == bonus
    assert tab.do("set_rule", "scoring", "exact").page.own_rules.saved == SavedRules()


def test_the_labs_small_print_calls_the_rules_by_their_name():
    rules = OURS.replace(schedule=[1])
    lab = Tab(ScoringLab(), name(Tab(HouseRules()), rules, "Gran’s").storage, code(rules))
    assert "games of Gran’s, seed" in lab.press("Same games").wait().text(".provenance")


def short_game():
    tour = Tab(HandFive())
    while not (link := [a for a in tour.find("a") if a.get_text() == "Play a short game"]):
        tour.press("Next")
    return link[0]["href"]


@pytest.mark.parametrize("link", [short_game, lambda: code(oh.Rules(schedule=[3, 2, 1]))])
def test_the_short_game_after_hand_five_is_nobodys_house_rules(link):
    tab = Tab(Play(), code=link()).wait()
    tab.do("bid", tab.page.model.match.hand.legal_bids[0])
    tab = Tab(Play(), tab.storage, code(oh.Rules.preset("plump"))).press("New game")
    assert kept(tab) == {}
    assert "Carry on: Oh Hell · Hand 1 of 3" in tab.text()


def test_the_short_game_leaves_the_tables_choices_alone():
    tab = Tab(Play(), Tab(Play(), code=code(OURS)).storage, short_game())
    assert (tab.page.model.setup.rules, kept(tab)) == (OURS, {})


@pytest.mark.parametrize(("page", "showing", "label"), [p for p in PAGES if p[0] is not ScoreSheet])
def test_nor_is_a_short_game_that_is_opened_on_another_page(page, showing, label):
    played = Tab(Play()).press("Just three hands").page.game
    tab = opened(page, showing, Tab(page(), code=code(played)).storage)
    tab = tab.do("leave") if page is Play else tab
    assert kept(choose(tab, label, "Plump")) == {}


def test_but_three_hands_that_were_typed_are_kept():
    tab = choose(Tab(HouseRules()).do("change", "sizes", "3 2 1"), "Game", "Plump")
    assert kept(tab) == {"House rules 1": oh.Rules(schedule=[3, 2, 1])}


BIG = oh.Rules(min_players=8, max_players=9, fewer_if_short=True, trump=["S", "none"], most_cards=5)


@pytest.mark.parametrize(
    ("page", "action"),
    [
        (HouseRules, "change"),
        (Play, "set_rule"),
        (WhatIf, "set_rule"),
        (ScoringLab, "set_rule"),
        (ScoreSheet, "plan_rule"),
        (RealHand, "set_rule"),
    ],
)
@pytest.mark.parametrize("decks", [["tarot"], ["stripped"], ["tarot", "stripped", "tarot"]])
def test_going_back_to_a_deck_brings_back_what_it_reset(page, action, decks):
    tab = Tab(page(), code=code(BIG))
    for deck in decks:
        tab.do(action, "deck", deck)
    assert kept(tab)["House rules 1"] == BIG  # in case of a reload
    tab.do(action, "hook", False).do(action, "deck", "standard")
    assert tab.page.own_rules.in_use(tab.page.model)[0] == BIG.replace(hook=False)


def test_another_deck_keeps_a_limit_that_it_can_and_a_newer_choice_wins():
    tab = Tab(HouseRules(), code=code(BIG)).do("change", "deck", "tarot")
    assert tab.page.rules.table_sizes == (8, 9)
    tab.do("change", "max_players", 10).do("change", "deck", "standard")
    assert tab.page.rules == BIG.replace(max_players=10)


def test_what_a_deck_reset_is_not_put_into_another_game():
    tab = Tab(HouseRules(), code=code(BIG)).do("change", "deck", "tarot")
    rules = choose(tab, "Game", "Whist 22").do("change", "deck", "standard").page.rules
    assert (rules.trump, rules.max_players) == ("turned", 7)


def test_a_list_of_trumps_that_is_replaced_is_kept():
    assert kept(Tab(HouseRules(), code=code(BIG)).do("change", "trump", "H")) == {
        "House rules 1": BIG
    }


def test_the_labs_own_schemes_stay_when_a_game_is_chosen():
    tab = choose(name(Tab(ScoringLab()), SCHEME, "Ours"), "First scheme", "Ours")
    names = [each.name for each in choose(tab, "Game", "Whist 22").page.schemes]
    assert names == ["lives", "custom", "basic"]
    assert [each.name for each in choose(tab, "Game", "Oh Hell").page.schemes][:2] == [
        "exact",
        "custom",
    ]
    four = choose(tab.do("add"), "First scheme", "rikiki").page.schemes
    assert choose(tab, "Game", "Whist 22").page.schemes == four
    assert "Remove one to make room" in tab.text()
