"""Any deal, open to question: edit it, branch it, ask for its odds, and share it."""

import json
from importlib import import_module
from typing import Any

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.controls import button, fold, link, notice, row
from ohhell_explorer.drawing.html import NOTHING, Content, do, el
from ohhell_explorer.drawing.sharing import share_box
from ohhell_explorer.drawing.what_if.deal_tabs import cards_tab, rules_tab
from ohhell_explorer.drawing.what_if.line_tab import line_tab
from ohhell_explorer.drawing.what_if.odds_tabs import odds_tab, solve_tab
from ohhell_explorer.drawing.what_if.screen import question_bar, study_stage
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, kind_of, part, read_json, read_rules, to_record
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.teaching.house_rules import changed
from ohhell_explorer.teaching.what_if import deal_editing
from ohhell_explorer.teaching.what_if.desk import TABS
from ohhell_explorer.teaching.what_if.questions import same_cards, under_rules
from ohhell_explorer.teaching.what_if.study import Study, read_study, study_name, write_study

from .page import action
from .study_page import StudyPage

MAX_KEPT = 5


class WhatIf(StudyPage):
    """Opens on `hand`, or on hand five."""

    _path = "what-if.ipynb"
    _css = styles("what-if")

    def __init__(self, hand: Hand | None = None) -> None:
        if hand is not None and not isinstance(hand, Hand):
            raise OhHellError(f"What-if needs a Hand, not a {type(hand).__name__}.")
        self._kept: tuple[Study, ...] = ()  # work that another deal has replaced, the latest first
        self._last_dealt: Hand | None = None
        # A hand given in code is not overruled by what the browser remembers.
        super().__init__(Study.of(hand or hand_five()), None if hand else "what-if")

    def _save(self) -> Record:
        return {
            "study": write_study(self._study),
            "kept": [write_study(study) for study in self._kept],
            "tab": self._desk.tab,
            "all_hands": self._desk.all_hands,
        }

    def _restore(self, saved: Record) -> None:
        study = read_study(part(saved, "study", dict))
        kept = tuple(read_study(entry) for entry in part(saved, "kept", list)[:MAX_KEPT])
        tab, all_hands = one_of(saved["tab"], "The tab", TABS), part(saved, "all_hands", bool)
        self._study, self._kept = study, kept
        self._desk = self._desk.replace(tab=tab, all_hands=all_hands)

    def _open(self, record: Record) -> bool:
        kind, note = kind_of(record), ""
        if kind == "rules":
            study, note = under_rules(self._study, read_rules(part(record, "rules", dict)))
        elif kind in ("hand", "game"):
            study = read_study(record)
        else:
            return False
        self._take_up(study, note)
        self._desk = self._desk.replace(tab="odds" if record.get("show") == "odds" else "play")
        return True

    def _take_up(self, study: Study, note: str = "") -> None:
        """Change deals without losing the learner's work on this one."""
        old, ready_made = self._study, (hand_five(), whist_22_example(), self._last_dealt)
        kept = [other for other in self._kept if not (other.same_as(study) or other.same_as(old))]
        if (old.has_branched or old.line not in ready_made) and not old.same_as(study):
            kept.insert(0, old)
            note = f"{note} Your earlier work is kept in the Play tab, under “Other deals”.".strip()
        if len(kept) > MAX_KEPT:
            note += (
                f" Only {MAX_KEPT} fit there, so the oldest was dropped: {study_name(kept[-1])}."
            )
        self._kept = tuple(kept[:MAX_KEPT])
        self._show(study, note)

    def _edit(self, deal: Hand, note: str = "") -> None:
        study, verdict = self._study.edited(deal)
        self._show(study, f"{note} {verdict}".strip())

    @action
    def _resume(self, place: int) -> None:
        self._take_up(self._kept[whole_number(place, "The deal", 0, len(self._kept) - 1)])

    @action
    def _example(self, tarot: bool) -> None:
        self._take_up(Study.of(whist_22_example() if tarot else hand_five()))

    @action
    def _fix(self, fixing: bool) -> None:
        self._desk = self._desk.replace(fixing=bool(fixing), picked=None)

    @action
    def _pick(self, text: str) -> None:
        desk, line, card = self._desk, self._study.line, Card(text)
        spare = deal_editing.spare_cards(line)
        if desk.fixing:
            self._desk = desk.replace(fixed=desk.fixed ^ {card})
        elif desk.picked in (None, card) or {desk.picked, card} <= set(spare):
            self._desk = desk.replace(picked=None if desk.picked == card else card)
        elif desk.picked:
            self._edit(deal_editing.swapped(line, desk.picked, card))

    @action
    def _deal(self, fields: dict[str, str]) -> None:
        seed = check_seed(deal_editing.read_seed(str(fields.get("seed", ""))))
        deal = deal_editing.redealt(self._study.line, seed, self._desk.fixed)
        note = f"Dealt from seed {seed}."
        if self._desk.fixed:
            self._edit(deal, note)
        else:
            self._take_up(self._study.replace(first=deal, line=deal, step=0, cut=()), note)
            self._last_dealt = deal

    @action
    def _type_cards(self, fields: dict[str, str]) -> None:
        line = self._study.line
        holdings = [str(fields.get(f"seat{seat}", "")) for seat in range(len(line.players))]
        turn_up = str(fields.get("turn_up", ""))
        self._edit(deal_editing.typed(line, holdings, turn_up, check_seed(None)))

    @action
    def _set_table(self, option: str, value: Any) -> None:
        self._edit(deal_editing.with_table(self._study.line, option, value))

    @action
    def _set_rule(self, option: str, value: Any) -> None:
        old = self._study.line.rules
        new = changed(old, str(option), value)
        (self._show if same_cards(old, new) else self._take_up)(*under_rules(self._study, new))

    @action
    def _rename(self, names: str) -> None:
        typed = str(names).strip(", ").split(",")
        self._show(self._study.renamed([name.strip() for name in typed]))

    @action
    def _download_record(self) -> None:
        self._download("ohhell-hand.json", "application/json", json.dumps(write_study(self._study)))

    @action
    def _download_page(self) -> None:
        from ohhell_explorer.drawing.classroom.export import hand_file

        self._download("ohhell-hand.html", "text/html", self._titled(hand_file(self._study.line)))

    @action
    def _upload(self, name: str, content: bytes) -> None:
        if not self._open(read_json(content)):
            raise OhHellError(f"{quoted(name)} holds no hand, game or rules.")

    def _meanwhile(self) -> None:
        # Loading NumPy would otherwise be most of the wait for the first odds.
        import_module("ohhell_explorer.analysis.coach")

    def _draw(self) -> Content:
        study = self._study
        # The editors run on below the story, so there the note follows the reader down the page.
        editing, note = self._desk.tab in ("cards", "rules"), notice(self._note)
        said = self._problem_at("bid", "play", "too_soon", "ask") or (NOTHING if editing else note)
        tab = self._tab(), editing and el(".edit-note", note, role="status")
        shown = study_stage(study, self._desk, said, bool(self._history), tab)
        return el(".study.stack", question_bar(study), shown)

    def _tab(self) -> Content:
        study, desk = self._study, self._desk
        if desk.tab == "play":
            return line_tab(study, desk), self._other_deals()
        if desk.tab == "odds":
            return odds_tab(study, desk)
        if desk.tab == "solve":
            return solve_tab(study, desk, self._problem_at("show_line"))
        if desk.tab == "cards":
            return cards_tab(study.line, desk, self._problem_at)
        if desk.tab == "rules":
            return rules_tab(study.line, self._problem_at)
        return self._sharing()

    def _other_deals(self) -> Content:
        kept = (
            button(f"Back to: {study_name(study)}", do("resume", place))
            for place, study in enumerate(self._kept)
        )
        examples = (
            button("Hand five", do("example", False)),
            button("A hand of Whist 22", do("example", True)),
        )
        full = len(self._kept) == MAX_KEPT and el(
            "p.muted", f"Only {MAX_KEPT} of your deals are kept. The next will replace the oldest."
        )
        return fold("Other deals", el(".choices", kept, examples), full)

    def _sharing(self) -> Content:
        study = self._study
        address = self._share_link(self._path, write_study(study))
        deal = to_record(study.line.at(0)) | {"seat": study.seat}
        return (
            share_box(address, self._problem_at("upload")),
            row(button("Download a page that works offline", do("download_page"))),
            el(
                "p", link("Present this deal", self._href("classroom.ipynb", to_record(study.line)))
            ),
            el("p", link("Play this deal against bots", self._href("play.ipynb", deal))),
        )
