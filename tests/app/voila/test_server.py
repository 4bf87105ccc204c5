"""`ohhell`, as one person runs it."""

import os
import re
import socket
from urllib.parse import urlsplit

import psutil
import pytest
import websocket

from tests.app.launch import LESSON, ohhell
from tests.app.visitor import Visitor
from tests.browser.harness import wait_until


@pytest.fixture(scope="module")
def server():
    with ohhell("--base-url", "games/oh.hell") as server:
        yield server


@pytest.fixture
def visitor(server):
    return Visitor(server.url)


@pytest.fixture
def tab(server, visitor):
    tab = visitor.open(LESSON).connect()
    yield tab
    tab.leave()
    wait_until(lambda: not server.kernels())


@pytest.mark.parametrize("slash", ["", "/"])
def test_the_base_url_leads_home_with_its_query(server, visitor, slash):
    home = visitor.open(f"{server.url.rstrip('/')}{slash}?title=pshaw")
    assert home.page.url.endswith("/games/oh.hell/voila/render/index.ipynb?title=pshaw")
    assert home.leave() == 204
    wait_until(lambda: not server.kernels())


def test_every_file_that_a_page_names_is_compressed_and_kept(server, visitor, tab):
    origin = server.url.removesuffix("/games/oh.hell/")
    named = re.findall(r'(?:src=|href=|PlotlyUrl": )"(/.+?)"', tab.page.text)
    assert len(named) >= 5
    for path in named:
        packed, plain = (visitor.ask(origin + path, **{"Accept-Encoding": e}) for e in ("gzip", ""))
        assert packed.status == 200
        assert packed.text == plain.sent.decode()
        assert len(packed.sent) < len(plain.sent)
        assert "immutable" in packed.headers["Cache-Control"]
        assert re.search(r"\?v=\w|/\d+\.\d+\.\d+/", path), "An upgrade would serve a stale file"
    assert "jupyterlab-plotly" not in tab.page.text


@pytest.mark.parametrize(
    "address",
    ["nothing", "voila/render/nothing.ipynb", "voila/render/tutorial", "voila/tree", "login"],
)
def test_a_wrong_address_gets_our_own_page_and_no_kernel(server, visitor, address):
    reply = visitor.ask(address)
    assert reply.status == 404
    assert 'href="/games/oh.hell/voila/render/index.ipynb">Go to the home page' in reply.text
    assert not server.kernels()


def test_another_site_cannot_reach_the_app_by_a_name_of_its_own(visitor, tab):
    for address in (LESSON, f"api/kernels/{tab.kernel}", "ohhell/plotly.min.js"):
        reply = visitor.ask(address, Host="elsewhere.example")
        assert reply.status == 403
        assert "Not at this address" in reply.text
    assert visitor.ask(f"api/kernels/{tab.kernel}", Host="localhost:1").status == 200
    for claim in ({"origin": "http://elsewhere.example"}, {"host": "elsewhere.example"}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            tab.connect(**claim)


def test_a_closing_tab_needs_no_beacon_to_end_its_kernel(server, visitor):
    visitor.open(LESSON).connect().socket.close(websocket.STATUS_GOING_AWAY)
    wait_until(lambda: not server.kernels(), 30)


def test_a_page_given_up_while_loading_leaves_no_kernel(server):
    url = urlsplit(server.url + LESSON)
    with socket.create_connection((url.hostname, url.port)) as connection:
        connection.sendall(f"GET {url.path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        wait_until(server.kernels)
    wait_until(lambda: not server.kernels())


@pytest.mark.slow
def test_only_a_kernel_with_no_connection_is_ended():
    with ohhell(changes="kernels.FIRST_CONNECTION = 5; kernels.RECONNECTION = 1") as server:
        visitor = Visitor(server.url)
        listening = visitor.open(LESSON).connect()
        never_connected = visitor.open(LESSON)
        wait_until(lambda: len(server.kernels()) == 1)
        assert visitor.ask(f"api/kernels/{never_connected.kernel}").status == 404
        listening.do("arrive", server.url, {}, "")
        listening.socket.close()
        wait_until(lambda: not server.kernels())


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.slow
def test_ctrl_c_is_quiet_and_leaves_nothing(tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with ohhell("--port", str(port), env={"TMPDIR": str(temporary)}) as server:
            Visitor(server.url).open(LESSON).connect().do("arrive", server.url, {}, "")
            used = urlsplit(server.url).port
            with socket.create_connection(("127.0.0.1", used)) as loading:
                loading.sendall(f"GET /{LESSON} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
                wait_until(lambda: len(server.kernels()) == 2)
                kernels = server.kernels()
                assert server.interrupt() == 0
            assert server.output.splitlines() == [
                f"Port {port} is taken, so this is port {used}. Progress is kept per port.",
                f"Oh Hell Explorer is at http://127.0.0.1:{used}/",
                "Press Ctrl-C to stop.",
                "Stopped.",
            ]
    assert not psutil.wait_procs(kernels, timeout=30)[1]
    assert not list(temporary.iterdir())
