"""The table at its fullest, drawn with no server."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.document import document
from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.room.pages.base import room_styles
from ohhell_explorer.widgets import WhatIf
from tests.browser.checks import assert_fits
from tests.browser.harness import LAPTOP, PHONE, SMALL_PHONE
from tests.pages.driver import Tab
from tests.playing import ANY_TABLE, NAMES, TEN, played_out
from tests.room.conftest import lesson as lesson
from tests.room.lesson import turn_to

# Each card's corner, where its index is, must be the top thing at that spot.
COVERED = """() => [...document.querySelectorAll('[data-card]')].filter(card => {
    card.scrollIntoView();
    const box = card.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width * .2, box.y + box.height * .2) !== card;
}).map(card => card.dataset.card)"""


@pytest.mark.parametrize(
    ("players", "cards"), [(2, 11), (3, 20), *((n, 52 // n) for n in range(2, 11))]
)
def test_every_card_can_be_read_on_a_phone_and_the_table_keeps_its_size(new_page, players, cards):
    rules = oh.Rules.preset("whist-22") if cards == 11 else ANY_TABLE
    rules = rules.replace(high_jokers=4, low_jokers=4) if cards == 20 else rules
    names = ["Maximiliana-Wolfeschlegel", *TEN[1:players]]
    hand = played_out(oh.Hand.deal(names, cards, seed=1, rules=rules))
    page, heights = new_page(PHONE), set()
    for moves in (0, players, 2 * players, len(hand.moves) - 1):
        table = Table(hand.at(moves), names[-1], acting=True).draw()
        page.set_content(document("Table", styles(), el(".oh", table)))
        assert_fits(page)
        assert page.evaluate(COVERED) == []
        heights.add(round(page.locator(".felt").bounding_box()["height"]))
    assert len(heights) == 1


# What the Fool's chooser lies on, and each card whose value tag is under "Led".
HIDDEN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const meet = (one, other) => {
        const [a, b] = [one, other].map(node => node.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    };
    const under = (top, below) => all(below).filter(node => all(top).some(it => meet(it, node)));
    return [
        ...under('.fool-choice', '.card, .name-plate'),
        ...under('.played .table-tag:not(.star)',
                 '.played:has(.table-tag:not(.star)) rect[y="106"]'),
    ].map(node => node.closest('[aria-label]').ariaLabel);
}"""


@pytest.mark.parametrize(("players", "cards"), [(2, 11), (3, 7), (4, 5)])
def test_whist_22_hides_nothing_under_a_tag_or_the_fools_chooser(new_page, players, cards):
    rules, names = oh.Rules.preset("whist-22").replace(ordinary_cards=True), NAMES[:players]
    dealt = oh.Hand.deal(names, cards, names[-1], 1, rules, fixed={names[-1]: "F"})
    hand = played_out(dealt).at(2 * players - 1)
    table = Table(hand, names[-1], acting=True, points=dict.fromkeys(names, 10)).draw()
    page = new_page()
    page.set_content(document("Table", styles(), el(".oh", el(".stage", el(".table", table)))))
    assert page.locator('.fool-choice, .played:has(.table-tag) rect[y="106"]').count() == 2
    for size in (SMALL_PHONE, PHONE, PHONE | {"height": 900}, LAPTOP):
        page.set_viewport_size(size)
        assert page.evaluate(HIDDEN) == []
        assert page.evaluate(COVERED) == []


def show(page, css, screen):
    page.set_content(document("Page", css, el(".oh", el(".screen", Html(screen)))))


def edge(page, selector, side):
    return page.locator(selector).last.evaluate(f"node => node.getBoundingClientRect().{side}")


@pytest.mark.parametrize(("players", "cards"), [(7, 7), (10, 5)])
def test_a_class_question_covers_no_card_on_a_phone(new_page, lesson, players, cards):
    hand = played_out(oh.Hand.deal(TEN[:players], cards, seed=1, rules=ANY_TABLE))
    turn_to(lesson.slides(code=oh.share(hand)), "deal/trick:1?")
    page = new_page()
    show(page, room_styles(), lesson.phones("Zed")[0].html)
    for size in (SMALL_PHONE, PHONE, PHONE | {"height": 900}):
        page.set_viewport_size(size)
        assert edge(page, ".felt", "bottom") <= edge(page, ".answer-buttons", "top")
        nearest, left = (f".played:nth-child({place})" for place in (1, 2))
        assert edge(page, left, "right") <= edge(page, nearest, "left")


def test_what_ifs_note_never_floats_over_the_steppers(new_page):
    tab, page = Tab(WhatIf()).press("Rules", "Players: more"), new_page(PHONE)
    show(page, tab.page.css, tab.html)
    stepper = page.get_by_role("button", name="Cards each: more")
    stepper.evaluate("node => node.scrollIntoView({ block: 'end' })")
    assert edge(page, ".edit-note .notice", "top") >= PHONE["height"]
    page.evaluate("scrollBy(0, 100)")
    assert edge(page, ".edit-note .notice", "bottom") <= PHONE["height"]
