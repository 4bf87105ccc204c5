import random

import pytest

from ohhell_explorer.drawing.charts.figures import running_totals_figure
from ohhell_explorer.drawing.names import name_tag, short_names

ALIKE = ["Christopher", "Christina", "Christine", "Christian", "Chris", "Josephine"]


def test_a_name_keeps_the_part_that_tells_it_apart():
    assert short_names(ALIKE, 6) == ["C…pher", "C…tina", "C…tine", "C…tian", "Chris", "Josep…"]
    assert short_names(["Mary Ann Smith", "Mary Lou Smith"], 6) == ["M…y A…", "M…y L…"]
    assert short_names(ALIKE, 12) == ALIKE


@pytest.mark.parametrize("letters", [5, 10])
def test_short_names_fit_and_differ(letters):
    draw = random.Random(1)
    for _ in range(200):
        names = {"".join(draw.choices("aaaaaab…1", k=draw.randint(1, 15))) for _ in range(10)}
        shorts = short_names(sorted(names), letters)
        assert len(set(shorts)) == len(names)
        assert max(map(len, shorts)) <= letters


def test_a_race_has_short_distinct_names_and_only_ticks_for_hands_played():
    plot = running_totals_figure(["Christopher Lee", "Christopher Day", "Cy"], [[0, 0, 0]] * 13)
    assert [line["name"] for line in plot["data"]] == ["Chr…er Lee", "Chr…er Day", "Cy"]
    assert plot["layout"]["xaxis"]["tickvals"] == [0, 2, 4, 6, 8, 10, 12]


def test_a_tag_has_the_whole_name_and_a_short_form_only_if_cutting_would_confuse():
    assert name_tag("Josephine", ALIKE) == "<bdi>Josephine</bdi>"
    assert 'data-short="C…ina"><span>Christina<' in name_tag("Christina", ALIKE)
