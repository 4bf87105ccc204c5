"""The scoring lab's controls: the schemes, the table and the simulation."""

from ohhell_explorer.drawing.charts.scheme_figures import SchemeStyle, scheme_styles
from ohhell_explorer.drawing.controls import (
    button,
    field,
    notice,
    panel,
    row,
    segments,
    stepper,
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
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import lazy, ngettext, sentences, tr
from ohhell_explorer.teaching.rules.ending import until_when
from ohhell_explorer.teaching.rules.rule_card import seatings, sizes_in_words
from ohhell_explorer.teaching.rules.saved import SavedRules

from .setup import MAX_SCHEMES, MIN_SCHEMES, LabSetup

EXAMPLE_CARDS = 7
_PLACES = (lazy("First scheme"), lazy("Second scheme"), lazy("Third scheme"), lazy("Fourth scheme"))


def scheme_cards(setup: LabSetup, saved_rules: SavedRules, editing: int | None) -> Html:
    cards = (
        _scheme_card(
            style, scheme, saved_rules, style.place == editing, len(setup.schemes) > MIN_SCHEMES
        )
        for style, scheme in zip(scheme_styles(setup), setup.schemes, strict=True)
    )
    more = len(setup.schemes) < MAX_SCHEMES and button(tr("+ Add a scheme"), do("add"), "quiet")
    return el(".compared", cards, more)


def _scheme_card(
    style: SchemeStyle, scheme: Scoring, saved_rules: SavedRules, is_open: bool, removable: bool
) -> Html:
    label = _PLACES[style.place]
    adjust = button(
        tr("Adjust"),
        do("edit", None if is_open else style.place),
        "quiet",
        aria_label=tr("Adjust {scheme}", scheme=style.name),
        aria_expanded=is_open,
    )
    remove = removable and button(
        tr("Remove"),
        do("remove", style.place),
        "quiet",
        once=True,
        aria_label=tr("Remove {scheme}", scheme=style.name),
    )
    return el(
        ".scheme",
        scheme_picker(
            scheme, saved_rules, "set_scheme", style.place, label=label, custom=style.name
        ),
        el("p.muted", scoring_rule(scheme)),
        row(adjust, remove),
        style=f"--scheme:{style.colour}",
    )


def scheme_editor(setup: LabSetup, place: int, bid: int, tricks: int) -> Html:
    scheme = setup.schemes[place]
    example = el(
        ".stack",
        el("h3", tr("Try it on a hand of {cards} cards", cards=EXAMPLE_CARDS)),
        row(
            stepper(tr("You bid"), bid, 0, EXAMPLE_CARDS, "set_example", "bid"),
            stepper(tr("You took"), tricks, 0, EXAMPLE_CARDS, "set_example", "tricks"),
        ),
        el(".example", notice(scheme.reason("You", bid, tricks, EXAMPLE_CARDS)), role="status"),
        row(button(tr("Done"), do("edit", None), "primary")),
    )
    return panel(
        tr("Build a scheme"), el(".columns", scoring_form(scheme, "set_scheme", place), example)
    )


def table_setup(setup: LabSetup, saved_rules: SavedRules, problem: Content) -> Html:
    rules = setup.rules
    seats = {size: str(size) for size in seatings(rules)}
    hands = ngettext(
        "{count} hand, with cards each: {sizes}.",
        "{count} hands, with cards each: {sizes}.",
        len(setup.sizes),
        sizes=sizes_in_words(setup.sizes),
    )
    table = {"game": saved_rules.title_of(rules), "players": setup.players}
    summary = tr("Your table: {game}, {players} players, no hook", **table)
    if rules.has_hook:
        summary = tr("Your table: {game}, {players} players, the hook", **table)
    body = el(
        ".fold-body",
        row(
            preset_picker(rules, saved_rules, "set_rule"),
            field(tr("Players"), segments(tr("Players"), seats, setup.players, "set_players")),
        ),
        el("p.muted", sentences(hands, repeats(rules) and until_when(rules))),
        problem,
        rules_form(rules, saved_rules, "set_rule", opened=True, scoring=False),
    )
    # Not `fold`, which would close whenever the summary changed.
    return el("details.fold", el("summary", summary), body, data_key="table")
