import json
from fractions import Fraction

import plotly.graph_objects as go
import pytest

from ohhell_explorer.analysis.estimates import proportion
from ohhell_explorer.pages.course.odds.steps import SEATS, STEPS, lead_of
from ohhell_explorer.widgets import Odds
from tests.pages.driver import Tab

# The right guess at each step, and the rule book's figure for it.
ANSWERS = [
    ("45%", "2109/4900, or 43.0%"),
    ("12", "38/50 × 37/49 × 36/48 = 2109/4900"),
    ("2♠", "9139/19600, or 46.6%"),
    ("11", "Only 11"),
    ("Bid 1", "above 10/21"),
    ("Bid 0", "above 1/2"),
    ("Bid 0", "15/19. Bid 1, and it is 5/19"),
    ("90%", "47/50"),
]
VERSION_1_PLACE = (
    '{"format": "ohhell", "version": 1, "kind": "odds", "seed": 4, "card": "KS", "players": 4,'
    ' "step": "count", "guesses": {"ace": "70%"}, "dealt": {"ace": 1011}}'
)


def answered(tab, guess):
    tab.press(guess)
    return tab.press("Deal 1,000") if "Deal 1,000" in tab.text() else tab


def at_the_end():
    tab = Tab(Odds())
    for guess, _ in ANSWERS[:-1]:
        answered(tab, guess).press("Next")
    return tab


def test_every_answer_waits_for_a_guess_and_is_the_rule_books():
    tab = Tab(Odds())
    for guess, figure in ANSWERS:
        assert figure not in tab.html and not tab.find(".plot, .board")
        assert "guess" in tab.do("next").text(".problem")
        story = answered(tab, guess).text(".narration")
        assert "Good guess" in story and figure in story
        for plot in tab.find(".plot"):
            go.Figure(json.loads(plot["data-figure"]))
        tab.do("next")


def test_a_wrong_guess_is_told_so_and_can_go_on():
    tab = Tab(Odds())
    for step in STEPS:
        wrong = next(words for choice, words in step.choices.items() if choice not in step.right)
        assert "You guessed" in answered(tab, wrong).text(".surprise")
        if step.kind in ("count", "forehead"):
            assert len(tab.find(".tile.beats")) == {"count": 12, "why": 11, "forehead": 5}[step.key]
        tab.press("Next")


def test_the_chart_and_the_table_show_the_same_deals():
    tab, won = Tab(Odds(seed=2)).press("45%"), 0
    for deals in range(1, 13):
        won += "You take the trick" in tab.press("Deal 1").text(".narration")
        assert f"A♥ won {won} " in tab.text("figcaption")
        so_far, exact = json.loads(tab.find(".plot")[0]["data-figure"])["data"]
        assert (so_far["x"][-1], so_far["y"][-1]) == (deals, round(100 * won / deals, 1))
    assert 0 < won < 12 and exact["y"][0] == pytest.approx(100 * 2109 / 4900)


@pytest.mark.parametrize(("card", "players"), [("AH", 4), ("2S", 4), ("JH", 3), ("9S", 7)])
def test_deals_close_on_the_exact_odds(card, players):
    lead = lead_of(card, players)
    share = proportion(sum(lead.wins(1, 10_000)), 10_000)
    assert abs(share.value - lead.chance) < 1.5 * share.margin


def test_the_scoring_alone_flips_the_best_bid():
    exact, basic = (lead_of("JH", 3, scoring) for scoring in ("exact", "basic"))
    assert exact.chance == basic.chance == Fraction(17, 35)
    assert [exact.expected_score(bid) * 35 for bid in (0, 1)] == [180, 187]
    assert [basic.expected_score(bid) * 35 for bid in (0, 1)] == [197, 187]


def test_each_visitor_has_their_own_deals_unless_a_seed_fixes_them():
    def dealt(**options):
        return answered(Tab(Odds(**options)), "45%").html

    assert dealt() != dealt()
    assert dealt(seed=1) == dealt(seed=1)


def test_the_last_step_finishes_the_lesson_and_takes_any_card():
    assert "progress-odds" not in answered(Tab(Odds()), "45%").storage
    tab = at_the_end()
    assert json.loads(tab.storage["progress-odds"])["finished"]
    assert tab.find('.controls a[href="08-python.ipynb"]')
    for players in SEATS:
        tab.do("set_card", "AS").do("set_players", players)
        assert not tab.find(".plot")
        assert "its chance is 100.0%" in answered(tab, "90%").text(".narration")
    assert Tab(Odds(), tab.storage).html == tab.html
    assert "turn-up" in tab.do("set_card", "8S").text(".problem")
    assert "1 of 8" in tab.press("Start again").text()


def test_dealing_needs_a_guess_and_has_a_limit():
    tab = Tab(Odds())
    assert "guess first" in tab.do("deal", 1).text(".problem")
    assert "10,000" in tab.press("20%").do("deal", 10**9).text(".problem")
    assert "In 10,000 deals" in tab.do("deal", 9_500).press("Deal 1,000").text()
    assert len(tab.find(".odds-buttons [aria-disabled]")) == 3


def test_a_version_1_place_opens_and_a_damaged_one_starts_afresh():
    tab = Tab(Odds(), {"odds": VERSION_1_PLACE})
    assert "2 of 8" in tab.text() and "In 1,011 deals" in tab.press("Back").text()
    tab = Tab(Odds(), {"odds": VERSION_1_PLACE.replace("1011", "1e99")})
    assert "starts afresh" in tab.text() and "1 of 8" in tab.text()
