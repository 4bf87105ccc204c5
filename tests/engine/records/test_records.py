"""Records and share codes. The files in records/ are released formats: never regenerate them."""

import json
import random
from pathlib import Path

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.envelope import VERSION, new_record
from ohhell_explorer.engine.records.games import from_record, to_record
from ohhell_explorer.teaching.examples import hand_five, whist_22_example

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    item = oh.loads((SAMPLES / f"v1-{name}.json").read_bytes())
    assert from_record(from_code((SAMPLES / f"v1-{name}.code").read_text())) == item
    return item


def test_version_1_hands_and_rules_open():
    assert sample("hand-finished") == hand_five()
    assert sample("hand-unfinished") == whist_22_example().at(23)
    scoring = oh.Scoring(zero_bid=5, penalty=2)
    assert sample("rules") == oh.Rules(hook=False, schedule=[3, 2, 1], trump="H", scoring=scoring)


def test_a_version_1_finished_game_opens():
    game = sample("game-finished")
    assert game.totals == {"You": 5, "West": 1, "North": 2, "East": 0}
    assert game.winners == ("You", "North")


def test_a_version_1_unfinished_game_resumes_with_the_same_deals():
    game = sample("game-unfinished")
    assert (game.totals, game.hand.to_act) == ({"Zoë": 0, "李": 11, "<b>": 0}, "Zoë")
    while game.hand.number < 3:
        game = game.move(game.hand.legal_moves[0])
    assert (" ".join(game.hand.dealt[0]), game.hand.turn_up) == ("TS 3S TH TC 8C", "JH")


def test_a_record_holds_its_cards_whatever_its_seed():
    game = sample("game-unfinished")
    assert from_record(to_record(game) | {"seed": 99}).hands == game.hands


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_opens(encoding):
    text = json.dumps(to_record(hand_five()), indent=2).replace("\n", "\r\n")
    assert oh.loads(text.encode(encoding)) == hand_five()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (f'"version": {new_record("hand")["version"]}', f'"version": {VERSION + 1}', "newer"),
        ('"ohhell"', '"chess"', "not one of this app’s records"),
        ('"hook": true, ', "", "“hook” is missing"),
        ('"hook": true', '"hook": true, "hook": false', "twice"),
        ('"hook": true', '"hook": true, "jokers": 2', "no option “jokers”"),
        ("[2, 0, 0, 2]", "[2, 0, 0, 1]", "hand 5. East is the dealer"),
        ("AH QH 7H", "AH 9D 7H", "must follow hearts"),
        ('"5H AS 3D"', '"5H AS AH"', "dealt twice"),
        (', "5H AS 3D"', "", "4 players, 3 holdings"),
        ('JD"}', "", "cut off"),
        ('"number": 5', '"number": ' + "9" * 5000, "damaged"),
        ('"number": 5', '"number": ' + "[" * 10_000, "nested too deeply"),
        ('"number": 5', '"number": 5' + " " * 500_000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_record_is_refused_with_the_cause(old, new, cause):
    text = oh.dumps(hand_five())
    assert old in text
    with pytest.raises(oh.OhHellError, match=cause):
        oh.loads(text.replace(old, new))


@pytest.mark.parametrize("kept", [[], [0], [1], [1, 0], [0, 1, 1]])
def test_a_game_with_hands_missing_or_out_of_order_is_refused(kept):
    record = to_record(sample("game-finished"))
    with pytest.raises(oh.OhHellError, match="damaged: hand"):
        from_record(record | {"hands": [record["hands"][place] for place in kept]})


def test_any_damage_gives_our_own_error_or_a_record_that_round_trips():
    chance = random.Random(1)
    junk = [None, True, -1, 2.5, 10**30, "", "AH", [], [[]], {}, {"a": 1}, [None] * 4]
    refused = 0
    for _ in range(800):
        record = node = json.loads(chance.choice(sorted(SAMPLES.glob("*.json"))).read_bytes())
        while True:
            key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key]) or chance.random() < 0.2:
                break
            node = node[key]
        node[key] = chance.choice(junk)
        try:
            item = oh.loads(json.dumps(record))
        except oh.OhHellError:
            refused += 1
        else:
            assert oh.loads(oh.dumps(item)) == item
    assert refused > 600


@pytest.mark.parametrize(
    "carrier",
    ["{}", " {}\n", "http://x:1/voila/render/play.ipynb#{}", "Try “{}”, it’s fun", "a%23{} now"],
)
def test_a_code_is_found_in_a_link_or_a_message(carrier):
    record = to_record(hand_five())
    code = to_code(record)
    assert from_code(carrier.format(code)) == record
    assert from_code(carrier.format(f"{code[:70]}\r\n{code[70:]}")) == record


def test_a_cut_off_mistyped_or_oversized_code_is_refused():
    code = to_code(to_record(hand_five()))
    for length in range(4, len(code) - 3):
        with pytest.raises(oh.OhHellError, match="cut off"):
            from_code(code[:length])
    for text, cause in [
        (code[:40] + code[40:].swapcase(), "mistyped"),
        (code.replace("OH1", "OH2"), "newer"),
        ("hello", "no code"),
        (code * 1000, "too long"),
        (to_code(new_record("hand", padding="x" * 5_000_000)), "too large"),
    ]:
        with pytest.raises(oh.OhHellError, match=cause):
            from_code(text)
