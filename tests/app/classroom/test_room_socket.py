"""The room's websocket: who may open which page, and what is refused."""

import json
import re

import psutil
import pytest
import websocket

from ohhell_explorer.app.classroom import handlers
from ohhell_explorer.app.classroom.handlers import BURST, ENDED, LONGEST_MESSAGE, REFUSED, REPLACED
from ohhell_explorer.app.classroom.visitor_limit import TABS_EACH
from tests.app.classroom.room_socket import Closed, RoomClient, pupil, teacher
from tests.app.launch import ohhell
from tests.browser.harness import wait_until

CLASS = ("--class", "--ip", "127.0.0.1", "--base-url", "/maths/")


@pytest.fixture(scope="module")
def server():
    # With nothing earned back, what is refused does not depend on how fast this machine is.
    slow = "from ohhell_explorer.app.classroom import handlers; handlers.RATE = 0"
    slow += "; handlers.BEAT_EVERY = 0.2"
    with ohhell(*CLASS, changes=slow) as server:
        yield server
        assert "Traceback" not in server.output
        assert "Reached for" not in server.output


def test_the_join_link_asks_for_a_nickname_and_starts_no_kernel(server):
    assert "Nickname" in RoomClient(pupil(server)).html
    assert "Scan the code" in RoomClient(teacher(server), "slides").html
    assert not server.kernels()


def test_only_the_teacher_opens_the_teachers_pages(server):
    ada = pupil(server)
    for page in ("slides", "marks", "tables", "other"):
        with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
            RoomClient(ada, page)
    assert '"pupil": true' in ada.ask("room/tables").text


def test_a_page_on_another_site_cannot_use_the_teachers_cookie(server):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        RoomClient(teacher(server), "marks", origin="http://elsewhere.invalid")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (json.dumps({"action": ["join", {"nickname": "x" * LONGEST_MESSAGE}]}), 1009),
        *((text, REFUSED) for text in ("", "[]", "7", '{"action": "join"}', '{"action": [[]]}')),
        ("[" * 1999, REFUSED),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_message_closes_that_line_alone(server, text, code):
    bystander, sender = RoomClient(pupil(server)), RoomClient(pupil(server))
    sender.socket.send(text)
    assert sender.closes_with() == code
    assert bystander.do(None).html


def test_arguments_that_fit_no_action_are_refused_and_leave_the_terminal_quiet(server):
    client = RoomClient(pupil(server))
    for action in (["join"], ["join", 1, 2], ["join", 7], ["vote", {}], ["open_work", []]):
        client.do(*action)
    assert "You’re in" in client.do("join", {"nickname": "Eve"}).html
    assert "Traceback" not in server.output


def test_a_flood_is_cut_off_and_another_connection_does_not_help(server):
    bystander, flooder = RoomClient(pupil(server)), pupil(server)
    client = RoomClient(flooder)
    for _ in range(BURST - 2):
        client.do(None)
    with pytest.raises(Closed, match=str(REFUSED)):
        client.do("join", {"nickname": "Flood"})
    with pytest.raises(websocket.WebSocketBadStatusException, match="429"):
        RoomClient(flooder)
    assert "You’re in" in bystander.do("join", {"nickname": "Calm"}).html
    assert "Flood" not in RoomClient(teacher(server), "slides").html


def test_a_page_that_stops_answering_is_hung_up_on_though_its_browser_answers_pings(server):
    phone = RoomClient(pupil(server))
    for _ in range(2 * handlers.MOST_UNANSWERED):
        phone.socket.send(handlers.BEAT)
        while phone.hear()["kind"] != "beat":
            pass
    assert phone.closes_with() == handlers.GOING_AWAY


def test_one_phone_has_only_so_many_tabs(server):
    ada = pupil(server)
    oldest, *rest = (RoomClient(ada) for _ in range(TABS_EACH + 1))
    assert oldest.closes_with() == REPLACED
    assert all(client.do(None).html for client in rest)


@pytest.mark.slow
def test_each_class_has_its_own_pupils_and_a_kill_ends_the_coach():
    with ohhell(*CLASS) as server:
        ada, own = pupil(server), teacher(server)
        phone = RoomClient(ada).do("join", {"nickname": "Ada"})
        slides = RoomClient(own, "slides").do("jump", 18).do("ask", True).do("next")
        slides.until("button selected")
        marks = RoomClient(own, "marks").do("new_class", {"name": "7B"})
        assert phone.closes_with() == ENDED
        assert ada.ask("room/").status == ada.ask(server.url).status == 403
        slides.until("?token=")
        assert server.url not in slides.html
        ada.ask(re.search(r"http://[^<]+token=\w+", slides.html)[0])
        assert "Nickname" in RoomClient(ada).html
        marks.do("resume_class", 1)
        ada.ask(server.url)
        assert ">Ada<" in RoomClient(ada).html

        workers = psutil.Process(server.process.pid).children()
        server.process.kill()
        assert workers
        wait_until(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
