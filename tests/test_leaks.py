import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[1]
TESTS = """
import gc, socket, pytest
gc.disable()

def in_a_cycle(thing):
    cycle = [thing]
    cycle.append(cycle)
    return cycle

@pytest.fixture
def careless():
    return in_a_cycle(socket.socket())

@pytest.fixture(scope="module")
def shared():
    with socket.socket() as kept:
        yield kept

def test_dropped(): socket.socket()
def test_socket_in_a_cycle(): in_a_cycle(socket.socket())
def test_file_in_a_cycle(): in_a_cycle(open(__file__))
def test_fixture(careless): pass
def test_shared(shared): pass
def test_closed(): socket.socket().close()
def test_bystander(): gc.collect()
"""


def test_a_leak_fails_the_test_that_made_it_and_no_other(tmp_path):
    (tmp_path / "test_it.py").write_text(TESTS)
    report = tmp_path / "report.xml"
    options = "-c", "pyproject.toml", f"--rootdir={tmp_path}", f"--junitxml={report}"
    subprocess.run([sys.executable, "-m", "pytest", *options, tmp_path], cwd=ROOT, timeout=120)
    cases = ElementTree.parse(report).iter("testcase")
    blamed = {case.get("name"): "unclosed" in "".join(case.itertext()) for case in cases}
    assert blamed == {
        "test_dropped": True,
        "test_socket_in_a_cycle": True,
        "test_file_in_a_cycle": True,
        "test_fixture": True,
        "test_shared": False,
        "test_closed": False,
        "test_bystander": False,
    }
