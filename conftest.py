"""Let nbval see the notebooks as `python -m tools.notebooks` saves them."""

import pytest
from nbval.plugin import IPyNbCell

from tools.outputs import START, SVG, charts


def pytest_addoption(parser):
    parser.addoption(
        "--slow",
        action="store_const",
        dest="markexpr",
        const="slow",
        help="run the tests marked slow, and no others (-m '' runs both kinds)",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    if isinstance(item, IPyNbCell):
        if item.cell_num == 0:
            kernel = item.parent.kernel
            kernel.await_reply(kernel.execute_cell_input(START), timeout=60)
        # The kernel draws no chart. Its words hold a fingerprint of the figure, and are checked.
        for chart in charts([item.cell]):
            del chart.data[SVG]
