"""The scoring lab: what different ways of scoring do to the game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.controls import button, copyable, fold, notice, panel, row, segments
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import prose
from ohhell_explorer.drawing.scoring_lab import answers as lab_answers
from ohhell_explorer.drawing.scoring_lab import setup as lab_setup
from ohhell_explorer.drawing.scoring_lab.answers import TOPICS
from ohhell_explorer.engine.codes import to_code
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.records import Record, from_record
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.teaching.house_rules import changed, changed_scoring
from ohhell_explorer.teaching.rule_card import usual_table
from ohhell_explorer.teaching.scoring_lab.comparison import KIND, QUESTIONS, Comparison

from .page import Page, action

if TYPE_CHECKING:
    from ohhell_explorer.teaching.scoring_lab.experiment import Experiment

OPENING = ("exact", "basic")


class ScoringLab(Page):
    """Compare two to four `schemes`, each a name or a `Scoring`.

    With no arguments it goes on from where this browser left it.
    """

    _css = styles("lab")
    _path = "scoring.ipynb"

    def __init__(
        self,
        schemes: Iterable[Scoring | str] = OPENING,
        *,
        rules: Rules | str | None = None,
        players: int | None = None,
        seed: int | None = None,
    ) -> None:
        if isinstance(schemes, str) or not isinstance(schemes, Iterable):
            raise OhHellError('Give the schemes as a list, such as ["exact", "basic"].')
        as_served = (schemes, rules, players, seed) == (OPENING, None, None, None)
        rules = check_rules(rules)
        self._setup = Comparison(
            schemes=tuple(s if isinstance(s, Scoring) else Scoring.preset(s) for s in schemes),
            rules=rules,
            players=usual_table(rules) if players is None else players,
            seed=check_seed(seed),
        )
        self._experiment: Experiment | None = None  # until games are first asked for
        self._running = False
        self._editing: int | None = None
        self._example = {"bid": 2, "tricks": 2}
        self._game, self._raced = 0, 1
        super().__init__(key="scoring-lab" if as_served else None)

    def _save(self) -> Record:
        return {"comparison": self._setup.write()}

    def _restore(self, saved: Record) -> None:
        self._show(Comparison.read(saved["comparison"]))

    def _open(self, record: Record) -> bool:
        if record["kind"] == KIND:
            self._show(Comparison.read(record))
        elif record["kind"] in ("rules", "hand", "game"):
            item = from_record(record)
            table = (item, None) if isinstance(item, Rules) else (item.rules, len(item.players))
            self._show(self._setup.with_game(*table))
        else:
            return False
        self._editing = None
        return True

    def _show(self, setup: Comparison) -> None:
        """Change the comparison without playing any games, as on arriving."""
        self._setup, self._running = setup, False
        self._raced = min(self._raced, len(setup.schemes) - 1)
        if self._experiment:
            self._experiment = self._experiment.about(setup)

    def _change(self, setup: Comparison) -> None:
        self._show(setup)
        if setup.question != "points":
            self._start()

    @action
    def _start(self) -> None:
        self._running = True
        self._play_on()

    @action
    def _play_on(self) -> None:
        if self._running:
            from ohhell_explorer.teaching.scoring_lab.experiment import Experiment  # loads NumPy

            self._running = False  # so that a failure is not asked for again and again
            self._experiment = (self._experiment or Experiment(self._setup)).further()
            self._running = not self._experiment.is_done

    @action
    def _stop(self) -> None:
        self._running = False

    @action
    def _ask(self, question: str) -> None:
        self._change(self._setup.replace(question=question))

    def _place(self, place: int) -> int:
        return whole_number(place, "The scheme’s place", 0, len(self._setup.schemes) - 1)

    @action
    def _set_scheme(self, place: int, option: str, value: Any) -> None:
        scheme = self._setup.schemes[self._place(place)]
        if (option, value) != ("scoring", scheme.name):
            self._change(
                self._setup.with_scheme(place, changed_scoring(scheme, str(option), value))
            )

    @action
    def _add(self) -> None:
        self._change(self._setup.with_another())

    @action
    def _remove(self, place: int) -> None:
        self._change(self._setup.without(self._place(place)))
        self._editing = None

    @action
    def _edit(self, place: int | None) -> None:
        self._editing = None if place is None else self._place(place)

    @action
    def _set_example(self, what: str, number: int) -> None:
        number = whole_number(number, "The example", 0, lab_setup.EXAMPLE_CARDS)
        self._example[one_of(what, "The example’s part", self._example)] = number

    @action
    def _set_rule(self, option: str, value: Any) -> None:
        setup, rules = self._setup, changed(self._setup.rules, str(option), value)
        self._change(setup.with_game(rules) if option == "preset" else setup.with_rules(rules))

    @action
    def _set_players(self, players: int) -> None:
        self._change(self._setup.replace(players=players))

    @action
    def _set_cards(self, cards: int) -> None:
        self._show(self._setup.replace(cards=cards))

    @action
    def _set_games(self, games: int) -> None:
        self._change(self._setup.replace(games=games))

    @action
    def _set_seed(self, text: str) -> None:
        try:
            seed = int(str(text)[:100])
        except ValueError:
            raise OhHellError(f"A seed is a whole number, such as 7, not {quoted(text)}.") from None
        self._change(self._setup.replace(seed=seed))

    @action
    def _reseed(self) -> None:
        self._change(self._setup.replace(seed=check_seed(None)))

    @action
    def _next_game(self) -> None:
        self._game += 1

    @action
    def _race_under(self, place: int) -> None:
        self._raced = self._place(place)

    @action
    def _save_csv(self, what: str) -> None:
        from ohhell_explorer.teaching.scoring_lab.experiment_csv import figures_csv, hands_csv

        offered = ("figures", "hands") if self._setup.question == "rescore" else ("figures",)
        write = figures_csv if one_of(what, "The data", offered) == "figures" else hands_csv
        if not self._experiment or not self._experiment.count:
            raise OhHellError("There is no data until some games have been played.")
        name = f"scoring-{self._setup.question}-{what}-seed-{self._setup.seed}.csv"
        self._download(name, "text/csv", write(self._experiment))

    def _draw(self) -> Content:
        setup, record = self._setup, self._setup.write()
        tabs = {question: TOPICS[question].tab for question in QUESTIONS}
        editor = self._editing is not None and lab_setup.scheme_editor(
            setup, self._editing, **self._example
        )
        return (
            lab_setup.scheme_cards(setup, self._editing),
            self._problem_at("set_scheme", "add", "remove"),
            editor,
            lab_setup.table_setup(setup, self._problem_at("set_rule", "set_players")),
            el(
                ".questions",
                segments("Questions", tabs, setup.question, "ask"),
                data_reveal=setup.question,
            ),
            el(".answer", self._answer()),
            fold(
                "Share this comparison",
                copyable("Link", self._share_link(self._path, record)),
                copyable("Code, for someone on another computer", to_code(record)),
            ),
        )

    def _answer(self) -> Content:
        question, topic = self._setup.question, TOPICS[self._setup.question]
        following = QUESTIONS[QUESTIONS.index(question) + 1 :][:1]
        onward = (button(f"Next: {TOPICS[q].title}", do("ask", q), once=True) for q in following)
        return panel(
            topic.title,
            topic.lead and el(".lead", prose(topic.lead, marks=int(question == "hook"))),
            lab_answers.points(self._setup) if question == "points" else self._simulated(),
            el(".row.onward", onward),
        )

    def _simulated(self) -> Content:
        experiment, due = self._experiment, self._setup.games_due
        problem = self._problem_at("set_seed", "set_games", "save_csv")
        if experiment and self._running:
            bar = lab_setup.progress_bar(*experiment.progress)
            return bar, lab_setup.run_settings(self._setup, problem)
        if not experiment or not experiment.count:
            start = button(f"Play {due:,} games", do("start"), "primary")
            return row(start), lab_setup.run_settings(self._setup, problem)
        stopped = not experiment.is_done and row(
            notice(f"These are the first {experiment.count:,} games of {due:,}."),
            button("Play the rest", do("start"), "primary"),
        )
        return (
            stopped,
            notice(experiment.lengths_note),
            lab_answers.answer(experiment, self._game, self._raced),
            el("p.small-print.provenance", experiment.provenance),
            lab_setup.run_settings(self._setup, problem, self._downloads(experiment)),
        )

    def _downloads(self, experiment: Experiment) -> Iterator[Content]:
        from ohhell_explorer.teaching.scoring_lab.experiment_csv import games_in_csv

        yield button("These figures as CSV", do("save_csv", "figures"))
        if self._setup.question == "rescore":
            label = f"Every hand of {games_in_csv(experiment):,} games as CSV"
            yield button(label, do("save_csv", "hands"))
