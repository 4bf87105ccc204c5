"""The rules lab's controls: the games that are compared, and the table."""

from collections.abc import Iterator, Mapping

from ohhell_explorer.analysis.simulation.line_up import RuleLineUp
from ohhell_explorer.drawing.charts.scheme_figures import SchemeStyle, scheme_styles
from ohhell_explorer.drawing.controls import button, field, fold, link, panel, row, segments
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.rules_form import rules_form
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.site_map import PLAY
from ohhell_explorer.teaching.rules.rule_card import TOPICS, rules_by_topic, seatings
from ohhell_explorer.teaching.rules.saved import SavedRules, choice_of

from .changes import CHANGES, offered
from .setup import MAX_SETS, MIN_SETS

_PLACES = (lazy("Your game"), lazy("Second game"), lazy("Third game"), lazy("Fourth game"))
Choices = Mapping[str, tuple[str, Rules]]  # a name and rules for each value of the list


def games(line_up: RuleLineUp, frame: Frame, editing: int | None) -> Content:
    count = len(line_up.rule_sets)
    cards = (_card(style, line_up, frame, editing) for style in scheme_styles(line_up))
    more = count < MAX_SETS and el(".field.add-game", _picker(count, line_up, frame))
    seats = {size: str(size) for size in seatings(line_up.rule_sets[0])}
    players = field(tr("Players"), segments(tr("Players"), seats, line_up.players, "set_players"))
    return (
        el(".rule-sets", cards, more),
        frame.said_at("choose", "remove"),
        editing is not None and _editor(editing, line_up, frame),
        el(".table-size", players),
        frame.said_at("set_players"),
    )


def _card(style: SchemeStyle, line_up: RuleLineUp, frame: Frame, editing: int | None) -> Html:
    place, is_open = style.place, style.place == editing
    adjust = button(
        tr("Adjust"),
        do("edit", None if is_open else place),
        "quiet",
        aria_label=tr("Adjust {game}", game=style.name),
        aria_expanded=is_open,
    )
    remove = button(
        "✕",
        do("remove", place),
        "quiet.remove",
        once=True,
        enabled=len(line_up.rule_sets) > MIN_SETS,
        aria_label=tr("Remove {name}", name=style.name),
    )
    picker = el("label.field", el("span.label", _PLACES[place]), _picker(place, line_up, frame))
    return el(".rule-set", picker, adjust, remove, style=f"--scheme:{style.colour}")


def _groups(place: int, line_up: RuleLineUp, saved: SavedRules) -> Iterator[tuple[str, Choices]]:
    if place:
        changes = offered(line_up.rule_sets[0], line_up.players).items()
        yield (
            tr("{game}, with one rule changed", game=line_up.names[0]),
            {change: (CHANGES[change][0], rules) for change, rules in changes},
        )
    for label, found in (tr("Your own rules"), saved.names(Rules)), (tr("Named games"), PRESETS):
        listed = (PRESETS[each] if isinstance(each, str) else each for each in found)
        yield label, {choice_of(rules): (saved.title_of(rules), rules) for rules in listed}


def _picker(place: int, line_up: RuleLineUp, frame: Frame) -> Html:
    """The game now in this place comes first. Those already compared are not offered again."""
    taken = line_up.rule_sets[: None if place else 1]
    if place < len(line_up.rule_sets):
        label, now = str(_PLACES[place]), do("choose", place, choice_of(line_up.rule_sets[place]))
        first = el("option", line_up.names[place], value=now, selected=True)
    else:
        label = tr("Add a game")
        first = el("option", tr("+ Add a game or a change"), selected=True, disabled=True)
    groups = (
        el("optgroup", options, label=heading)
        for heading, choices in _groups(place, line_up, frame.saved_rules)
        if (
            options := [
                el("option", name, value=do("choose", place, choice))
                for choice, (name, rules) in choices.items()
                if rules not in taken
            ]
        )
    )
    # Marking a refused list also makes the browser put back its choice.
    refused = frame.refused_at("choose") == place or None
    return el("select", first, groups, aria_label=label, aria_invalid=refused)


def _editor(place: int, line_up: RuleLineUp, frame: Frame) -> Html:
    return panel(
        _PLACES[place],
        rules_form(line_up.rule_sets[place], frame.saved_rules, "set_rule", opened=True),
        row(button(tr("Done"), do("edit", None))),
        el(".sticky-notice", frame.said_at("set_rule")),
    )


def differences(line_up: RuleLineUp, frame: Frame) -> Html:
    """The lines of the first game's rule card that any other changes, and what it says instead."""
    cards = [rules_by_topic(rules, line_up.players) for rules in line_up.rule_sets]
    topics = [t for t in TOPICS if t != "players" and len({card[t] for card in cards}) > 1]

    def one(style: SchemeStyle, rules: Rules, card: Mapping[str, str]) -> Html:
        lines = (
            el("p", el("b", tr("{label}:", label=TOPICS[topic])), " ", with_cards(card[topic]))
            for topic in topics
            if not style.place or card[topic] != cards[0][topic]
        )
        lobby = to_record(rules) | {"lobby": True, "seats": line_up.players}
        play = link(tr("Play these rules"), frame.links.to(PLAY, lobby))
        return el(".rule-text", el("h3", style.name), lines, play, style=f"--scheme:{style.colour}")

    each = map(one, scheme_styles(line_up), line_up.rule_sets, cards)
    same = not topics and el("p", tr("At this table these are all the same game."))
    return fold(tr("How these games differ"), same, el(".rule-texts", each), key="differences")
