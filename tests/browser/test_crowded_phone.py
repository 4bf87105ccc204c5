"""What is hardest to fit on a phone: eight long names, and the note on a variant's twist."""

import ohhell_explorer as oh
from ohhell_explorer.drawing.document import document
from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.widgets import ScoreSheet, WhatIf
from tests.browser.checks import PAST_THE_EFFECT, assert_fits
from tests.browser.harness import PHONE, answered, settled
from tests.pages.driver import Tab

NAMES = [
    "Grandma",
    "Grandpa",
    "Margaret",
    "Marguerite",
    "Christina",
    "Christine",
    "Gareth",
    "Garret",
]
CUT = """(names) => names.filter((name) => {
    const whole = name.querySelector('.fitted-name > span');
    return whole ? whole.getBoundingClientRect().top > name.getBoundingClientRect().bottom - 2
        : name.scrollWidth > name.clientWidth;
}).map((name) => name.textContent)"""


def test_eight_names_are_written_out(new_page):
    rules = oh.Rules(max_players=8, fewer_if_short=True)
    hand = oh.Hand.deal(NAMES, 3, seed=1, rules=rules).move(*[0] * 8)
    sheet = Tab(ScoreSheet(Sheet.start(NAMES, rules=rules)))
    page = new_page(PHONE)
    for tab, places in ((Tab(WhatIf(hand)), [".name-plate", ".move"]), (sheet, [".sheet-grid"])):
        page.set_content(document("Names", tab.page.css, el(".oh", Html(tab.html))))
        assert_fits(page)
        for place in places:
            names = page.locator(f"{place} bdi")
            assert sorted(names.all_text_contents()) == sorted(NAMES)
            assert names.evaluate_all(CUT) == []


def test_a_variants_measured_effect_is_on_the_first_screen(visit):
    page = visit("variants/named-variants.ipynb", PHONE)
    with answered(page):
        page.get_by_label("Variant", exact=True).select_option(label="Kachuful")
    settled(page)
    last = page.locator(".measured .finding").last.bounding_box()
    assert last["y"] + last["height"] <= PHONE["height"]


def test_each_variants_note_is_on_the_screen_and_covers_nothing(visit):
    page = visit("variants/named-variants.ipynb", PHONE)
    for index in range(len(PRESETS)):
        with answered(page):
            page.get_by_label("Variant", exact=True).select_option(index=index)
        settled(page)
        page.evaluate(PAST_THE_EFFECT)
        text, note = (page.locator(f".narration {p}").first.bounding_box() for p in ("p", ".aside"))
        assert text["y"] + text["height"] <= note["y"] <= PHONE["height"] - note["height"]
