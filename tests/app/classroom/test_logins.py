"""Who the class's server takes a browser for. Here 127.0.0.2 stands for the local network."""

import contextlib
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import parsedate_to_datetime
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import websocket
from tornado.web import create_signed_value

from ohhell_explorer.app import cli
from ohhell_explorer.app.classroom import login as tokens
from ohhell_explorer.app.classroom.handlers import ENDED
from ohhell_explorer.room import devices
from ohhell_explorer.room.storage.store import Store
from tests.app.classroom.room_socket import RoomClient, teacher, teachers_link
from tests.app.launch import ohhell
from tests.app.visitor import Visitor

PUBLIC = "https://cards.example.org"
DAY = 24 * 3600
QUICK = "from ohhell_explorer.app.classroom import login; login.WRONG_WAIT = 0.2"


def serving(folder, *more):
    env = {"OHHELL_DATA": str(folder)}
    return ohhell("--class", "--ip", "127.0.0.2", *more, changes=QUICK, env=env)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with contextlib.closing(Store(folder / "room.sqlite")) as store:
        secret = store.cookie_secrets[0]
    with serving(folder, "--public-url", f"{PUBLIC}:443/7b", "--proxy-port", "0") as server:
        server.public, _, proxy, server.local = re.findall(r"https?://\S+", server.output)[:4]
        server.secret, server.folder, server.proxy = secret, folder, f"{proxy}/7b/"
        server.teachers_token = teachers_link(server).partition("token=")[2]
        yield server
        assert "Traceback" not in server.output
        assert "Reached for" not in server.output


def joined(link, nickname):
    visitor = Visitor(link)
    visitor.ask(link)
    RoomClient(visitor).do("join", {"nickname": nickname})
    return visitor


def is_teacher(visitor):
    try:
        return "Your classes" in RoomClient(visitor, "marks").html
    except websocket.WebSocketBadStatusException:
        return False


def signed(server, name, value, days_ago):
    then = time.time() - days_ago * DAY
    return create_signed_value(server.secret, name, value, clock=lambda: then).decode()


def contents(server, visitor):
    ((name, value),) = visitor.cookies.items()
    return name, tokens.decode_signed_value(server.secret, name, value.strip('"'))


def test_a_pupil_is_remembered_for_a_year_from_each_visit(server):
    sam = joined(server.local, "Sam")
    name, value = contents(server, sam)
    sam.cookies[name] = signed(server, name, value, days_ago=364)
    expires = re.search("expires=([^;]+)", sam.ask("room/").headers["Set-Cookie"])[1]
    assert parsedate_to_datetime(expires).timestamp() > time.time() + 365 * DAY
    assert contents(server, sam) == (name, value), "It is signed afresh"
    assert ">Sam<" in RoomClient(sam).html
    sam.cookies[name] = signed(server, name, value, days_ago=367)
    assert sam.ask("room/").status == 403


def test_a_cookie_from_the_first_release_still_names_its_pupil_whatever_the_port(server):
    kim = joined(server.local, "Kim")
    value = json.loads(contents(server, kim)[1]) | {"display_name": "", "initials": None}
    name = "username-127-0-0-2-8866"
    kim.cookies = {name: signed(server, name, json.dumps(value), days_ago=60)}
    assert ">Kim<" in RoomClient(kim).html


@pytest.mark.slow
def test_a_pupil_is_known_on_another_port(tmp_path):
    with serving(tmp_path) as first:
        ada = joined(first.url, "Ada")
    with serving(tmp_path) as second:
        ada.base = Visitor(second.url).base
        assert ">Ada<" in RoomClient(ada).html


def test_the_teachers_token_and_cookie_work_only_on_their_own_computer(server):
    own, other = teacher(server), Visitor(server.local)
    assert is_teacher(own)
    for page in ("", "voila/render/marks.ipynb", "room/line/marks"):
        reply = other.ask(f"{page}?token={server.teachers_token}")
        assert reply.status == 403
        assert "works only on the computer" in reply.text
    assert other.ask("room/", Authorization=f"token {server.teachers_token}").status == 403
    assert not other.cookies
    other.cookies = dict(own.cookies)
    assert not is_teacher(other)
    assert own.ask("room/", **{"X-Forwarded-For": "127.0.0.9"}).status == 403


def test_another_computer_is_not_taken_for_this_one_by_the_name_that_it_asks_for():
    request = SimpleNamespace(remote_ip="192.0.2.9", host_name="127.0.0.1", headers={})
    assert not tokens.is_own_computer(SimpleNamespace(request=request))


def test_a_device_pairs_once_and_can_be_signed_out(server):
    marks = RoomClient(teacher(server), "marks").do("pair_device")
    code = re.search(r"<code[^>]*>(\w+)", marks.html)[1]
    phone, pupil = Visitor(server.local), Visitor(server.local)
    assert pupil.ask("room/pair?code=bcdfghjk", "POST").status == 403
    assert code in phone.ask(f"room/pair?code={code}").text
    assert not is_teacher(phone), "A preview of the link uses nothing up"
    assert phone.ask(f"room/pair?code={code.upper()}", "POST").url.endswith("marks.ipynb")
    assert pupil.ask(f"room/pair?code={code}", "POST").status == 403
    assert not is_teacher(pupil)

    theirs = RoomClient(phone, "marks")
    assert "Only the computer" in theirs.do("pair_device").html
    marks.until("Device 1")
    marks.do("sign_out", re.search(r"sign_out&#34;, ?&#34;(\w+)", marks.html)[1])
    assert theirs.closes_with() == ENDED
    assert not is_teacher(phone)
    assert phone.ask("room/line/marks").headers["Ohhell-Shut-Out"]


def test_a_pairing_code_runs_out_and_a_paired_device_outlasts_a_restart(tmp_path, monkeypatch):
    with contextlib.closing(Store(tmp_path / "room.sqlite")) as store:
        mine = devices.Devices(store.db, lambda: None)
        assert not mine.pair("")
        mine.make_code()
        paired = mine.pair(mine.code)
        mine.make_code()
        code, later = mine.code, time.time() + 60 * devices.CODE_MINUTES + 1
        monkeypatch.setattr(devices, "time", SimpleNamespace(time=lambda: later))
        assert not mine.pair(code)
        assert list(devices.Devices(store.db, lambda: None).paired) == [paired]


def from_home(server):
    visitor = Visitor(server.proxy)
    return visitor, visitor.ask(f"?{urlsplit(server.public).query}")


def test_the_public_link_is_long_is_on_the_slides_and_sets_a_secure_cookie(server):
    assert re.fullmatch(rf"{PUBLIC}/7b/\?token=[a-z2-9]{{24}}", server.public)
    assert server.public in RoomClient(teacher(server), "slides").html
    assert server.public in RoomClient(teacher(server), "tables").html
    visitor, reply = from_home(server)
    assert {"Secure", "HttpOnly", "Path=/7b/"} <= set(reply.headers["Set-Cookie"].split("; "))
    assert "Nickname" in RoomClient(visitor, origin=PUBLIC).html
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        RoomClient(visitor, origin="https://elsewhere.invalid")


def test_the_proxys_port_has_only_the_room_and_knows_no_teacher(server):
    stranger, (pupil, _) = Visitor(server.proxy), from_home(server)
    stranger.cookies = teacher(server).cookies
    for query in ("", f"?token={server.teachers_token}", f"?{urlsplit(server.local).query}"):
        assert stranger.ask(f"room/{query}").status == 403
    for address in (
        "voila/render/index.ipynb",
        "voila/render/marks.ipynb",
        "room/tables",
        "room/pair",
        "room/line/marks",
        "api/kernels/any",
    ):
        assert pupil.ask(f"{address}?token={server.teachers_token}").status == 404
    assert not server.kernels()


def test_wrong_tries_wait_and_keep_nobody_out(server):
    def wrong(_):
        start = time.monotonic()
        assert Visitor(server.proxy).ask("?token=wrong").status == 403
        return time.monotonic() - start

    with ThreadPoolExecutor(5) as pool:
        waits = pool.map(wrong, range(5))
        assert from_home(server)[1].status == 200
        assert min(waits) >= 0.2


def test_a_second_server_is_refused_and_points_to_the_first(server, monkeypatch, capsys):
    monkeypatch.setenv("OHHELL_DATA", str(server.folder))
    assert cli.main(["--class", "--ip", "127.0.0.1", "--port", "0", "--no-browser"]) == 1
    said = capsys.readouterr().err
    assert teachers_link(server).partition("?")[0] in said
    assert str(server.folder) in said
    assert [path.name for path in server.folder.glob("*.sqlite")] == ["room.sqlite"]


@pytest.mark.parametrize(
    "url", ["http://cards.example.org", "cards.example.org", "https://", f"{PUBLIC}/?a=1"]
)
def test_a_public_url_must_be_an_https_address(url, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--class", "--public-url", url])
    assert "HTTPS address" in capsys.readouterr().err
