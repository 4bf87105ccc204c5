"""What the table says of bids made together."""

import pytest
from bs4 import BeautifulSoup

import ohhell_explorer as oh
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.position import HIDDEN

RULES = oh.Rules(bidding="together")
DEAL = oh.Hand.from_cards({"Ada": "AH KH 2C", "Ben": "AS 3C 4C", "Cy": "KS 5C 6C"}, rules=RULES)


def drawn(*arguments, **options):
    return BeautifulSoup(Table(*arguments, **options).draw(), "html.parser")


def bids(table):
    plates = {seat["aria-label"]: seat.select_one(".facts b") for seat in table.select(".seat")}
    return [plates[name].get_text() for name in DEAL.players]


@pytest.mark.parametrize("seen", [lambda hand: hand, lambda hand: hand.view("Ben")])
def test_only_the_nearest_seats_bid_is_shown_until_all_are_in(seen):
    table = drawn(seen(DEAL.move(2, 1)), "Ben")
    assert bids(table) == ["?", "1", "–"]
    assert table.select_one(".bid-total").get_text(" ").split() == ["2", "of", "3", "chosen"]
    assert table == drawn(seen(DEAL.move(3, 1)), "Ben")
    assert bids(drawn(seen(DEAL.move(2, 1, 0)), "Ben")) == ["2", "1", "0"]


def test_bids_may_come_in_any_order():
    table = drawn(DEAL.view("Ben").ready_to_bid(), "Ben", chosen={"Cy": HIDDEN})
    assert bids(table) == ["–", "–", "?"]
    assert len(table.select("[aria-current]")) == 2
