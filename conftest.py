"""Which tests are slow, and how nbval sees the notebooks."""

import pytest
from nbval.plugin import IPyNbCell

from tools.outputs import START, SVG, charts

QUICK_STUDY = "notebooks/explore/your-own-deal.ipynb"


def pytest_addoption(parser):
    parser.addoption(
        "--slow",
        action="store_const",
        dest="markexpr",
        const="slow",
        help="run the tests marked slow, and no others (-m '' runs both kinds)",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A page in a browser takes seconds to open, and a study plays thousands of games."""
    for item in items:
        costly = item.nodeid.startswith(("tests/browser/", "notebooks/explore/"))
        if costly and not (item.get_closest_marker("quick") or item.nodeid.startswith(QUICK_STUDY)):
            item.add_marker("slow")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    """Run the notebooks as `python -m tools.notebooks` does when it saves them."""
    if isinstance(item, IPyNbCell):
        if item.cell_num == 0:
            kernel = item.parent.kernel
            kernel.await_reply(kernel.execute_cell_input(START), timeout=60)
        # The kernel draws no chart. Its words hold a fingerprint of the figure, and are checked.
        for chart in charts([item.cell]):
            del chart.data[SVG]
