"""A seeded walk over a page's controls, and the text that it meets."""

import json
import random
import re
from collections import Counter
from functools import partial
from pathlib import Path

from bs4 import BeautifulSoup

import ohhell_explorer as oh
from ohhell_explorer import widgets
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.widgets.course import Homework, Marks
from ohhell_explorer.widgets.real_hand import RealHand
from ohhell_explorer.widgets.season import SeasonStandings
from tests.pages.homework.puzzles import DUCK, LEAD
from tests.playing import played_out

_LESSONS = ("tricks", "trumps", "bidding", "scoring", "making-your-bid", "whist-22")
_ARGUMENTS = {"Walkthrough": [hand_five()], "CardTable": [hand_five().at(0)]}
_WHIST_22 = oh.Rules.preset("whist-22")
# Both kinds of joker, one of them turned up, and bids made together.
_WIDE = oh.Rules(high_jokers=4, low_jokers=4, bidding="together", schedule=[3, 2], must_beat=True)
_DEAL = oh.Hand.from_cards(
    {"You": "HI HI 2C", "West": "LO AS 3C", "East": "LO KS HI"}, turn_up="LO", rules=_WIDE
)
PAGES = {
    **{
        name: partial(getattr(widgets, name), *_ARGUMENTS.get(name, []))
        for name in widgets.__all__
        if name != "Lesson"
    },
    **{f"Lesson-{name}": partial(widgets.Lesson, name) for name in _LESSONS},
    **{page.__name__: page for page in (Homework, Marks, RealHand, SeasonStandings)},
    "Puzzles-set": partial(widgets.Puzzles, [DUCK, LEAD]),
    "Play-whist": partial(widgets.Play, rules=_WHIST_22),
    "Play-jokers": partial(widgets.Play, rules=_WIDE),
    "WhatIf-jokers": partial(widgets.WhatIf, _DEAL),
    "Walkthrough-jokers": partial(widgets.Walkthrough, played_out(_DEAL)),
}
# What the walk types, where a field is empty or reports its edits.
TYPED = ("Zoe", "AH KS 4C", "2", "1 0", "")
_SHEETS = sorted(Path(__file__).parents[1].glob("sheets/samples/*.csv"))
_CONTROLS = (
    "[data-do], [data-then], option[value^='['], [data-submit], [data-change], [data-upload]"
)
_SPOKEN = ("aria-label", "aria-description", "data-tip", "data-short", "placeholder", "title")
_CHART_TEXT = {"text", "name", "hovertemplate", "hovertext", "ticktext", "x", "y", "customdata"}


def walk(tab, steps, seed):
    """Yield after each step. The least used action is the likeliest, so the walk goes far."""
    chance, used = random.Random(seed), Counter()
    yield tab
    for _ in range(steps):
        choices = {}
        for control in tab.find(_CONTROLS):
            choices.setdefault(json.loads(_reported(control))[0], []).append(control)
        if not choices:
            return
        weights = [_weight(controls[0], used[name]) for name, controls in choices.items()]
        name = chance.choices(list(choices), weights)[0]
        used[name] += 1
        yield _use(tab, chance.choice(choices[name]), chance)


def _weight(control, times):
    """What carries a game or a lesson on stays likely, however often it has been done."""
    goes_on = {"data-then", "data-once"} & control.attrs.keys() or "primary" in control.get(
        "class", ()
    )
    return 2 if goes_on else 1 / (1 + times) ** 2


def _reported(control):
    names = ("data-do", "data-then", "data-submit", "data-change", "data-upload", "value")
    return next(control[name] for name in names if control.has_attr(name))


def _use(tab, control, chance):
    action = json.loads(_reported(control))
    if control.has_attr("data-upload"):
        file = chance.choice(_SHEETS)
        name = ["7.csv"] if control.has_attr("multiple") else "7.csv"
        return tab.do(*action, name, buffers=[file.read_bytes()])
    if control.has_attr("data-change"):
        return tab.do(*action, chance.choice(TYPED))
    if control.has_attr("data-submit"):
        fields = control.select("[name]")
        return tab.do(*action, {f["name"]: f.get("value") or chance.choice(TYPED) for f in fields})
    return tab.do(*action)


def texts(html):
    """Everything that is shown or spoken, a line at a time. What is in a field is the user's."""
    html = re.sub(r"<path [^>]*/>|<(style|script|textarea)\b.*?</\1>", "", html, flags=re.S)
    page = BeautifulSoup(html, "html.parser")
    found = [node[name] for node in page.find_all() for name in _SPOKEN if node.has_attr(name)]
    for chart in page.select("[data-figure]"):
        found += _chart_text(json.loads(chart["data-figure"]))
    return {" ".join(text.split()) for text in (*found, *page.stripped_strings)} - {""}


def _chart_text(part, is_text=False):
    if isinstance(part, dict):
        return [t for key, each in part.items() for t in _chart_text(each, key in _CHART_TEXT)]
    if isinstance(part, list):
        return [text for each in part for text in _chart_text(each, is_text)]
    is_text = is_text and isinstance(part, str)
    return [re.sub(r"<[^>]*>|%\{[^}]*\}|&#?\w+;", " ", part)] if is_text else []


def documents(tab):
    """The screen, and any printout or page that the last steps made."""
    sent, tab.sent[:] = tab.sent[:], []
    printed = [message["html"] for message, _ in sent if "html" in message]
    saved = [files[0].decode() for message, files in sent if "html" in message.get("type", "")]
    return [tab.html, *printed, *saved]
