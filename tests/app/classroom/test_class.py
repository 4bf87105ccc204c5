"""`ohhell --class`: what a visitor can and cannot do."""

import json
import re

import nbformat
import pytest
import websocket

from ohhell_explorer.app.classroom.visitor_limit import TABS_EACH
from tests.app.launch import ohhell
from tests.app.visitor import Visitor
from tests.browser.harness import wait_until

CLASS = ("--class", "--ip", "127.0.0.1")
PAGE = "voila/render/index.ipynb"
FAULTY_PAGE = """
import os
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.widgets.host import PageWidget

class Faulty(Page):
    def draw(self, frame):
        return f"Join at {os.environ['OHHELL_JOIN_URL']}"

    @action
    def fail(self):
        raise RuntimeError("private detail")

PageWidget(Faulty(None))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Notebooks with faults to hide, among files that are not for visitors."""
    root = tmp_path_factory.mktemp("class")
    (root / "notebooks").mkdir()
    cells = [nbformat.v4.new_code_cell(FAULTY_PAGE), nbformat.v4.new_code_cell("{}['private']")]
    for name in ("notebooks/index.ipynb", "notebooks/classroom.ipynb", "outside.ipynb"):
        nbformat.write(nbformat.v4.new_notebook(cells=cells), root / name)
    (root / "notebooks/marks.csv").write_text("private")
    return root


def lesson(folder, *arguments, changes=""):
    ours = folder / "notebooks"
    serve = "from ohhell_explorer.app import notebooks\n"
    serve += "from ohhell_explorer.app.classroom import login, visitor_limit\n"
    serve += "login.WRONG_WAIT = 0\n"
    serve += f"notebooks.notebooks_folder = lambda: __import__('pathlib').Path({str(ours)!r})\n"
    serve += f"from ohhell_explorer.app.voila import server; {changes}"
    return ohhell(*CLASS, *arguments, changes=serve)


@pytest.fixture(scope="module")
def server(folder):
    with lesson(folder, "--base-url", "/room/4/") as server:
        yield server


@pytest.fixture(scope="module")
def tab(server):
    return Visitor(server.url).open(home_of(server)).connect()


def token_of(server):
    return server.url.partition("?token=")[2]


def home_of(server):
    return f"{PAGE}?token={token_of(server)}"


def test_the_join_link_is_short_and_kernels_know_it(server, tab):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/room/4/\?token=[a-z2-9]{8}", server.url)
    assert f"Join at {server.url}" in tab.state["screen"]["html"]
    assert "Reached for" not in server.output


@pytest.mark.parametrize("query", ["", "?token=", "?token=bcdfghjk", "?token=%C3%A9"])
def test_nothing_opens_without_the_token(server, tab, query):
    stranger = Visitor(server.url)
    for address in (
        "",
        PAGE,
        "room/",
        "room/line/phone",
        f"api/kernels/{tab.kernel}",
        "voila/render/nothing.ipynb",
    ):
        reply = stranger.ask(address + query)
        assert reply.status == 403
        assert "You need the join link" in reply.text
        assert token_of(server) not in reply.text
    assert stranger.ask(f"voila/api/shutdown/{tab.kernel}{query}", "POST").status == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        tab.connect(cookie=stranger.cookie)


def test_the_token_works_on_any_page_however_a_phone_types_it(server):
    address = f"{server.url.partition('?')[0]}voila/render/classroom.ipynb?title=pshaw&token="
    tab = Visitor(server.url).open(f"{address}{token_of(server).upper()}+")
    assert tab.page.url.startswith(address)
    assert tab.leave() == 204


def test_a_classmate_cannot_touch_another_visitors_kernel(server, tab):
    classmate = Visitor(server.url)
    assert classmate.ask(f"api/kernels/{tab.kernel}?token={token_of(server)}").status == 404
    assert classmate.ask(f"voila/api/shutdown/{tab.kernel}", "POST").status in (403, 404)
    classmate.cookies["_xsrf"] = "ab12"  # so that only the owner's check can refuse it
    leave = f"voila/api/shutdown/{tab.kernel}?token={token_of(server)}"
    assert classmate.ask(leave, "POST").status == 404
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        tab.connect(cookie=classmate.cookie)
    assert tab.visitor.ask(f"api/kernels/{tab.kernel}").status == 200


def test_a_visitor_can_run_no_code(tab, folder):
    marker = folder / "ran"
    tab.send("execute_request", code=f"open({str(marker)!r}, 'w')", silent=False)
    tab.do("arrive", "", {}, "")  # a kernel takes its messages in order
    assert not marker.exists()
    for address in ("api/kernels", "api/sessions", "api/terminals"):
        assert tab.visitor.ask(address, "POST").status == 404


@pytest.mark.parametrize(
    "address",
    [
        "voila/render/marks.csv",
        "voila/files/marks.csv",
        "voila/api/contents/marks.csv",
        "api/contents",
        "api/kernels",
        "voila/tree",
        "voila/render/../outside.ipynb",
        "voila/render/%2e%2e%2foutside.ipynb",
        "voila/render/%00.ipynb",
        f"voila/render/{'a' * 300}.ipynb",
        "voila/templates/ohhell/static/../conf.json",
        "voila/templates/ohhell/static/..%5cconf.json",
        "voila/templates/ohhell/static/{folder}/notebooks/marks.csv",
    ],
    ids=lambda address: address[:50],
)
def test_a_visitor_can_read_no_other_file(tab, folder, address):
    reply = tab.visitor.ask(address.format(folder=folder.as_posix()))
    assert reply.status == 404
    assert "There is no such page" in reply.text


def test_tracebacks_go_to_the_teachers_terminal_and_not_to_the_visitor(server, tab):
    tab.do("fail")
    wait_until(lambda: "RuntimeError: private detail" in server.output)
    tab.do("arrive", "", {}, "")
    seen = tab.page.text + json.dumps(tab.heard)
    assert "Sorry, that did not work" in seen
    assert "There was an error" in seen
    assert not re.search("private|Traceback|KeyError", seen)


def test_a_page_that_fails_at_start_tells_the_terminal_why(server, tab):
    assert re.search(r"KeyError\S*: 'private'", server.output)


@pytest.mark.slow
def test_a_full_table_keeps_seats_through_a_reload_and_always_seats_the_teacher(folder):
    with lesson(folder, "--seats", "1") as server:
        seated, late, teacher = (Visitor(server.url) for _ in range(3))
        tab = seated.open(home_of(server))
        full = late.ask(home_of(server))
        assert (full.status, len(server.kernels())) == (503, 1)
        assert "The table is full" in full.text

        assert tab.leave() == 204
        assert late.ask(PAGE).status == 503
        seated.open(PAGE)

        slides = teacher.ask(re.findall(r"http://\S+", server.output)[1])
        assert slides.url.endswith("/classroom.ipynb"), "The token would be on the projector"
        teacher.open(home_of(server))


@pytest.mark.slow
def test_one_visitor_cannot_keep_opening_kernels_and_frees_the_seat_on_leaving(folder):
    with lesson(folder, "--seats", "1", changes="visitor_limit.SEAT_KEPT = 0") as server:
        visitor = Visitor(server.url)
        oldest, *rest = [visitor.open(home_of(server)).connect() for _ in range(TABS_EACH + 1)]
        with pytest.raises(ConnectionError):
            oldest.linger(60)
        wait_until(lambda: len(server.kernels()) == TABS_EACH)
        assert [tab.leave() for tab in rest] == [204] * TABS_EACH
        Visitor(server.url).open(home_of(server))
