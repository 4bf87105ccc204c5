import pytest

from ohhell_explorer.pages.base.messages import MalformedReportError, read_report
from ohhell_explorer.widgets import HouseRules
from tests.pages.driver import Tab

CHANGE = ["change", "hook", False]
MALFORMED = [
    None,
    [CHANGE],
    {},
    {"action": []},
    {"action": "change"},
    {"action": [CHANGE]},
    {"action": CHANGE, "id": {}},
    {"action": CHANGE, "turn": "1"},
    {"action": CHANGE, "once": "no"},
    {"action": CHANGE, "has_room": None},
    {"action": CHANGE, "stored": ["own"]},
    {"action": CHANGE, "stored": {"house-rules": 7}},
]


def test_a_report_loses_only_its_hosts_keys():
    report = {"action": CHANGE, "id": 3, "turn": ["tricks", 2], "stored": {"own": None}}
    assert read_report(report | {"view": "a", "buffers": []}) == report


@pytest.mark.parametrize("message", MALFORMED, ids=str)
def test_a_malformed_report_changes_nothing_and_the_page_goes_on(message):
    tab = Tab(HouseRules())
    before = tab.html, dict(tab.storage), dict(tab.page.saving.texts)
    with pytest.raises(MalformedReportError):
        tab.widget._receive(None, message, [])
    assert (tab.html, tab.storage, tab.page.saving.texts) == before
    assert not tab.do(*CHANGE).widget.rules.hook
