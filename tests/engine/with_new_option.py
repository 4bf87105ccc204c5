"""Run by test_options.py against a copy of the package that has gained the option `blind`."""

import json
from pathlib import Path

import pytest

import ohhell_explorer as oh
from ohhell_explorer.drawing.rules_form import rules_form
from ohhell_explorer.engine.records.codes import from_code
from ohhell_explorer.engine.records.envelope import VERSION, upgraded
from ohhell_explorer.engine.records.games import from_record, read_rules, to_record
from ohhell_explorer.teaching.rules.editing import changed
from ohhell_explorer.teaching.rules.saved import SavedRules

TESTS = Path(__file__).parent.parent


def sample(name):
    return next(TESTS.rglob(name)).read_text(encoding="utf-8")


for name in "rules", "hand-finished", "hand-unfinished", "game-finished", "game-unfinished":
    item = oh.loads(sample(f"v1-{name}.json"))
    assert from_record(from_code(sample(f"v1-{name}.code"))) == item == oh.loads(oh.dumps(item))
    assert getattr(item, "rules", item).blind is False

sheet = oh.read_sheet(TESTS / "released/score-sheet.csv")
assert sheet.live and sheet.rules.blind is False

# Pages keep rules deep in their state, under other names, and in records of their own.
play = upgraded(json.loads(sample("play-v1.json")))
assert read_rules(play["setup"]["rules"]).blind is False
what_if = upgraded(json.loads(sample("what-if-v1.json")))
assert read_rules(what_if["study"]["rules"]).blind is False
old = json.loads(sample("v1-rules.json"))
variants = {"format": "ohhell", "version": 1, "kind": "named-variants", "beside": old["rules"]}
assert read_rules(upgraded(variants)["beside"]) == from_record(old)

wild = changed(oh.Rules(), "blind", True)
assert repr(wild) == "Rules(blind=True)"
assert to_record(wild)["version"] == VERSION and from_record(to_record(wild)) == wild
assert to_record(from_record(old))["rules"].items() > old["rules"].items()
damaged = to_record(wild)
del damaged["rules"]["target"]
with pytest.raises(oh.OhHellError, match="“target” is missing"):
    from_record(damaged)
with pytest.raises(oh.OhHellError, match="must be True or False"):
    oh.Rules(blind=2)
with pytest.raises(oh.OhHellError, match="no suits"):
    oh.Rules.preset("whist-22").replace(blind=True)

tarot = changed(wild, "deck", "tarot")
assert tarot.blind is False
assert "Bid blind" in str(rules_form(wild, SavedRules(), "set"))
assert "Bid blind" not in str(rules_form(tarot, SavedRules(), "set"))
