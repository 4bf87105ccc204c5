from itertools import product

import pytest

from ohhell_explorer import OhHellError, Rules
from ohhell_explorer.teaching.typed_cards import typed_cards

STYLES = [
    ("KS 4S", "♠K4", "K4♠", "ks4s", "♠K ♠4"),
    ("AH 9H", "♥A9", "ace of hearts, nine of hearts", "A♥ ♥9", "HA9"),
    ("10C", "♣10", "ten of clubs", "10 C", "TC"),
]


def test_styles_can_be_mixed_in_any_order():
    for parts in product(*STYLES):
        assert typed_cards(" ".join(parts), Rules()) == ("KS", "4S", "AH", "9H", "TC"), parts


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("♠K4 AH 9H QD 7C 2C", "KS 4S AH 9H QD 7C 2C"),
        ("♠K 4 AH", "KS 4S AH"),
        ("AH spades K 4", "AH KS 4S"),
        ("ace of hearts, spades: K 4", "AH KS 4S"),
        ("♠A K ♥Q 2 ♦ 3", "AS KS QH 2H 3D"),
        ("A K 3 ♠ Q ♥", "AS KS 3S QH"),
    ],
)
def test_each_rank_finds_its_suit(text, cards):
    assert typed_cards(text, Rules()) == tuple(cards.split())


@pytest.mark.parametrize(
    ("text", "word"),
    [("♠K4 AH 9 QD", "9"), ("♠ K 4 ♥ A ♦", "♦"), ("♠ AH", "♠")],
)
def test_a_rank_or_a_suit_that_is_left_over_is_not_guessed_at(text, word):
    with pytest.raises(OhHellError, match=f"“{word}” is not a card"):
        typed_cards(text, Rules())
