import pytest

from tests.app.visitor import WEBSOCKETS


@pytest.fixture(scope="module", autouse=True)
def close_websockets():
    with WEBSOCKETS:
        yield
