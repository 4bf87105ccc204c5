"""`ohhell --notebooks DIR`, served to a class."""

import html
import json
import re
from urllib.parse import quote, urljoin

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from ohhell_explorer.app.cli import main
from tests.app.launch import ohhell
from tests.app.lectures import LECTURE, lectures, write
from tests.app.visitor import Reply, Tab, Visitor
from tests.browser.harness import wait_until

OWN = "voila/render/own/"
SAVED = {"saved": True}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("teacher")
    folder = lectures(home)
    for file in ("outside.ipynb", "lectures/.hidden.ipynb", "lectures/.drafts/exam.ipynb"):
        write(home / file, new_markdown_cell("# Secret"))
    (folder / "linked.ipynb").symlink_to(home / "outside.ipynb")
    (folder / "unhidden.ipynb").symlink_to(folder / ".hidden.ipynb")
    (folder / "up").symlink_to(home)
    (folder / "damaged.ipynb").write_text("{")
    result = new_output("display_data", {"text/plain": "As saved"})
    write(folder / "week 10/saved.ipynb", new_code_cell("1", outputs=[result]), ohhell=SAVED)
    return folder


@pytest.fixture(scope="module")
def server(folder):
    options = "--class", "--ip", "127.0.0.1", "--base-url", "/maths/"
    with ohhell("--notebooks", str(folder), *options) as server:
        yield server


@pytest.fixture(scope="module")
def visitor(server):
    visitor = Visitor(server.url)
    visitor.ask(f"{OWN}week%2010/saved.ipynb?{server.url.partition('?')[2]}")
    return visitor


def listed(visitor):
    home = visitor.open("")
    home.leave()
    found = re.findall(r'<a href="(own/.*?)"><b>(.*?)</b>', home.page.text)
    return {html.unescape(title): urljoin(home.page.url, address) for address, title in found}


def state_of(tab, widget):
    tab.widget, tab.state = widget, {}
    tab.wait_for(tab.send("comm_msg", comm_id=widget, data={"method": "request_state"}))
    return tab.state


def test_the_home_page_lists_them_by_title_and_follows_the_folder(folder, visitor):
    pages = listed(visitor)
    assert list(pages) == ["damaged", "index", "The odds of Q&A <3", "saved"]
    assert pages["The odds of Q&A <3"] == visitor.base + OWN + quote(LECTURE)
    write(folder / "index.ipynb", new_markdown_cell("Edited\n===\nNo `$such$` TeX"), ohhell=SAVED)
    write(folder / "play.ipynb", new_markdown_cell("```\n# Code\n```\n## Added"), ohhell=SAVED)
    pages = listed(visitor)
    assert "no-mathjax" in visitor.ask(pages["Edited"]).text
    assert "<title>Added</title>" in visitor.ask(pages["Added"]).text


@pytest.mark.slow
def test_a_lecture_runs_beside_its_data_and_keeps_its_source_and_errors_back(server, visitor):
    tab = visitor.open(OWN + quote(LECTURE))
    page = tab.page.text
    assert "Wilhelmina" in page
    assert 'href="../../play.ipynb"' in page
    assert page.count('src="data:image/svg+xml;base64,') == 2  # and not the one from outside
    assert page.count("did not work") == 1
    assert "ZeroDivisionError" in server.output

    tab.widget = re.findall(r'"model_id": "(.*?)"', page)[-1]
    tab.connect().do("arrive", tab.page.url, {}, "", "../../")
    assert 'href="../../play.ipynb#' in tab.state["screen"]["html"]
    tab.send("execute_request", code="open('ran', 'w')")
    controls = re.findall(r'"model_id": "(.*?)"', page)[0]
    output = state_of(tab, controls)["children"][-1].removeprefix("IPY_MODEL_")
    assert "2 in hand" in json.dumps(state_of(tab, output))
    heard = json.dumps(tab.heard)
    assert not re.findall("SOURCE|ZeroDivision|execute_reply", page + heard)
    tab.leave()


def test_many_interacts_do_not_stall_the_page(folder, visitor):
    cells = ["import ipywidgets", *["ipywidgets.interact(lambda n: n, n=(1, 3));"] * 40, "6 * 7007"]
    write(folder / "many.ipynb", *map(new_code_cell, cells))
    tab = visitor.open(f"{OWN}many.ipynb")
    (folder / "many.ipynb").unlink()
    tab.leave()
    assert "42042" in tab.page.text


def test_listening_while_the_cells_run_does_not_reveal_them(folder, server, visitor):
    wait = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)"
    write(folder / "week 2/slow.ipynb", new_code_cell(wait), new_code_cell("6 * 7007  # SOURCE"))
    with visitor.stream(f"{OWN}week%202/slow.ipynb") as lines:
        start = next(line for line in lines if b'"kernelId"' in line) + b'"model_id": ""'
        tab = Tab(visitor, Reply("", 200, lines.headers, start)).listen()
        (folder / "week 2/go").touch()
        assert b"42042" in lines.read()
    while "42042" not in json.dumps(tab.hear()):
        pass
    assert "SOURCE" not in json.dumps(tab.heard)
    tab.leave()
    (folder / "week 2/slow.ipynb").unlink()


@pytest.mark.parametrize(
    "address",
    [
        *(OWN + name for name in ("", "dot.svg", "week%202/bids.csv", "week%202", "%00.ipynb")),
        *(OWN + name for name in (".hidden.ipynb", ".drafts/exam.ipynb", "unhidden.ipynb")),
        *(OWN + name for name in ("linked.ipynb", "up/outside.ipynb", "../outside.ipynb")),
        OWN + "%2e%2e%2foutside.ipynb",
        *(f"{route}/own/index.ipynb" for route in ("voila/files", "files", "api/contents")),
    ],
)
def test_no_other_file_can_be_read(visitor, address):
    assert visitor.ask(address).status == 404


def test_a_saved_notebook_needs_the_token_but_no_kernel(server, visitor):
    wait_until(lambda: not server.kernels())
    assert Visitor(server.url).ask(f"{OWN}week%2010/saved.ipynb").status == 403
    assert "As saved" in visitor.ask(f"{OWN}week%2010/saved.ipynb").text
    assert not server.kernels()


def test_a_damaged_notebook_is_named_to_the_teacher_alone(server, visitor):
    reply = visitor.ask(f"{OWN}damaged.ipynb")
    assert (reply.status, "damaged" in reply.text) == (500, False)
    assert "damaged.ipynb cannot be read as a notebook" in server.output


@pytest.mark.parametrize(
    ("name", "fault"), [("gone", "does not exist"), ("a.txt", "not a folder"), ("", "no notebooks")]
)
def test_a_folder_with_nothing_to_serve_is_refused(tmp_path, capsys, name, fault):
    (tmp_path / "a.txt").touch()
    assert main(["--notebooks", str(tmp_path / name)]) == 1
    assert fault in capsys.readouterr().err
