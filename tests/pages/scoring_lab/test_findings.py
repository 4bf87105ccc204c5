from ohhell_explorer.pages.scoring_lab.advice import Wish, verdict


def test_the_verdict_needs_a_gap_both_clear_and_large():
    tiny, noisy = Wish("skill", [], ["a"], 0.005), Wish("bold", [], [], 0.2)
    assert "much alike" in verdict([tiny, noisy])
    assert verdict([tiny, noisy, Wish("comebacks", [], ["b"], 0.1)]).endswith(
        "want comebacks, choose b."
    )
