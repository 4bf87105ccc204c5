"""The scoring lab's controls: the schemes, the table and the simulation."""

from ohhell_explorer.analysis.simulation.line_up import USUAL_GAMES
from ohhell_explorer.drawing.charts.scheme_figures import SchemeStyle, looks_of
from ohhell_explorer.drawing.controls import (
    after,
    button,
    field,
    fold,
    notice,
    panel,
    row,
    segments,
    stepper,
    text_field,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import (
    preset_picker,
    rules_form,
    scheme_picker,
    scoring_form,
)
from ohhell_explorer.engine.game_end import repeats
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.words import counted
from ohhell_explorer.teaching.rules.rule_card import goes_on_until, scoring_rule, sizes_in_words
from ohhell_explorer.teaching.rules.saved import SavedRules

from .setup import MAX_SCHEMES, MIN_GAMES, MIN_SCHEMES, LabSetup

EXAMPLE_CARDS = 7
_PLACES = ("First", "Second", "Third", "Fourth")


def scheme_cards(setup: LabSetup, shelf: SavedRules, editing: int | None) -> Html:
    cards = (
        _scheme_card(look, scheme, shelf, look.place == editing, len(setup.schemes) > MIN_SCHEMES)
        for look, scheme in zip(looks_of(setup), setup.schemes, strict=True)
    )
    more = len(setup.schemes) < MAX_SCHEMES and button("+ Add a scheme", do("add"), "quiet")
    return el(".compared", cards, more)


def _scheme_card(
    look: SchemeStyle, scheme: Scoring, shelf: SavedRules, is_open: bool, removable: bool
) -> Html:
    label = f"{_PLACES[look.place]} scheme"
    adjust = button(
        "Adjust",
        do("edit", None if is_open else look.place),
        "quiet",
        aria_label=f"Adjust {look.name}",
        aria_expanded=is_open,
    )
    remove = removable and button(
        "Remove", do("remove", look.place), "quiet", once=True, aria_label=f"Remove {look.name}"
    )
    return el(
        ".scheme",
        scheme_picker(scheme, shelf, "set_scheme", look.place, label=label, custom=look.name),
        el("p.muted", scoring_rule(scheme)),
        row(adjust, remove),
        style=f"--scheme:{look.colour}",
    )


def scheme_editor(setup: LabSetup, place: int, bid: int, tricks: int) -> Html:
    scheme = setup.schemes[place]
    example = el(
        ".stack",
        el("h3", f"Try it on a hand of {EXAMPLE_CARDS} cards"),
        row(
            stepper("You bid", bid, 0, EXAMPLE_CARDS, "set_example", "bid"),
            stepper("You took", tricks, 0, EXAMPLE_CARDS, "set_example", "tricks"),
        ),
        el(".example", notice(scheme.reason("You", bid, tricks, EXAMPLE_CARDS)), role="status"),
        row(button("Done", do("edit", None), "primary")),
    )
    return panel(
        "Build a scheme", el(".columns", scoring_form(scheme, "set_scheme", place), example)
    )


def table_setup(setup: LabSetup, shelf: SavedRules, problem: Content) -> Html:
    rules = setup.rules
    seats = {size: str(size) for size in rules.table_sizes if rules.can_seat(size)}
    hands = counted(len(setup.sizes), "hand")
    more = f" The pattern goes on {goes_on_until(rules)}." if repeats(rules) else ""
    hook = "the hook" if rules.hook else "no hook"
    summary = f"Your table: {shelf.title_of(rules)}, {setup.players} players, {hook}"
    body = el(
        ".folded",
        row(
            preset_picker(rules, shelf, "set_rule"),
            field("Players", segments("Players", seats, setup.players, "set_players")),
        ),
        el("p.muted", f"{hands}, with cards each: {sizes_in_words(setup.sizes)}.{more}"),
        problem,
        rules_form(rules, shelf, "set_rule", opened=True, scoring=False),
    )
    # Not `fold`, which would close whenever the summary changed.
    return el("details.fold", el("summary", summary), body, data_key="table")


def progress_bar(played: int, due: int) -> Html:
    bar = el("span.bar", el("span", style=f"width:{100 * played / due:.0f}%"))
    return el(
        ".running",
        el(".progress", el("span", f"{played:,} of {due:,} games played"), bar, role="status"),
        button("Stop", do("stop")),
        after(0, do("play_on")),
    )


def run_settings(setup: LabSetup, problem: Content, *downloads: Content) -> Html:
    most = setup.most_games
    counts = {count: f"{count:,}" for count in (MIN_GAMES, min(USUAL_GAMES, most), most)}
    return fold(
        "More games, other deals and the data",
        row(
            field("Games", segments("Games", counts, setup.games_due, "set_games")),
            text_field("Seed", str(setup.seed), inputmode="numeric", data_change=do("set_seed")),
            button("New deals", do("reseed")),
        ),
        problem,
        row(*downloads),
    )
