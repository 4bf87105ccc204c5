import re

import pytest

import ohhell_explorer as oh
from ohhell_explorer.teaching.narration import narrate


def told(*names):
    hand = oh.Hand.deal(names, 4, dealer=names[0], seed=3)
    while not hand.is_over:
        hand = hand.move(hand.legal_moves[-1])
    steps = [f"{step.title}. {step.text}" for step in narrate(hand)]
    return " ".join([*steps, *hand.score_reasons.values()])


@pytest.mark.parametrize("name", ["Me", "me", "I"])
def test_me_and_i_read_like_you(name):
    assert told(name, "Bo", "Cy") == told("You", "Bo", "Cy")


def test_only_one_player_at_a_table_is_you():
    assert re.sub(r"\bMe\b", "Al", told("Me", "You", "Cy")) == told("Al", "You", "Cy")
