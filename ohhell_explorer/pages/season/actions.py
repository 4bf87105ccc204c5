from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base import saved_rules
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.score_sheet.model import ScoreSheetModel
from ohhell_explorer.pages.site_map import SEASON
from ohhell_explorer.sheets.cells import tidy
from ohhell_explorer.sheets.league import MAX_GAMES, check_count
from ohhell_explorer.teaching.rules.saved import SavedRules

from .drawing import draw
from .model import SeasonModel, pad_games

PAD = "score-sheet"
MOST_MERGES = 200


class SeasonPage(Page[SeasonModel]):
    place = SEASON
    drawing = staticmethod(draw)
    has_paste_box = False
    also_kept = (PAD, saved_rules.KEY)

    def __init__(self) -> None:
        shares = {PAD: ScoreSheetModel.from_record, saved_rules.KEY: SavedRules.from_record}
        super().__init__(SeasonModel(), "season", shares)

    def arrived(self) -> SeasonModel:
        stored = self.saving.stored
        pad: ScoreSheetModel = stored.get(PAD, ScoreSheetModel())
        own = stored.get(saved_rules.KEY, SavedRules()).names(Scoring)
        # What is stored may be older than the files that are open.
        return self.model.from_record(super().arrived().to_record()).replace(
            pad=pad_games(pad),
            schemes=SCHEMES | {name: scheme for scheme, name in own.items()},
            columns={**pad.opened.by_heading, **self.model.columns},
        )

    @action
    def add_files(self, names: list[str], *contents: bytes) -> SeasonModel:
        check_count(len(contents))
        model = self.model
        for name, content in zip(names, contents, strict=True):
            model = model.with_file(tidy(str(name))[:100], content)
        if len(model.files) < len(self.model.files) + len(names):
            self.say(notice(tr("A file that was already open was read afresh, and counts once.")))
        return model.reading_on()

    @action
    def too_large(self, upload: str, name: str, limit: int) -> None:
        self._action = upload
        raise OhHellError(
            tr("That is too much to open at once: the limit is {limit} MB.", limit=limit // 10**6)
        )

    @action
    def read_on(self) -> SeasonModel:
        return self.model.reading_on()

    @action
    def close_files(self) -> SeasonModel:
        return self.model.replace(files=(), unread=(), page=0)

    @action
    def count_pad(self, count: bool) -> SeasonModel:
        return self.model.replace(counts_pad=bool(count))

    @action
    def count_game(self, key: str, count: bool) -> SeasonModel:
        skipped = self.model.skipped - {key} if count else self.model.skipped | {str(key)}
        if len(skipped) > MAX_GAMES:  # forget those whose files are not open
            skipped &= {game.key for game in self.model.games}
        return self.model.replace(skipped=skipped)

    @action
    def set_role(self, heading: str, role: str) -> SeasonModel | None:
        return self.model.with_role(str(heading), role).reading_on() if role else None

    @action
    def choose_file(self, name: str) -> SeasonModel:
        return self.model.replace(recoding=str(name))

    @action
    def set_encoding(self, encoding: str) -> SeasonModel | None:
        return self.model.with_encoding(str(encoding)).reading_on() if encoding else None

    @action
    def set_scoring(self, name: str) -> SeasonModel:
        return self.model.replace(scoring=name and one_of(name, "scoring", self.model.schemes))

    @action
    def show_person(self, name: str) -> SeasonModel:
        return self.model.replace(person=str(name))

    @action
    def choose_name(self, name: str) -> SeasonModel:
        return self.model.replace(renaming=str(name))

    @action
    def turn_to(self, page: int) -> SeasonModel:
        return self.model.replace(page=whole_number(page, "page", 0, MAX_GAMES))

    @action
    def merge(self, old: str, new: str) -> SeasonModel | None:
        if not new:
            return None
        if len(self.model.merges) >= MOST_MERGES:
            raise OhHellError(tr("No more than {count} names can be merged.", count=MOST_MERGES))
        model = self.model.replace(merges=(*self.unmerge(old).merges, (str(old), str(new))))
        if (old, new) in model.season.league.not_merged:
            raise OhHellError(
                tr(
                    "{old} and {new} have played in one game, so they are two people.",
                    old=old,
                    new=new,
                )
            )
        return model

    @action
    def unmerge(self, old: str) -> SeasonModel:
        return self.model.replace(
            merges=tuple(pair for pair in self.model.merges if pair[0] != old)
        )
