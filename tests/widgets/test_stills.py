from xml.etree import ElementTree

import pytest

from ohhell_explorer import widgets
from ohhell_explorer.teaching.examples import hand_five
from tests.widgets.test_traits import make

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize("name", widgets.__all__)
def test_a_widget_leaves_a_picture_except_in_voila(name, monkeypatch):
    widget = make(name)
    bundle, _ = widget._repr_mimebundle_()
    assert WIDGET in bundle
    assert ElementTree.fromstring(bundle["image/svg+xml"]).tag.endswith("svg")
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    assert widget._repr_mimebundle_()[0].keys() == {WIDGET, "text/plain"}


def test_the_picture_hides_what_the_widget_hides():
    def picture(seat):
        return widgets.CardTable(hand_five().at(0), seat)._repr_mimebundle_()[0]["image/svg+xml"]

    assert "Q♥" in picture(None)
    assert "K♠" in picture("You") and "Q♥" not in picture("You")
