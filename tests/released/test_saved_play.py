"""What version 1 of Play and what-if stored and shared. Every later version must open these."""

from pathlib import Path

from ohhell_explorer.widgets import Play, WhatIf
from tests.pages.driver import Tab

SAMPLES = Path(__file__).parent / "samples"
CHALLENGE = (
    "OH1-ePnpYAiYIzLVJmcAs0BqXnqqEiSvgAJ9NLmPJnf6J3dTPMnd0UPBO1jBxBkoFuihYOmiYBQMZJp7KIQ4K3i5AJ"
    "mmHgqOwQrGLqgZwyIYe94AOa8Y7Hio03KAUZQDTozAeKlU0oFWH-a1ABczFLcZ"
)
BRANCH = (
    "OH1-ePnpYAiYG021o6l2IFKtKZ5U6-ih4B2sYOIMFAv0ULB0UTAKBjLNPRRCnBW8XIBMUw8Fx2AFYxfU9G0RjEjiRj"
    "oGQGiEnNKBpgJNA5oC1G3iDDIWaJyxC9BEkGFAC8G2gPxoCExixWDfQv2SlF8CzTc5wNjNAadjYJRWKkETCigyR7PR"
    "aDYasdkIbAwkD4GMrq0FAFAGDrYZ"
)


def stored(key):
    return {key: (SAMPLES / f"{key}-v1.json").read_text(encoding="utf-8")}


def test_a_stored_match_and_the_game_that_it_put_aside():
    tab = Tab(Play(), stored("play"))
    assert tab.text(".caption") == "Challenge · 3 cards each"
    assert tab.text(".narration h2") == "Trick 1 goes to you"
    assert tab.text('.extras [aria-pressed="true"]') == "Fast"
    assert tab.do("resume", 0).text(".narration h2") == "West to bid"


def test_a_stored_study_and_the_work_that_it_replaced():
    tab = Tab(WhatIf(), stored("what-if"))
    assert "East plays the Fool (as 0) instead" in tab.text(".narration")
    assert "there is no hook" in tab.do("resume", 0).text(".narration")


def test_a_challenge_code():
    tab = Tab(Play(), code=CHALLENGE)
    assert [card["data-card"] for card in tab.find(".near .card")] == ["KS", "AH", "4C"]


def test_a_code_with_two_lines():
    assert "East plays 3♦ instead of A♠" in Tab(WhatIf(), code=BRANCH).text(".narration")
