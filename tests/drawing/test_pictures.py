import re
from xml.etree import ElementTree

import nbformat
import pytest
from IPython.core.formatters import DisplayFormatter

import ohhell_explorer as oh
from ohhell_explorer.drawing.pictures import poster, table_picture
from ohhell_explorer.drawing.pictures.felt import WIDTH
from ohhell_explorer.teaching.examples import hand_five
from tests.playing import ANY_TABLE, played_out

NAMES = ["<img src=x>", '"><script>', "]]></desc>&", "W" * 60, "王" * 30, "Oh Hell Fan", "Al"]
SEATS = [*NAMES, "Bo", "Cy", "Di"]
WHIST = oh.Rules.preset("whist-22")
SHAPES = {"svg", "title", "desc", "radialGradient", "stop", "defs", "g", "use"}
SHAPES |= {"rect", "path", "circle", "text"}


def parts(svg):
    return [(node.tag.split("}")[1], node) for node in ElementTree.fromstring(svg).iter()]


def texts(svg, tag="text"):
    return [node.text for name, node in parts(svg) if name == tag]


def ids(svg):
    return [node.get("id") for _, node in parts(svg) if node.get("id")]


@pytest.mark.parametrize(
    ("players", "cards", "rules"),
    [
        (3, 17, None),
        (4, 13, oh.Rules(trump="rotating")),
        (6, 1, None),
        (7, 7, None),
        (8, 6, ANY_TABLE),
        (10, 5, ANY_TABLE),
        (2, 26, ANY_TABLE),
        (2, 11, WHIST),
        (4, 1, WHIST),
        (5, 4, WHIST.replace(ordinary_cards=True)),
    ],
)
def test_a_table_needs_nothing_outside_itself_and_no_card_leaves_it(players, cards, rules):
    hand = played_out(oh.Hand.deal(SEATS[:players], cards, seed=1, rules=rules))
    sizes = set()
    for moves in (0, players + 1, len(hand.moves)):
        for seat in (None, NAMES[1]):
            svg = table_picture(hand.at(moves), seat)
            assert {name for name, _ in parts(svg)} <= SHAPES
            assert set(re.findall(r'(?:href="|url\()#?([^")]+)', svg)) == set(ids(svg))
            assert all(name in texts(svg, "desc")[0] for name in hand.players)
            sizes.add(height := int(ElementTree.fromstring(svg).get("height")))
            laid = re.findall(r'<g transform="translate\((\S+) (\S+)\)scale\((\S+)\)"', svg)
            assert len(laid) >= players
            for x, y, scale in (map(float, card) for card in laid):
                assert 8 < x < WIDTH - 8 - 100 * scale
                assert 8 < y < height - 8 - 140 * scale
    assert len(sizes) == 1


def test_a_view_is_the_same_picture_whatever_the_hidden_cards_are():
    one, other = (
        oh.Hand.deal(["A", "B", "C"], 3, seed=seed, fixed={"B": "AH KS 4C"}, turn_up="8S")
        for seed in (1, 2)
    )
    assert table_picture(one) != table_picture(other)
    assert table_picture(one, "B") == table_picture(other.view("B"))
    assert one.view("B")._repr_mimebundle_() == other.view("B")._repr_mimebundle_()


def test_a_forehead_hides_only_ones_own_card():
    hand = oh.Hand.from_cards({"A": "17", "B": "19"}, rules=WHIST)
    assert {"17", "19"} & set(texts(table_picture(hand, "A"))) == {"19"}


def test_trump_and_bids_can_be_left_out():
    hand = hand_five()
    telling = "Trump|8♠|bid|Bids|[dD]ealer|score"
    assert len(set(re.findall(telling, table_picture(hand)))) == 7
    assert not re.search(telling, table_picture(hand, show_trump=False, show_bids=False))


def test_pictures_are_small_and_share_no_id():
    pictures = [table_picture(hand_five().at(moves)) for moves in range(17)]
    assert max(len(svg.encode()) for svg in pictures) < 12_000
    every = [name for svg in pictures for name in ids(svg)]
    assert len(every) == len(set(every))


def test_a_notebook_saves_one_picture_and_its_words():
    hand = hand_five().at(12)
    for shown in (hand, hand.view("You"), oh.Game.start(NAMES, seed=1)):
        data, _ = DisplayFormatter().format(shown)
        saved = nbformat.v4.new_output("display_data", dict(data))
        assert set(saved.data) == {"image/svg+xml", "text/plain"}
        assert shown._repr_html_() == data["image/svg+xml"]
    assert DisplayFormatter().format(hand.view("You"))[0]["text/plain"].splitlines() == [
        "Hand 5 of 13 · 3 cards each · East to play",
        "Trump: spades (8♠ turned up).",
        "You: bid 2, won 1, holding K♠.",
        "West: bid 0, won 0, holding 1 hidden card.",
        "North: bid 0, won 0, holding 1 hidden card.",
        "East (dealer): bid 2, won 1, holding 1 hidden card.",
        "Trick 2: You 4♣, West 9♦, North 10♣, East A♠. East takes it.",
    ]


def test_a_game_shows_its_totals_and_its_winner():
    game = played_out(oh.Game.start(["A", "B", "C"], seed=1, rules=oh.Rules(schedule=[2, 1, 3])))
    words = texts(game._repr_html_())
    totals = [int(text.split("total ")[1]) for text in words if "total " in text]
    assert sorted(totals) == sorted(game.totals.values())
    assert re.search(f"{game.winners[-1]} wins? the game", words[-1])


def test_a_poster_wraps_its_lines_and_keeps_them_as_text():
    svg = poster("<b>Play</b>", ["word " * 40, "a & b\x00"])
    assert texts(svg, "title") == ["<b>Play</b>"]
    assert texts(svg)[-1] == "a & b"
    assert 2 < sum("word" in text for text in texts(svg)) < 6
