"""Slides and printouts for rules with jokers, or with bids made together."""

import re

import pytest
from bs4 import BeautifulSoup

import ohhell_explorer as oh
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.pages.classroom.export import hand_file
from ohhell_explorer.pages.classroom.printouts import score_sheet_page, worksheet_pages
from ohhell_explorer.pages.classroom.slides import lesson, rules_slides
from ohhell_explorer.pages.classroom.worksheet import worksheet
from tests.pages.classroom.test_slides import screens
from tests.playing import NAMES, played_out

JOKERS = {"high_jokers": 4, "low_jokers": 4}
BOTH = oh.Rules(bidding="together", **JOKERS)
NUMBERED = re.compile(r"(HI|LO)\d")


@pytest.mark.parametrize(
    "rules",
    [
        oh.Rules(**JOKERS, most_cards=15),
        oh.Rules(high_jokers=1, min_players=2, max_players=2, trump="none"),
        oh.Rules(low_jokers=1, min_players=10, max_players=10, most_cards=5, first_lead="dealer"),
        PRESETS["romanian-whist"].replace(**JOKERS, must_beat=True),
    ],
)
def test_jokers_are_played_only_once_they_have_been_taught(rules):
    slides = {slide.key: slide for slide in rules_slides(rules)}
    keys = list(slides)
    for key in keys[keys.index("lead") : keys.index("jokers")]:
        assert not any(card.is_joker for held in slides[key].hand.dealt for card in held), key
    assert len({slide.hand.players for slide in slides.values()}) == 1
    assert "joker" in slides["jokers"].text and "joker" in slides["joker-trick?"].text
    trick = slides["joker-trick"].hand.tricks[-1]
    assert trick.cards[0].is_low_joker == bool(rules.low_jokers)
    assert trick.winning_card.is_high_joker == bool(rules.high_jokers)


def test_nothing_teaches_the_hook_when_bids_are_made_together():
    said = [f"{slide.key} {slide.title} {slide.text}" for slide in lesson(BOTH)]
    printed = score_sheet_page(BOTH, 4), worksheet_pages(BOTH, 4, 1)
    said += (BeautifulSoup(page, "html.parser").body.text for page in printed)
    assert not re.search("hook|barred|so far|Once round", " ".join(said))
    assert "shown at once" in said[-2]


def test_an_exported_deal_shows_no_bid_early_and_no_jokers_number():
    def told(bid):
        deal = oh.Hand.deal(NAMES[:3], 3, seed=1, rules=BOTH, fixed={NAMES[0]: "HI HI LO"})
        return screens(hand_file(played_out(deal.move(1, bid, 1))))

    first, second = told(0), told(1)
    differs = next(one for one, other in zip(first, second, strict=True) if one != other)
    assert differs.h2.text == "The bids are shown"
    assert not NUMBERED.search(" ".join(screen.text for screen in first))


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_worksheet_has_a_trick_with_a_joker_and_allows_each_joker_held(seed):
    tasks = worksheet(BOTH, 4, seed)
    assert any(card.is_joker for card in tasks[3].cards)
    for task in tasks[4:6]:
        allowed = task.answer.partition(".")[0]
        assert allowed.count("joker") == sum(card.is_joker for card in task.cards)
        assert not allowed[0].islower()
    assert not NUMBERED.search(" ".join(task.question + task.answer for task in tasks))
