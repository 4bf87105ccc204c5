import pickle
from datetime import date

import numpy as np
import pytest

from ohhell_explorer.drawing.html import el
from ohhell_explorer.engine.cards import Suit
from ohhell_explorer.i18n import (
    Message,
    lazy,
    listed,
    listed_players,
    ngettext,
    ngettext_for,
    number,
    percent,
    sentences,
    short_date,
    tr,
    tr_for,
)


def test_a_blank_is_filled_once_and_stays_text():
    assert tr("{Name} and {card}.", name="{card} [trick]", card="A♠") == "{card} [trick] and A♠."
    assert tr("{Card} wins.", card="the Fool") == "The Fool wins."


def test_plurals_and_the_player_who_is_spoken_to():
    tricks = [ngettext("{count} trick", "{count} tricks", n) for n in (0, 1, -1, 1.5, 1200)]
    assert tricks == ["0 tricks", "1 trick", "−1 trick", "1.5 tricks", "1,200 tricks"]
    leads = [tr_for(name, "You lead.", "{name} leads.") for name in ("You", "me", "West")]
    assert leads == ["You lead.", "You lead.", "West leads."]
    forms = ("You have a life.", "You have {count} lives."), ("{name}: 1", "{name}: {count}")
    assert ngettext_for("I", *forms, 3) == "You have 3 lives."


def test_each_suit_has_its_own_sentence():
    assert tr("{Spades} beat any {spade}.", suit=Suit.HEARTS) == "Hearts beat any heart."


def test_numbers_percentages_and_lists():
    written = [number(-3), number(np.int64(1500)), number(-0.04, 1), number(2, 1, sign=True)]
    assert written == ["−3", "1,500", "0.0", "+2.0"]
    assert (percent(0.254), percent(0.254, 1)) == ("25%", "25.4%")
    assert [listed("ABC"[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert (listed([1, -2], "or"), listed("AB", "commas")) == ("1 or −2", "A, B")
    assert listed_players(["Ada", "Me"]) == "Ada and you"
    assert short_date(date(2026, 1, 3)) == "3 Jan 2026"


def test_glossary_words_and_links_survive_being_put_together():
    link = el("a", "here")
    text = sentences(lazy("West [led|lead]."), None, tr("See {link}, {name}.", link=link, name="<"))
    assert [part.term for part in text.parts if hasattr(part, "term")] == ["lead"]
    assert el("p", text) == "<p>West led. See <a>here</a>, &lt;.</p>"


@pytest.mark.parametrize(
    "text", [lazy("A [trick] for {name}.", name="Ada"), tr("A [trick] for Ada.")]
)
def test_text_can_go_to_another_process(text):
    copy = pickle.loads(pickle.dumps(text))
    assert copy == "A trick for Ada."
    assert isinstance(copy, Message) == isinstance(text, Message)
    assert str(copy).parts[1].term == "trick"
