"""A player's table: their choices, the match in play, and the matches that they have put aside."""

from __future__ import annotations

from dataclasses import dataclass, field

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.codec import NOT_STORED, read_fields
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.play.match import Match
from ohhell_explorer.teaching.play.setup import PlaySetup

from .habits.model import Practice

MAX_TRIED = 200  # challenges
MAX_KEPT = 5


@dataclass(frozen=True)
class PlayModel(Model):
    setup: PlaySetup
    # Fixes the deals.
    seed: int | None = field(default=None, metadata=NOT_STORED)
    match: Match | None = None
    kept: tuple[Match, ...] = ()  # unfinished, the latest first
    # A link has just put a match aside.
    displaced: bool = field(default=False, metadata=NOT_STORED)
    hinted: Hand | None = field(default=None, metadata=NOT_STORED)
    reviewing: int = field(default=0, metadata=NOT_STORED)
    # A code holds every hand, so there is none until it is asked for.
    sharing: bool = field(default=False, metadata=NOT_STORED)
    finished: Match | None = None  # the last result that another match replaced
    tried: tuple[str, ...] = ()  # the challenges in which a hint was seen or a move made
    looking_back: bool = False  # the habits are on show, and any match waits
    practice: Practice | None = None
    # From the history.
    reopened: bool = field(default=False, metadata=NOT_STORED)
    # What the history dropped to make room for this game.
    dropped_note: str = field(default="", metadata=NOT_STORED)
    # The history has just been deleted.
    can_restore: bool = field(default=False, metadata=NOT_STORED)

    def __post_init__(self) -> None:
        """Help counts from the moment that it is on screen, however the match got there."""
        match = self.match
        if match and match.can_move and self.setup.always_hint and not match.helped:
            object.__setattr__(self, "match", match := match.replace(helped=True))
        new = match and match.challenge_id not in self.tried and match.challenge_id
        if match and new and (match.helped or match.last_decision):
            object.__setattr__(self, "tried", (new, *self.tried)[:MAX_TRIED])

    @property
    def playing(self) -> Match:
        if self.match is None:
            raise OhHellError(tr("Start a game first."))
        return self.match

    def switching_to(self, match: Match | None) -> PlayModel:
        """Change matches without losing one that is under way."""
        kept = [m for m in (self.match, *self.kept) if m and m.in_progress and m != match]
        ended = self.match if self.match and self.match.stage == "over" else self.finished
        model = PlayModel(self.setup, self.seed, finished=None if ended == match else ended)
        return model.replace(match=match, kept=tuple(kept), tried=self.tried)

    def resuming(self, match: Match) -> Match:
        """A challenge that is opened again goes on where it was, or else is a second try."""
        if not match.is_challenge or match.hand.is_over:
            return match
        ours = filter(None, [self.match, *self.kept, self.finished])
        again = match.replace(helped=match.helped or match.challenge_id in self.tried)
        return next((m for m in ours if m.challenge_id == match.challenge_id), again)

    @staticmethod
    def from_record(saved: Record) -> PlayModel:
        kept = part(saved, "kept", list)[: MAX_KEPT + 1]
        return PlayModel(**read_fields(PlayModel, saved | {"kept": kept}))
