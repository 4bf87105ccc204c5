from itertools import product

import pytest

from ohhell_explorer import OhHellError, Rules
from ohhell_explorer.teaching.typed_cards import typed_cards, typed_trump, written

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


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("a high joker, the low joker and ace of hearts", "HI LO AH"),
        ("♠K A high joker ♥Q", "KS AS HI QH"),
        ("joker (high) low-joker hi hi 2h", "HI LO HI HI 2H"),
        ("HI2 lo4 a wizard, jester", "HI LO HI LO"),
    ],
)
def test_jokers_are_read_as_people_say_them(text, cards):
    assert written(typed_cards(text, Rules(high_jokers=4, low_jokers=4))) == cards


def test_a_plain_joker_is_read_only_if_the_deck_has_one_kind():
    assert typed_cards("joker", Rules(low_jokers=2)) == ("LO",)
    assert typed_trump("a joker", Rules(high_jokers=1))[1] == "HI"
    with pytest.raises(OhHellError, match="Say which joker"):
        typed_cards("AH joker", Rules(high_jokers=1, low_jokers=1))
