from ohhell_explorer.analysis.estimates import around
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.teaching import effect_findings as effects
from ohhell_explorer.teaching import scheme_findings as findings


def test_a_gap_within_the_noise_is_not_claimed():
    figures = {"a": around(0.40, 0.01), "b": around(0.42, 0.01)}
    assert findings.standouts(figures) == []
    assert effects.share_finding("overbids", figures) == (
        "The bots overbid 40.0% to 42.0% of the time. These rules are too close to call."
    )
    assert "within the noise" in effects.habits_finding({"overbids": figures})


def test_a_clear_gap_is_told_the_right_way_round():
    figures = {"a": around(0.5, 0.01), "b": around(0.3, 0.01), "c": around(0.49, 0.01)}
    assert findings.standouts(figures) == ["a", "c"]
    assert findings.standouts(figures, lowest=True) == ["b"]
    assert effects.share_finding("overbids", figures) == (
        "The bots overbid more often under a (50.0%) than under b (30.0%)."
    )


def test_the_pair_that_is_named_is_a_pair_that_clearly_differs():
    figures = {"vague": around(0.6, 0.2), "high": around(0.5, 0.01), "low": around(0.3, 0.01)}
    assert "under high (50.0%) than under low" in effects.share_finding("overbids", figures)


def test_the_hook_is_dearest_somewhere_only_if_that_is_clear():
    clear = {"a": {1: around(4, 0.1), 2: around(1, 0.1)}, "b": {1: around(0.1, 0.1)}}
    assert effects.hook_points_finding(clear) == (
        "The hook costs most in 1-card hands: in points, 4.0 under a. "
        "Under b there is no clear cost."
    )
    assert "up to 4.0" in effects.hook_points_finding({"a": {1: around(4, 1), 2: around(3, 1)}})
    assert "no clear cost" in effects.hook_points_finding({"a": {1: around(1, 1)}})
    assert "not clearly" in effects.hook_made_finding({"a": {1: around(0.1, 0.1)}})


def test_a_race_names_winners_ties_and_pairs():
    def told(totals, **options):
        return findings.winner_finding("x", Rules(**options), "ABCD", totals)

    assert told([5, 9, -1, 7]) == "Under x, B wins, 9 to 7."
    assert told([9, 9, -1, 7]) == "Under x, A and B tie on 9."
    assert told([5, 9, -1, 7], partners=True) == "Under x, B with D wins, 16 to 4."
