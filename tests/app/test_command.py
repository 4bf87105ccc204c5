import json

import pytest

from ohhell_explorer.app.cli import main
from ohhell_explorer.app.notebooks import copy_notebooks, notebooks_folder
from tests.app.visitor import Visitor
from tests.browser.harness import OHHELL, running, wait_until


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--port 70000", "from 0 to 65535"),
        ("--base-url /a/../b", "a base URL is a path"),
        ("--base-url http://a/b", "a base URL is a path"),
        ("--class --ip school", "four numbers"),
        ("--class --seats 0", "from 1 to 200"),
        ("--ip 127.0.0.1", "go with --class"),
        ("--class lab", "must not be able to run code"),
    ],
)
def test_a_bad_argument_is_explained(capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert message in capsys.readouterr().err


def test_lab_refuses_a_folder_that_is_a_file(tmp_path, capsys):
    (tmp_path / "mine").write_text("kept")
    assert main(["lab", str(tmp_path / "mine")]) == 1
    assert "mine" in capsys.readouterr().err
    assert (tmp_path / "mine").read_text() == "kept"


@pytest.mark.slow
def test_lab_adds_what_is_missing_and_keeps_edits(tmp_path):
    folder = tmp_path / "my notebooks"
    assert copy_notebooks(folder) == len(list(folder.rglob("*.ipynb"))) > 1
    home, lesson = folder / "index.ipynb", "tutorial/05-hand-five.ipynb"
    edited = home.read_bytes().replace(b"Oh Hell", b"My own")
    assert edited != home.read_bytes()
    home.write_bytes(edited)
    (folder / lesson).unlink()

    with running(*OHHELL, "lab", str(folder), "--no-browser", "--port", "0") as lab:
        assert "1 added" in lab.output
        wait_until(lambda: list(lab.log.parent.glob("jpserver-*-open.html")))
        details = json.loads(next(lab.log.parent.glob("jpserver-*.json")).read_text())
        visitor = Visitor(f"http://127.0.0.1:{details['port']}/")
        assert "My own" in visitor.ask(f"api/contents/index.ipynb?token={details['token']}").text
    assert home.read_bytes() == edited
    assert (folder / lesson).read_bytes() == (notebooks_folder() / lesson).read_bytes()
