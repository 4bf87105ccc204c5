import pytest

from ohhell_explorer import OhHellError
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.widgets import Walkthrough
from tests.pages.driver import Tab


def notes_shown(widget):
    tab, shown = Tab(widget), {}
    while tab.page.model.coming:
        if 'class="aside"' in tab.do("next").html:
            shown[tab.page.model.step.key] = tab.text(".narration .aside")
    return shown


@pytest.mark.filterwarnings("error")
def test_a_card_in_a_key_is_read_as_it_is_anywhere_else():
    notes = {"card:10C": "Ten.", "card:as": "Ace.", "card:A♠": "Again.", "deal": None}
    shown = notes_shown(Walkthrough(hand_five(), notes=notes))
    assert shown == {"card:TC": "Ten.", "card:AS": "Ace. Again."}
    fool = Walkthrough(whist_22_example(), notes=[("card:F22", "Fool.")])
    assert notes_shown(fool)["card:F"] == "Fool."


@pytest.mark.parametrize("key", ["trick:9", "card:2C", "card:ZZ", "compare", 3])
def test_a_key_with_no_step_is_warned_of_and_the_rest_are_shown(key):
    with pytest.warns(UserWarning, match=f"no step “?{key}.* bid:West, .*card:TC") as caught:
        widget = Walkthrough(hand_five(), notes={key: "Lost.", "hook": "Kept."})
    assert caught[0].filename == __file__
    assert notes_shown(widget) == {"hook": "Kept."}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"notes": ["a"]}, "notes as a dict"),
        ({"notes": "deal"}, "notes as a dict"),
        ({"notes": 5}, "notes as a dict"),
        ({"notes": {"deal": 5}}, "“deal” must be text"),
        ({"compare": 5}, "compare as a list"),
        ({"compare": None}, "compare as a list"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(options, cause):
    with pytest.raises(OhHellError, match=cause):
        Walkthrough(hand_five(), **options)
