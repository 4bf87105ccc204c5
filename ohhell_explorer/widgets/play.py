"""Whole games against bots, and the one-deal challenge."""

import dataclasses
import json
from typing import Any

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.controls import fold, select
from ohhell_explorer.drawing.html import Content, el
from ohhell_explorer.drawing.play.lobby import lobby
from ohhell_explorer.drawing.play.results import review_notes, score_panels
from ohhell_explorer.drawing.play.screen import match_stage
from ohhell_explorer.drawing.sharing import share_box
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, kind_of, part, read_json, read_rules
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.teaching.coaching import advice_for
from ohhell_explorer.teaching.house_rules import changed
from ohhell_explorer.teaching.play.match import MAX_KEPT, Match, read_match, write_match
from ohhell_explorer.teaching.play.setup import Setup, read_setup, write_setup
from ohhell_explorer.teaching.what_if.study import Study, write_study

from .page import Page, action


class Play(Page):
    """`rules` are those on offer at first. A `seed` fixes the deals."""

    _path = "play.ipynb"
    _css = styles("play")

    def __init__(self, rules: Rules | str | None = None, *, seed: int | None = None) -> None:
        self._setup = Setup().with_rules(check_rules(rules))
        self._seed = None if seed is None else check_seed(seed)
        self._match: Match | None = None
        self._kept: tuple[Match, ...] = ()  # unfinished matches, the latest first
        self._displaced = False  # a link has just put one of them aside
        self._dropped: Match | None = None  # the oldest, if it has just had to make room
        self._hinted: Hand | None = None
        self._reviewing = 0
        # A table set up in code is not overruled by what the browser remembers.
        super().__init__("play" if rules is None and seed is None else None)

    def _save(self) -> Record:
        return {
            "setup": write_setup(self._setup),
            "match": self._match and write_match(self._match),
            "kept": [write_match(match) for match in self._kept],
        }

    def _restore(self, saved: Record) -> None:
        setup = read_setup(part(saved, "setup", dict))
        match = saved["match"] and read_match(saved["match"])
        kept = tuple(read_match(entry) for entry in part(saved, "kept", list)[:MAX_KEPT])
        self._setup, self._match, self._kept = setup, match, kept

    def _open(self, record: Record) -> bool:
        kind, playing = kind_of(record), self._match
        if kind == "rules":
            rules = read_rules(part(record, "rules", dict))
            match = self._setup.with_rules(rules).start(seed=self._seed)
        elif kind in ("game", "hand", "challenge"):
            match = read_match(record, self._setup.level)
        else:
            return False
        if kind == "challenge":  # scanned twice, it carries on
            begun = filter(None, [playing, *self._kept])
            match = next((other for other in begun if other.same_challenge(match)), match)
        self._take_up(match)
        self._displaced = playing in self._kept
        return True

    def _take_up(self, match: Match | None) -> None:
        """Change matches without losing one that is under way."""
        earlier = filter(None, [self._match, *self._kept])
        kept = [m for m in earlier if m.in_progress and m != match]
        self._kept, self._dropped = tuple(kept[:MAX_KEPT]), next(iter(kept[MAX_KEPT:]), None)
        self._match, self._displaced, self._reviewing = match, False, 0

    @property
    def _playing(self) -> Match:
        if self._match is None:
            raise OhHellError("Start a game first.")
        return self._match

    @action
    def _choose(self, option: str, value: Any) -> None:
        one_of(option, "The choice", ("players", "level", "pace", "always_hint"))
        value = bool(value) if option == "always_hint" else value
        self._setup = self._setup.replace(**{option: value})

    @action
    def _set_rule(self, option: str, value: Any) -> None:
        self._setup = self._setup.with_rules(changed(self._setup.rules, str(option), value))

    @action
    def _start(self, short: bool) -> None:
        self._take_up(self._setup.start(bool(short), self._seed))

    @action
    def _again(self) -> None:
        self._take_up(self._playing.again())

    @action
    def _leave(self) -> None:
        self._take_up(None)

    @action
    def _resume(self, place: int) -> None:
        self._take_up(self._kept[whole_number(place, "The game", 0, len(self._kept) - 1)])

    @action
    def _bid(self, bid: int) -> None:
        self._move(whole_number(bid, "A bid", -99, 99))

    @action
    def _play(self, card: str) -> None:
        self._move(Card(card))

    def _move(self, move: int | Card) -> None:
        match = self._playing.move(move)
        self._match = dataclasses.replace(match, helped=match.helped or self._setup.always_hint)
        self._displaced = False

    @action
    def _too_soon(self, card: str) -> None:
        """A click that was made out of turn never plays, even if the turn has come since."""
        if not self._playing.can_move or self._playing.hand.is_bidding:
            raise OhHellError(self._playing.why_wait())

    @action
    def _step(self) -> None:
        self._match = self._playing.step()

    @action
    def _go_on(self) -> None:
        self._match = self._playing.go_on()

    @action
    def _undo(self) -> None:
        self._match = self._playing.undo()

    @action
    def _hint(self) -> None:
        if self._playing.can_move:
            self._hinted = self._playing.hand
            self._match = dataclasses.replace(self._playing, helped=True)

    @action
    def _review(self, number: int) -> None:
        self._reviewing = whole_number(number, "The hand", 0, len(self._playing.hands))

    @action
    def _download_record(self) -> None:
        record = write_match(self._playing)
        self._download(f"ohhell-{record['kind']}.json", "application/json", json.dumps(record))

    @action
    def _upload(self, name: str, content: bytes) -> None:
        if not self._open(read_json(content)):
            raise OhHellError(f"{quoted(name)} holds no game, hand or rules.")

    def _meanwhile(self) -> None:
        # The coach's first advice at a new table is its slowest, so ask while the player looks.
        match = self._match
        if match and match.can_move and match.hand.is_bidding:
            advice_for(match.hand.view(match.seat))

    def _draw(self) -> Content:
        match = self._match
        if match is None:
            return lobby(self._setup, self._kept, self._dropped, self._problem_at)
        shown = match_stage(
            match,
            self._setup,
            self._moment,
            hinted=self._setup.always_hint or self._hinted == match.hand,
            refusal=self._problem_at("bid", "play", "too_soon", "undo"),
            displaced=self._displaced,
            dropped=self._dropped,
            puzzles=self._href("tutorial/06-making-your-bid.ipynb"),
        )
        address = self._share_link(self._path, write_match(match))
        saving = fold("Save or share", share_box(address, self._problem_at("upload")))
        below = match.game and score_panels(match.game, self._past_reviews(match), saving)
        return el(".match", shown), below or saving

    def _past_reviews(self, match: Match) -> Content:
        finished = {hand.number: hand for hand in match.hands if hand.is_over}
        names = {0: "Choose a hand"} | {number: f"Hand {number}" for number in finished}
        hand = finished.get(self._reviewing)
        return bool(finished) and fold(
            "Review an earlier hand",
            select("Hand to review", names, self._reviewing, "review"),
            review_notes(hand, match.seat, self._moment) if hand else None,
        )

    def _moment(self, hand: Hand, index: int) -> str:
        match = self._playing
        bots = frozenset(hand.players) - {match.seat}
        study = Study(hand, hand, match.seat, index, bots, match.level)
        return self._href("what-if.ipynb", write_study(study) | {"show": "odds"})
