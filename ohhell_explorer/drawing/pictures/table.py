"""The card table as one picture, laid out as the app lays it out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ohhell_explorer.drawing.cards import pip_shape
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.drawing.names import short_names
from ohhell_explorer.drawing.table import ON_EACH_SIDE, PACKED, bid_total
from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Position, View
from ohhell_explorer.i18n import listed, sentences, tr

from .felt import GOLD, PALE, PAPER, PLATE, WIDTH, box, card_at, picture, tag, text_line, text_width
from .scene import Scene

MIDDLE, EDGE, CORNER, SIDE = WIDTH // 2, 14, 76, 176
SMALL, LAID, LARGE = 46, 52, 60  # the widths of the others' cards, the trick's and the nearest
LETTERS = 16


def table_picture(
    position: Position, seat: str | None = None, show_trump: bool = True, show_bids: bool = True
) -> str:
    """A `Hand` shows every card, unless a `seat` is given: then it shows what that seat sees."""
    return draw(scene_of(position, seat, show_trump, show_bids))


def scene_of(
    position: Position, seat: str | None = None, show_trump: bool = True, show_bids: bool = True
) -> Scene:
    if seat is None:
        seat = position.seat if isinstance(position, View) else position.players[0]
    elif isinstance(position, Hand):
        position = position.view(seat)
    return Scene(position, seat, show_trump, show_bids)


def draw(scene: Scene) -> str:
    position = scene.position
    called = dict(zip(position.players, short_names(position.players, LETTERS), strict=True))
    near, *others = position.clockwise_from(scene.seat)
    side = ON_EACH_SIDE[len(position.players)]
    left, top = others[:side][::-1], others[side : len(others) - side]
    right = others[len(others) - side :]

    room = (WIDTH - 2 * CORNER) / max(len(top), 1)
    opposite, beside = _Seat(scene, room - 12, SMALL), _Seat(scene, SIDE - 8, SMALL)
    nearest = _Seat(scene, WIDTH - 4 * EDGE, LARGE)
    drawn: list[Content] = [_trump(scene), _bid_total(scene)]
    for place, name in enumerate(top):
        drawn.append(opposite.draw(name, called[name], CORNER + room * (place + 0.5), EDGE + 4))

    y = EDGE + 4 + (max(opposite.height, 90) if top else 0)
    corners = 0 if top else 86  # with nobody opposite, the trick moves up between them
    players = len(position.players)
    reach = 42 if players < 5 else 66 if players < PACKED else 76
    band = max(2 * reach + 1.4 * LAID + 24, corners + side * (beside.height + 16))
    for x, names in ((EDGE + SIDE / 2, left), (WIDTH - EDGE - SIDE / 2, right)):
        for place, name in enumerate(names):
            middle = y + corners + (band - corners) * (place + 0.5) / side
            drawn.append(beside.draw(name, called[name], x, middle - beside.height / 2 + 4))
    drawn.append(_trick(scene, y + band / 2, reach))
    drawn.append(nearest.draw(near, called[near], MIDDLE, y + band + 4))

    y += band + nearest.height + 26
    footer = scene.footer(called)
    drawn.append(text_line(footer, MIDDLE, y, 13, WIDTH - 4 * EDGE, fill=PALE, font_weight=400))
    return picture(scene.title, sentences(*scene.lines()), y + EDGE + 2, drawn)


@dataclass(frozen=True)
class _Seat:
    """A plate with cards under it. It has a full hand's room, so the table keeps its shape."""

    scene: Scene
    room: float
    card: int

    @property
    def across(self) -> int:
        """Cards overlap as far as they must, but always show their corner."""
        most, cards = (
            int((self.room - self.card) / (0.44 * self.card)) + 1,
            self.scene.position.cards,
        )
        return math.ceil(cards / math.ceil(cards / most))

    @property
    def height(self) -> float:
        rows = math.ceil(self.scene.position.cards / self.across)
        return 44 + self.card * (0.6 + 0.8 * rows)

    def draw(self, name: str, called: str, x: float, y: float) -> Content:
        return self._plate(name, called, x, y), self._fan(name, x, y + 44)

    def _plate(self, name: str, called: str, x: float, y: float) -> Iterator[Html]:
        scene, position = self.scene, self.scene.position
        facts = listed(scene.facts(name), "dots")
        to_act = name == position.to_act
        width = min(max(text_width(called, 14) + 36, text_width(facts, 12) + 12), self.room)
        edge = {"stroke": GOLD, "stroke_width": 2} if to_act or name in scene.winners else {}
        yield box(x, y, width, 38, 9, fill=PLATE, **edge)
        yield text_line(called, x, y + 17, 14, width - 34)
        yield text_line(facts, x, y + 31, 12, width - 4, fill=PALE, font_weight=400)
        if to_act:
            yield el("path", d=f"M{x - width / 2 + 7:.0f} {y + 7:.0f}l8 5-8 5z", fill=GOLD)
        if scene.show_bids and name == position.dealer:
            yield tag(tr("Dealer"), x + width / 2 - 20, y - 3)

    def _fan(self, name: str, x: float, y: float) -> Iterator[Html]:
        position, across = self.scene.position, self.across
        step = min((self.room - self.card) / max(across - 1, 1), self.card + 3)
        cards: tuple[Card | None, ...] = arranged(position.holdings.get(name, ()))
        if name not in position.holdings:
            cards, across = (None,) * self.scene.held(name), position.cards
            step = min((self.room - self.card) / across, 0.4 * self.card)
        for row, start in enumerate(range(0, len(cards), across)):
            held = cards[start : start + across]
            left = x - (self.card + step * (len(held) - 1)) / 2
            for place, card in enumerate(held):
                at = left + place * step, y + 0.8 * self.card * row
                yield card_at(card, *at, self.card, position.rules.ordinary_cards)


def _trump(scene: Scene) -> Iterator[Html]:
    position, x = scene.position, EDGE + 32
    if not scene.has_trump_sign:
        return
    below = EDGE + 12
    if position.turn_up:
        yield card_at(position.turn_up, x - 21, EDGE + 2, 42)
        below += 61
    elif position.trump:
        yield el("circle", cx=x, cy=EDGE + 22, r=19, fill=PAPER)
        yield Html(
            f'{pip_shape(position.trump)} transform="translate({x} {EDGE + 22})scale(1.2)"/>'
        )
        below += 42
    yield tag(tr("Trump") if position.trump else tr("No trump"), x, below)


def _bid_total(scene: Scene) -> Iterator[Html]:
    position, x = scene.position, WIDTH - EDGE - 32
    if scene.show_bids and position.bids and not position.bids_are_hidden:
        first, *rest = bid_total(sum(position.bids.values()), position.cards).splitlines()
        yield text_line(first, x, EDGE + 18, 14)
        yield text_line(sentences(*rest), x, EDGE + 35, 14, fill=PALE, font_weight=400)


def _trick(scene: Scene, middle: float, reach: int) -> Content:
    trick, order = scene.trick, scene.position.clockwise_from(scene.seat)
    if trick is None:
        return None
    laid = []
    for name in trick.plays:
        angle = 2 * math.pi * order.index(name) / len(order)
        x = MIDDLE - 1.4 * reach * math.sin(angle)
        laid.append((middle + reach * math.cos(angle) - 0.7 * LAID, x, name))
    cards, tags = [], []
    # Nearer cards lie on top, so that no corner is covered.
    for y, x, name in sorted(laid):
        if name == scene.taker:
            cards.append(box(x, y - 3, LAID + 6, 1.4 * LAID + 6, 7, fill=GOLD))
        cards.append(card_at(trick.plays[name], x - LAID / 2, y, LAID, trick.rules.ordinary_cards))
        signs = [tr("Led")] * (name == trick.leader) + [tr("Won")] * (name == scene.taker)
        tags += [tag(sign, x + 18, y + 5 + 18 * row) for row, sign in enumerate(signs)]
    return cards, tags
