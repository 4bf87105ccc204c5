"""The scoring lab's six questions, and the charts that answer each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ohhell_explorer.drawing.charts import chart, race
from ohhell_explorer.drawing.controls import button, grid, notice, row, segments, stepper
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.rules_form import scheme_picker
from ohhell_explorer.engine.ending import leading_sides, sides
from ohhell_explorer.engine.words import listed, signed
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.teaching.narration import scores_under
from ohhell_explorer.teaching.shelf import Shelf

from . import charts, findings
from .advice import Wish, verdict, wishes
from .comparison import Comparison

if TYPE_CHECKING:
    from .experiment import Experiment

T = TypeVar("T")
HEIGHT = 240  # so that a laptop shows the schemes and a whole chart together
BOT_NAMES = ("Ada", "Ben", "Cy", "Dot", "Eve", "Flo", "Gus")


class Topic(NamedTuple):
    tab: str
    title: str
    lead: str


TOPICS = {
    "points": Topic("Points", "What is a hand worth?", ""),
    "rescore": Topic(
        "Same games",
        "Would someone else have won?",
        "The same bids and tricks, added up under each scheme. Nobody changes how they play.",
    ),
    "adapt": Topic(
        "Players adapt",
        "Would people bid differently?",
        "This is not rescoring: the same deals are played afresh, by bots who know the scheme.",
    ),
    "hook": Topic(
        "The hook",
        "What does the hook cost the dealer?",
        "Bots who know the scheme play each deal twice: with the hook, and without it.",
    ),
    "skill": Topic(
        "Skill or luck",
        "Does the better player win?",
        "A steady bot takes on casual ones, who slip now and then. Then equals play each other.",
    ),
    "choose": Topic(
        "Choose",
        "Which suits your table?",
        "Find what matters most to you. A ★ marks the best: for zero bids and ties, the fewest.",
    ),
}


def _by_name(setup: Comparison, each: Iterable[T]) -> dict[str, T]:
    return dict(zip(setup.names, each, strict=True))


def _by_look(setup: Comparison, each: Iterable[T]) -> dict[charts.Look, T]:
    return dict(zip(charts.looks_of(setup), each, strict=True))


def _noted(drawn: Html, note: str) -> Html:
    return el(".noted", drawn, el("p.small-print", note))


def _framed(look: charts.Look, drawn: Html) -> Html:
    return el(".framed", drawn, style=f"--scheme:{look.colour}")


def points(setup: Comparison) -> Content:
    """The one answer that needs no simulation."""
    cards, hand = setup.cards_shown, hand_five()
    tables = _by_look(setup, (findings.payoffs(scheme, cards) for scheme in setup.schemes))
    reach = max(1, *(abs(score) for table in tables.values() for each in table for score in each))
    maps = (
        _framed(
            look,
            chart(
                findings.payoff_finding(look.name, table),
                charts.payoff_map(table, reach),
                height=min(130 + 22 * cards, 380),
            ),
        )
        for look, table in tables.items()
    )
    colours = ", ".join(charts.PAYOFF_COLOURS)
    scale = el("span.ramp", style=f"background:linear-gradient(90deg, {colours})")
    key = el("p.small-print.scale", "One scale: ", signed(-reach), scale, reach)
    scores = [list(scores_under(hand, scheme).values()) for scheme in setup.schemes]
    labels = [f"{n}<br>bid {hand.bids[n]}<br>took {won}" for n, won in hand.tricks_won.items()]
    worked = chart(
        findings.hand_five_finding(hand, _by_name(setup, scores)),
        charts.score_bars(list(tables), labels, scores),
        HEIGHT + 25 * (len(tables) - 2),  # for the legend's second line
    )
    payoffs = el(
        ".stack",
        row(stepper("Cards each", cards, 1, max(setup.sizes), "set_cards"), key),
        el(".maps", maps, style=f"--cards:{cards}"),
    )
    return el(".columns", payoffs, worked)


def answer(experiment: Experiment, example: int, place: int, shelf: Shelf) -> Content:
    """`example` counts the presses of "Another game". `place` picks that game’s scheme."""
    question = experiment.comparison.question
    if question == "rescore":
        return _rescored(experiment, shelf), _race(experiment, example, place)
    drawings = {"adapt": _adapted, "hook": _hook, "skill": _skill, "choose": _choice}
    return drawings[question](experiment)


def _rescored(experiment: Experiment, shelf: Shelf) -> Content:
    setup, upsets = experiment.comparison, experiment.upsets
    first, *others = charts.looks_of(setup)
    changes = chart(
        findings.upsets_finding(
            setup.played_for, first.name, dict(zip(setup.names[1:], upsets, strict=True))
        ),
        charts.share_bars(
            dict(zip(others, upsets, strict=True)),
            ["A new winner", "A tie made<br>or broken"],
            f"What changes from {first.name}",
            "Games",
        ),
        HEIGHT,
    )
    totals = chart(
        findings.spread_finding(_by_name(setup, experiment.spreads)),
        charts.spread_boxes(_by_look(setup, (each.percentiles for each in experiment.spreads))),
        HEIGHT,
    )
    means = listed(
        f"{findings.decimal(each.mean.value)} ± {each.mean.margin:.1f}"
        for each in experiment.spreads
    )
    boxes = f"A box holds half of the totals, and its arms nine in ten. The averages are {means}."
    played_for = scheme_picker(setup.rules.scoring, shelf, "set_rule", label="The bots played for")
    ending = setup.rules.lives is not None or setup.rules.ties != "shared"
    kept = ending and el("p.small-print", "Each game ends where it did under that scheme.")
    return el(".columns", el(".noted", changes, row(played_for, kept)), _noted(totals, boxes))


def _race(experiment: Experiment, example: int, place: int) -> Content:
    """One chart with a switch: a race for each scheme would double the time to repaint."""
    setup = experiment.comparison
    game = experiment.examples[example % len(experiment.examples)]
    players, races = BOT_NAMES[: setup.players], experiment.race(game)
    look = charts.looks_of(setup)[place]
    drawn = chart(
        findings.race_finding(look.name, setup.rules, players, races[place][-1]),
        race(players, races[place], setup.rules.lives or 0),
    )
    finals = [(each[-1], sum(leading_sides(setup.rules, each[-1]), ())) for each in races]
    rows = (
        [name, *(_cell(signed(totals[seat]), "", seat in won) for totals, won in finals)]
        for seat, name in enumerate(players)
    )
    switch = segments("Scheme in the race", dict(enumerate(setup.names)), place, "race_under")
    picked = any(upset.new_winner.value for upset in experiment.upsets)
    title = f"Game {game + 1:,}, {'one where the winner changes' if picked else 'hand by hand'}"
    return (
        el(".heading", el("h3", title), button("Another game", do("next_game"))),
        el(
            ".columns",
            el(".noted", switch, _framed(look, drawn)),
            el(".finals", grid("Final totals in this game", ["Final total", *_heads(setup)], rows)),
        ),
    )


def _heads(setup: Comparison) -> list[Html]:
    looks = charts.looks_of(setup)
    return [el("span.named", look.name, style=f"--scheme:{look.colour}") for look in looks]


def _adapted(experiment: Experiment) -> Content:
    setup, habits = experiment.comparison, experiment.habits
    clauses = "the bots bid zero", "the bots overbid", "the bots make their bid"
    by_habit = {
        clause: _by_name(setup, each)
        for clause, each in zip(clauses, zip(*habits, strict=True), strict=True)
    }
    groups = ["Bid zero", "Overbid", "Made it"]
    bars = charts.share_bars(_by_look(setup, habits), groups, "What the bot did", "Bids")
    rows = (
        [name, *(_cell(*findings.with_margin(share)) for share in each)]
        for name, each in _by_name(setup, habits).items()
    )
    figures = grid("How the bots bid", ["Scheme", *groups], rows)
    note = "To overbid is to bid more tricks than you then take."
    return el(
        ".columns", chart(findings.habits_finding(by_habit), bars, HEIGHT), _noted(figures, note)
    )


def _hook(experiment: Experiment) -> Content:
    setup, costs = experiment.comparison, experiment.hook_costs
    lost = [{cards: cost.points for cards, cost in each.items()} for each in costs]
    missed = [{cards: cost.made for cards, cost in each.items()} for each in costs]
    return el(
        ".columns",
        chart(
            findings.hook_points_finding(_by_name(setup, lost)),
            charts.cost_lines(_by_look(setup, lost), "Points lost a hand"),
            HEIGHT,
        ),
        chart(
            findings.hook_made_finding(_by_name(setup, missed)),
            charts.cost_lines(_by_look(setup, missed), "Extra misses in 100 bids", 100),
            HEIGHT,
        ),
    )


def _skill(experiment: Experiment) -> Content:
    setup, wins = experiment.comparison, experiment.better_wins
    by_luck = "by luck alone", 1 / len(sides(setup.rules, setup.players))
    who = "the better player’s pair" if setup.rules.partners else "the better player"
    skill = chart(
        findings.share_finding(f"{who} wins", _by_name(setup, wins)),
        charts.share_rows(_by_look(setup, wins), "Games won", by_luck),
        HEIGHT,
    )
    caught = {look: c for look, c in _by_look(setup, experiment.leader_caught).items() if c}
    comebacks = notice("In these games nobody ever leads alone at half-way, so nobody is caught.")
    if caught:
        finding = findings.share_finding(
            "the half-way leader is caught", {look.name: share for look, share in caught.items()}
        )
        comebacks = _noted(
            chart(finding, charts.share_rows(caught, "Leaders caught"), HEIGHT),
            "Caught means tied or passed by the end, after leading alone.",
        )
    return el(".columns", _noted(skill, "A tie counts as a share of a win."), comebacks)


def _cell(figure: str, margin: str, best: bool = False) -> Html:
    star = best and el("span", "★ ", role="img", aria_label="best")
    return el("span.figure", star, figure, margin and el("small", margin), classes={"best": best})


def _choice(experiment: Experiment) -> Content:
    setup, wanted = experiment.comparison, wishes(experiment)

    def line(wish: Wish) -> list[Content]:
        cells = (
            _cell(*cell, name in wish.best) for name, cell in _by_name(setup, wish.cells).items()
        )
        return [[wish.wish, el("small", wish.measure)], *cells]

    totals = (
        _cell(signed(round(total.value)), f"± {total.margin:.1f}")
        for total in experiment.usual_totals
    )
    sums: list[Content] = [["Size of the sums", el("small", "average total")], *totals]
    table = grid(
        "The schemes side by side", ["If you want", *_heads(setup)], [*map(line, wanted), sums]
    )
    note = "In a row with no star, no scheme is clearly ahead. People may play unlike bots."
    return el("p", el("b", verdict(wanted))), _noted(el(".choice", table), note)
