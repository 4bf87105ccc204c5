import os

import pytest


def lacking(program):
    """Skip the test, or fail it in CI, where run.py should have installed everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {program} was found")
