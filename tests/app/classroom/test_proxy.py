"""A class from home, through a real nginx on loopback with a certificate of its own."""

import contextlib
import html
import json
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from tests.app.classroom.room_socket import RoomClient, teacher, teachers_link
from tests.app.launch import ohhell
from tests.app.visitor import PATIENCE, Visitor
from tests.browser.harness import wait_until
from tests.lacking import lacking

pytestmark = pytest.mark.slow
# The least that carries a websocket. It adds no header that would show a proxy to be there.
NGINX = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{outer} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / {{
            proxy_pass http://127.0.0.1:{inner};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade;
        }}
    }}
}}
"""
CERTIFICATE = (
    "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem "
    "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
)


def free_ports():
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        return one.getsockname()[1], two.getsockname()[1]


@contextlib.contextmanager
def proxied(folder: Path):
    """Gives a way to start the server behind it, and what a client needs to trust it."""
    nginx, openssl = (shutil.which(name) or lacking(name) for name in ("nginx", "openssl"))
    outer, inner = free_ports()
    making = [openssl, *CERTIFICATE.split()]
    subprocess.run(making, cwd=folder, check=True, capture_output=True, timeout=PATIENCE)
    (folder / "nginx.conf").write_text(NGINX.format(outer=outer, inner=inner))
    options = "--public-url", f"https://127.0.0.1:{outer}", "--proxy-port", str(inner)

    def serve():
        return ohhell("--class", "--ip", "127.0.0.1", *options, env={"OHHELL_DATA": str(folder)})

    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            wait_until((folder / "nginx.pid").exists)
            yield serve, ssl.create_default_context(cafile=folder / "cert.pem")
        finally:
            process.kill()


def public_link(server):
    return re.search(r"https://\S+", server.output)[0]


def offered(phone, pattern):
    found = re.search(pattern, phone.html)
    return found and json.loads(html.unescape(found[1]))


def move(phone):
    """Wait for this pupil's turn and take it. Says whether the hand was still going."""
    legal = r'data-do="(\[&#34;(?:bid|play)&#34;[^"]*)"[^>]* data-first'
    while "Your turn" not in phone.html or not (due := offered(phone, legal)):
        if "go_on" in phone.html:
            return False
        phone.hear()
    return phone.do(*due)


def test_a_pupil_at_home_joins_votes_and_plays_a_hand_through_a_restart(tmp_path):
    with proxied(tmp_path) as (serve, tls):
        with serve() as server:
            link = public_link(server)
            ada, stranger, origin = Visitor(link, tls), Visitor(link, tls), link.partition("/?")[0]
            assert ada.ask(link).url.startswith(f"{origin}/room/")
            phone = RoomClient(ada, origin=origin).do("join", {"nickname": "Ada"})

            token = teachers_link(server).partition("?")[2]
            for page in ("", "room/", "room/line/marks", "voila/render/marks.ipynb"):
                assert stranger.ask(f"{page}?{token}").status in (403, 404)
            assert not stranger.cookies

            slides = RoomClient(teacher(server), "slides").do("jump", 18).do("ask", True)
            phone.until("[&#34;vote")
            phone.do(*offered(phone, r'data-do="(\[&#34;vote[^"]*)"'))
            slides.until("1 of 1 answered")

            slides.do("set_tables", "pace", "fast").do("deal", False)
            assert move(phone)
            server.process.kill()
        with serve() as server:
            assert public_link(server) == link
            phone = RoomClient(ada, origin=origin)
            assert ">Ada<" in phone.html
            assert move(phone)
            while move(phone):
                pass
            assert "Hand 1 of" in phone.html
            assert not server.kernels()
