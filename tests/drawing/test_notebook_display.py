import pytest
from bs4 import BeautifulSoup

import ohhell_explorer as oh
from ohhell_explorer.drawing.cards import card_face
from ohhell_explorer.engine.cards import STANDARD, TAROT, Card
from ohhell_explorer.pages.classroom.export import hand_file
from tests.playing import played_out

NAMES = ["<img src=x>", '"><script>', "</script><!--"]


def test_every_card_has_a_face_of_its_own_with_the_right_pips():
    assert len({card_face(card) for card in (*STANDARD, *TAROT)}) == 52 + 22
    for rank in range(2, 11):
        assert card_face(Card(f"{rank}D")).count("<path") == rank + 2


@pytest.mark.parametrize("moves", [0, 5, None])
def test_hands_and_games_draw_themselves_with_names_as_text(moves):
    game = played_out(oh.Game.start(NAMES, seed=1, rules=oh.Rules(schedule=[2, 1])), moves=moves)
    for item in (game, game.hand):
        page = BeautifulSoup(item._repr_html_(), "html.parser")
        assert not page.select("img, script")
        assert all(name in page.get_text() for name in NAMES)
    assert len(BeautifulSoup(hand_file(game), "html.parser").select("img, script")) == 2
