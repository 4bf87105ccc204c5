"""How each kind of stored record is added to another of its kind, with nothing replaced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TypeVar

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.envelope import VERSION, Record, part
from ohhell_explorer.engine.records.games import from_record, read_rules, read_scoring, to_record
from ohhell_explorer.engine.records.names import Own
from ohhell_explorer.pages.classroom.model import MAX_EARLIER as MAX_SLIDE_DEALS
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.course.puzzles.model import MAX_LINKED
from ohhell_explorer.pages.homework.pupil.model import MAX_EARLIER as MAX_HOMEWORK
from ohhell_explorer.pages.homework.teacher.model import MarkBook
from ohhell_explorer.pages.play import model as play
from ohhell_explorer.pages.rules_lab.model import RulesLabModel
from ohhell_explorer.pages.rules_lab.setup import RuleSetup
from ohhell_explorer.pages.score_sheet.model import MAX_EARLIER as MAX_SHEETS
from ohhell_explorer.pages.score_sheet.model import EarlierGame, ScoreSheetModel
from ohhell_explorer.pages.what_if import model as what_if
from ohhell_explorer.teaching.play.history import History
from ohhell_explorer.teaching.play.match import Match
from ohhell_explorer.teaching.rules.saved import SavedRules, own_parts

T = TypeVar("T")
Sum = tuple[Record, bool]  # of ours and theirs, and whether all of theirs found room


def _extended(ours: Sequence[T], new: Sequence[T], limit: int) -> tuple[list[T], bool]:
    both = [*ours, *(item for item in new if item not in ours)]
    return both[: max(limit, len(ours))], len(both) <= max(limit, len(ours))


def _progress(ours: Record, theirs: Record) -> Sum:
    return (Progress.from_record(ours) | Progress.from_record(theirs)).to_record(), True


def _rewritten(deal: Record) -> Record:
    """As it is written today, so that two releases' copies of one deal are equal."""
    return to_record(from_record(deal))


def _puzzles(ours: Record, theirs: Record) -> Sum:
    def linked(saved: Record) -> list[Record]:
        return [
            each | {"version": VERSION, "hand": _rewritten(each["hand"])}
            for each in part(saved, "puzzles", list)
        ]

    done, _ = _progress(ours | {"finished": False}, theirs | {"finished": False})
    puzzles, fit = _extended(linked(ours), linked(theirs), MAX_LINKED)
    return ours | {"puzzles": puzzles, "solved": done["solved"], "wrong": done["wrong"]}, fit


def _homework(ours: Record, theirs: Record) -> Sum:
    kept = {each["label"]: each for each in ours["kept"]}
    for each in part(theirs, "kept", list):
        had = kept.setdefault(each["label"], each)
        if had["place"] and each["place"]:
            kept[each["label"]] = had | {"place": _puzzles(had["place"], each["place"])[0]}
    # A teacher knows a pupil by the name and the browser's mark together.
    signer = theirs if part(theirs, "name", str) and not ours["name"] else ours
    both, fit = _extended([], [*kept.values()], 1 + MAX_HOMEWORK)
    return ours | {"kept": both, "name": signer["name"], "browser": signer["browser"]}, fit


def _history(ours: Record, theirs: Record) -> Sum:
    games = History.from_record(theirs).games
    for game in games:
        game.check()
    both = History.from_record(ours).bringing(games)
    return both.to_record(), all(both.find(game.id) for game in games)


def _play(ours: Record, theirs: Record) -> Sum:
    def is_within(match: Match, other: Match | None) -> bool:
        """Whether `other` is this match, perhaps played further."""
        last = len(match.hands) - 1
        if not other or last >= len(other.hands) or match.hands[:last] != other.hands[:last]:
            return False
        hand, later = match.hands[last], other.hands[last]
        return len(hand.moves) <= len(later.moves) and later.at(len(hand.moves)) == hand

    model, other = play.PlayModel.from_record(ours), play.PlayModel.from_record(theirs)
    here = model.match, model.finished, *model.kept
    brought = (match for match in (other.match, *other.kept) if match and match.in_progress)
    new = [match for match in brought if not any(is_within(match, each) for each in here)]
    kept, fit = _extended(model.kept, new, play.MAX_KEPT)
    tried, _ = _extended(model.tried, other.tried, play.MAX_TRIED)
    return model.replace(kept=tuple(kept), tried=tuple(tried)).to_record(), fit


def _what_if(ours: Record, theirs: Record) -> Sum:
    model, other = what_if.WhatIfModel.from_record(ours), what_if.WhatIfModel.from_record(theirs)
    here = model.study, *model.kept
    new = [each for each in (other.study, *other.kept) if not any(map(each.same_as, here))]
    kept, fit = _extended(model.kept, new, what_if.MAX_KEPT)
    return model.replace(kept=tuple(kept)).to_record(), fit


def _classroom(ours: Record, theirs: Record) -> Sum:
    def deals(saved: Record) -> list[Record]:
        return [*map(_rewritten, [saved["subject"], *part(saved, "earlier", list)])]

    subject, *kept = deals(ours)
    new = [deal for deal in deals(theirs) if deal["kind"] != "rules" and deal != subject]
    earlier, fit = _extended(kept, new, MAX_SLIDE_DEALS)
    return ours | {"earlier": earlier}, fit


def _score_sheets(ours: Record, theirs: Record) -> Sum:
    def games(model: ScoreSheetModel) -> list[EarlierGame]:
        in_hand = model.editor and not model.editor.is_blank and model.editor
        return [
            *([EarlierGame(model.number, model.day, in_hand)] if in_hand else []),
            *model.earlier,
        ]

    def is_within(game: EarlierGame, other: EarlierGame) -> bool:
        """Whether `other` is this game, perhaps with more hands."""
        sheet, later = game.editor.sheet, other.editor.sheet
        rows = [row for row in sheet.rows if row.is_played]
        same_table = (game.day, sheet.players) == (other.day, later.players)
        return same_table and all(row in later.rows for row in rows)

    model, other = ScoreSheetModel.from_record(ours), ScoreSheetModel.from_record(theirs)
    here = games(model)
    new = [game for game in games(other) if not any(is_within(game, each) for each in here)]
    last = max([model.number, *(game.number for game in here)])
    numbered = [game.replace(number=last + place) for place, game in enumerate(new, 1)]
    earlier, fit = _extended(model.earlier, numbered, MAX_SHEETS)
    return model.replace(earlier=tuple(earlier)).to_record(), fit


def _own(ours: Record, theirs: Record) -> Sum:
    saved, other, fit = SavedRules.from_record(ours), SavedRules.from_record(theirs), True
    for name, item in other.kept:
        try:
            saved = saved.receiving(item, name)
        except OhHellError:
            fit = False
    return saved.to_record(), fit


def _marks(ours: Record, theirs: Record) -> Sum:
    book, other = MarkBook().from_record(ours), MarkBook().from_record(theirs)
    try:
        return book.adding(other).to_record(), True
    except OhHellError:
        return ours, False


def rules_in_use(key: str, record: Record) -> Record:
    """As a record of saved rules: the unnamed ones that such a page was using."""
    items: list[Own] = []
    if key in ("house-rules", "rule-book", "real-hand"):
        items = [read_rules(part(record, "rules", dict))]
    elif key == "scoring-lab":
        lab = part(record, "comparison", dict)
        items = [read_rules(lab["rules"]), *map(read_scoring, lab["schemes"])]
    elif key == "rules-lab":
        model = RulesLabModel(RuleSetup()).from_record(record)
        items = [*model.setup.own_work, model.suggest.request.rules]
    saved = SavedRules()
    for item in own_parts(items):
        saved = saved.keeping(item)
    return saved.to_record()


@dataclass(frozen=True)
class MergeRule:
    keys: str  # a pattern
    subject: str  # a key of `your_work.SUBJECTS`
    add: Callable[[Record, Record], Sum] | None = None  # or else a browser's own one stays


_KINDS = (
    MergeRule("progress-*", "lessons", _progress),
    MergeRule("puzzles*", "puzzles", _puzzles),
    MergeRule("my-homework", "homework", _homework),
    MergeRule("history", "games", _history),
    MergeRule("play", "games", _play),
    MergeRule("what-if", "deals", _what_if),
    MergeRule("classroom", "slides", _classroom),
    MergeRule("score-sheet", "score-sheets", _score_sheets),
    MergeRule("own", "rules", _own),
    MergeRule("house-rules", "rules"),
    MergeRule("marks", "marks", _marks),
    MergeRule("*", "saved-places"),
)


def kind_for(key: str) -> MergeRule:
    return next(kind for kind in _KINDS if fnmatchcase(key, kind.keys))
