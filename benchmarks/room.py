"""A hundred pupils in the live room, on loopback.

    python -m benchmarks.room [--pupils N]
    python -m benchmarks.room --term       a class of 200, with and without a term's games

A phone's work is not the laptop's, so the pupils are not browsers. Each follows the join link,
fetches the page's files, and speaks the room's messages, compressed as a browser's are. They share
the machine with the server, and all their times include waiting for each other.
"""

import argparse
import asyncio
import contextlib
import html
import json
import random
import re
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urljoin, urlsplit

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.stock import against, p95
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.classroom.model import Presentation
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.play.table_game import TableGame
from ohhell_explorer.room.roster import MOST_PUPILS
from ohhell_explorer.room.storage.store import Store
from tests.browser.harness import OHHELL, Server, running

THINKING = (0.5, 1.5)  # seconds before each move
PLAYING = 60  # seconds
CHALLENGES, MOVES = 120, 200  # in a term, and timed in each run after it
_MOVE = re.compile(r'data-do="(\[&#34;(?:bid|play)&#34;[^"]*)"[^>]* data-first')


class Browser:
    def __init__(self, link: str) -> None:
        self.link, self.cookie = link, ""
        self.screen: dict[str, Any] = {"html": "", "turn": None}
        self.shown_at: list[float] = []
        self.mates: list[Browser] = []
        self._done = self._asked = 0
        self._news = asyncio.Condition()

    async def open(self, page: str) -> None:
        client, address = AsyncHTTPClient(max_clients=1000), self.link
        while address:
            headers = {"Cookie": self.cookie}
            reply = await client.fetch(address, False, headers=headers, follow_redirects=False)
            self.cookie = reply.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            address = urljoin(address, reply.headers["Location"]) if reply.code == 302 else ""
        for file in re.findall(r'(?:src|href)="(/[^"]+/static/[^"]+)"', reply.body.decode()):
            await client.fetch(urljoin(self.link, html.unescape(file)))
        await self.connect(page)

    async def connect(self, page: str) -> None:
        self.screen = {"html": "", "turn": None}
        address = urljoin(self.link, f"/room/line/{page}").replace("http", "ws", 1)
        request = HTTPRequest(address, headers={"Cookie": self.cookie})
        self._line = await websocket_connect(request, compression_options={})
        self._listening = asyncio.create_task(self._listen())
        await self.do("arrive", self.link, {}, "")

    async def _listen(self) -> None:
        while text := await self._line.read_message():
            message = json.loads(text)
            if message["kind"] == "screen":
                self.screen = message
                self.shown_at.append(time.perf_counter())
            elif message["kind"] == "done":
                self._done = message["id"]
            async with self._news:
                self._news.notify_all()

    async def until(self, condition: Callable[[], object]) -> float:
        async with self._news:
            await self._news.wait_for(condition)
        return time.perf_counter()

    async def sees(self, text: str) -> float:
        return await self.until(lambda: text in self.screen["html"])

    async def moves_on(self, turn: object) -> float:
        return await self.until(lambda: self.screen["turn"] != turn)

    async def do(self, *action: object) -> None:
        self._asked = id_ = self._asked + 1
        await self._line.write_message(
            json.dumps({"action": action, "id": id_, "turn": self.screen["turn"]})
        )
        await self.until(lambda: self._done >= id_)

    @property
    def due(self) -> list[object] | None:
        """A legal move, or the button that goes on from a finished hand."""
        page = self.screen["html"]
        if move := "whose-turn yours" in page and _MOVE.search(page):
            return list(json.loads(html.unescape(move[1])))
        return ["go_on"] if "go_on" in page else None

    @property
    def is_watching(self) -> bool:
        return "whose-turn" in self.screen["html"]


def serving(folder: str, port: int = 0) -> contextlib.AbstractContextManager[Server]:
    options = "--class", "--ip", "127.0.0.1", "--no-browser", "--port", str(port)
    return running(*OHHELL, *options, env={"OHHELL_DATA": folder})


def memory(server: Server) -> float:
    own = psutil.Process(server.process.pid)
    return float(sum(each.memory_info().rss for each in (own, *own.children(True))) / 1e6)


async def join(pupils: list[Browser]) -> None:
    async def one(number: int, pupil: Browser) -> None:
        await pupil.open("phone")
        await pupil.do("join", {"nickname": f"Pupil {number}"})
        await pupil.sees("You’re in")

    start = time.perf_counter()
    await asyncio.gather(*(one(*each) for each in enumerate(pupils)))
    print("all joined:", against(time.perf_counter() - start, 5, " s"))


async def ask(teacher: Browser, pupils: list[Browser]) -> None:
    """The first eight questions on the slides, each answered by everyone."""
    waits: list[float] = []
    while len(waits) < 8:
        before, start = [len(pupil.shown_at) for pupil in pupils], time.perf_counter()
        await teacher.do("next")
        await asyncio.sleep(0.5)
        if " answered<" in teacher.screen["html"]:
            await asyncio.gather(*(pupil.sees("[&#34;vote") for pupil in pupils))
            times = [pupil.shown_at[n] - start for pupil, n in zip(pupils, before, strict=True)]
            waits.append(1000 * p95(times))
            await asyncio.gather(*map(answer, pupils))
            await teacher.sees(f"{len(pupils)} of {len(pupils)} answered")
            await teacher.do("next")
            await asyncio.sleep(0.5)
    print(f"a question reaches 95%, slowest of {len(waits)}:", against(max(waits), 300, " ms"))


async def answer(pupil: Browser) -> None:
    while choices := re.findall(r'data-do="(\[&#34;vote[^"]*)"', pupil.screen["html"]):
        await pupil.do(*json.loads(html.unescape(random.choice(choices))))


async def play(teacher: Browser, pupils: list[Browser]) -> None:
    """From a move being sent until the last phone at its table has it, reviews and all."""
    await teacher.do("set_tables", "short", False)
    await teacher.do("class_panel", True)
    await teacher.do("deal", False)
    await asyncio.gather(*(pupil.sees("<span>Table ") for pupil in pupils))
    tables: dict[str, list[Browser]] = {}
    for pupil in pupils:
        pupil.mates = tables.setdefault(re.findall(r"Table \d+", pupil.screen["html"])[0], [])
        pupil.mates.append(pupil)
    waits: list[float] = []

    async def take_turns(pupil: Browser) -> None:
        while await pupil.until(lambda: pupil.due):
            await asyncio.sleep(random.uniform(*THINKING))
            if move := pupil.due:
                turns = {mate: mate.screen["turn"] for mate in pupil.mates if mate.is_watching}
                start = time.perf_counter()
                await pupil.do(*move)
                if move != ["go_on"]:
                    shown = [await mate.moves_on(turn) for mate, turn in turns.items()]
                    waits.append(1000 * (max(shown) - start))

    playing = [asyncio.create_task(take_turns(pupil)) for pupil in pupils]
    await asyncio.wait(playing, timeout=PLAYING, return_when=asyncio.FIRST_EXCEPTION)
    for each in playing:
        if not each.cancel():
            each.result()
    print(
        f"{len(waits)} moves at {len(tables)} tables, 95th percentile:",
        against(p95(waits), 200, " ms"),
    )


async def kill(server: Server, teacher: Browser, pupils: list[Browser]) -> list[Browser]:
    """Kill it in the middle of a vote, and list those who had been told that theirs was in."""
    await teacher.do("set_phones", "slides")
    await teacher.do("jump", 18)
    await teacher.do("ask", True)
    await asyncio.gather(*(pupil.sees("[&#34;vote") for pupil in pupils))
    acknowledged = []

    async def one(pupil: Browser) -> None:
        await asyncio.sleep(random.random())
        await answer(pupil)
        acknowledged.append(pupil)
        if len(acknowledged) == len(pupils) // 2:
            server.process.kill()

    with contextlib.suppress(TimeoutError):  # the rest are never answered
        await asyncio.wait_for(asyncio.gather(*map(one, pupils), return_exceptions=True), 3)
    return acknowledged


async def measure(count: int, folder: str) -> None:
    with serving(folder) as server:
        teacher = Browser(re.findall(r"http://\S+", server.output)[1])
        await teacher.open("slides")
        pupils = [Browser(server.url) for _ in range(count)]
        await join(pupils)
        await ask(teacher, pupils)
        await play(teacher, pupils)
        print("server and coach:", against(memory(server), 500, " MB"))
        acknowledged = await kill(server, teacher, pupils)
    with serving(folder, urlsplit(server.url).port or 0):
        await asyncio.gather(*(pupil.connect("phone") for pupil in acknowledged))
        lost = sum("Your answer" not in pupil.screen["html"] for pupil in acknowledged)
        print(
            f"lost of {len(acknowledged)} answers acknowledged before a kill:", against(lost, 0, "")
        )


async def add_a_term(folder: str) -> None:
    """Every pupil finishes every challenge, and a game at the tables after every other one."""
    classes = Classes(Store(Path(folder, "room.sqlite")), lambda _: None)
    room, pupils = classes.room, list(classes.room.roster.names)
    tables = room.settings.seating.tables_for(pupils)
    game = played_out(tables[0]).played
    for seed in range(1, CHALLENGES + 1):
        show = Presentation.of(Rules(), seed)
        room.present(show.at(len(show.slides) - 1))
        assert room.challenge
        hand = played_out(room.challenge.game_for(pupils[0])).played
        with room.store.transaction():
            for pupil in pupils:
                table = room.challenge.game_for(pupil).replace(played=hand)
                room.games.put_move(room.challenge.prefix + pupil, table)
            if seed % 2:
                room.games.archive.keep(table.replace(played=game) for table in tables)
        await asyncio.sleep(0)
    room.present(show.at(0))
    classes.close()


def played_out(game: TableGame) -> TableGame:
    while not game.played.is_over:
        game = game.moved(game.seats_to_act[0], game.hand.legal_moves[0])
    return game


async def start_and_move(
    folder: str, port: int, teacher: Browser, pupils: list[Browser]
) -> tuple[float, float]:
    """Seconds from the command to the teacher's slide, and the median time of a move."""
    start = time.perf_counter()
    waits: list[float] = []
    with serving(folder, port):
        await teacher.connect("slides")
        started = time.perf_counter() - start
        marks = Browser(teacher.link)  # which a teacher keeps open, and every move redraws
        marks.cookie = teacher.cookie
        await marks.connect("marks")
        await asyncio.gather(*(pupil.connect("phone") for pupil in pupils))
        await teacher.do("deal", True)
        await asyncio.gather(*(pupil.sees("<span>Table ") for pupil in pupils))
        while len(waits) < MOVES:
            for pupil in pupils:
                if move := pupil.due:
                    start = time.perf_counter()
                    await pupil.do(*move)
                    waits.append(time.perf_counter() - start)
            await asyncio.sleep(0.1)
    return started, median(waits)


async def measure_term(parent: str) -> None:
    empty, term = f"{parent}/empty", f"{parent}/term"
    with serving(empty) as server:
        teacher = Browser(re.findall(r"http://\S+", server.output)[1])
        await teacher.open("slides")
        pupils = [Browser(server.url) for _ in range(MOST_PUPILS)]
        await join(pupils)
    shutil.copytree(empty, term)
    await add_a_term(term)
    port, runs = urlsplit(server.url).port or 0, defaultdict(list)
    for folder in (empty, term) * 3:
        runs[folder].append(await start_and_move(folder, port, teacher, pupils))
    print(f"{MOST_PUPILS} pupils, empty and after {CHALLENGES} challenges; medians of 3 runs")
    for place, what in enumerate(["start-up", "a move"]):
        new, old = (1000 * median(run[place] for run in runs[each]) for each in (empty, term))
        print(f"{what}: {new:.1f} ms and {old:.1f} ms:", against(old / new, 1.5, "×"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=100, choices=range(4, 201), metavar="N")
    parser.add_argument("--term", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure_term(folder) if options.term else measure(options.pupils, folder))


if __name__ == "__main__":
    main()
