"""A pytest plugin: a socket or file that is dropped unclosed fails the test that opened it.

Python warns of one when it is freed, and pyproject.toml makes that an error. If it is in a cycle,
that would be during some later test, whenever the garbage collector next ran.
"""

import gc
import os
import warnings

import psutil
import pytest

_OPEN_BEFORE = pytest.StashKey[int]()


def _open_files():
    process = psutil.Process()
    return process.num_handles() if os.name == "nt" else process.num_fds()


def pytest_collection_finish():
    gc.collect()
    gc.freeze()  # so that later collections need not look through every imported module


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    item.stash[_OPEN_BEFORE] = _open_files()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    yield
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ResourceWarning)
        getattr(item, "funcargs", {}).clear()  # pytest would keep the fixtures a little longer
        ends_module = nextitem is None or nextitem.path != item.path
        if ends_module or _open_files() != item.stash.get(_OPEN_BEFORE, None):
            gc.collect()  # too slow to do after every test
    if leaks := [str(one.message) for one in caught if one.category is ResourceWarning]:
        pytest.fail("\n".join(leaks), pytrace=False)
