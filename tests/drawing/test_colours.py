import math

import numpy as np
import pytest

from ohhell_explorer.drawing.charts.figures import SCHEME_COLOURS
from ohhell_explorer.drawing.charts.scheme_figures import OWN_COLOURS

TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
FAR = 0.12  # in Oklab, where 0.02 is just noticeable


def oklab(colour):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    light = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return TO_OKLAB @ np.cbrt(TO_CONES @ light)


@pytest.mark.parametrize("place", range(len(OWN_COLOURS)))
def test_an_own_schemes_colour_is_far_from_every_other(place):
    own, others = oklab(OWN_COLOURS[place]), [*SCHEME_COLOURS.values(), *OWN_COLOURS[:place]]
    assert [other for other in others if math.dist(own, oklab(other)) < FAR] == []
