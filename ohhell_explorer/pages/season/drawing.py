"""The season page: who leads, how each person bids, and what other scoring would change."""

from collections import Counter
from collections.abc import Sequence

from ohhell_explorer.drawing.charts.figures import chart
from ohhell_explorer.drawing.charts.season import season_chart
from ohhell_explorer.drawing.controls import after, fold, grid, notice, panel, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.words import counted, listed, signed
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.sheets.league import BIDS, SeasonStanding
from ohhell_explorer.teaching.season import (
    by_chance,
    by_hand_size,
    known_bids,
    other_leaders,
    ranking_rule,
    rescored,
)

from .model import SeasonModel
from .sources import games_panel, left_out, names_panel, opening

MOST_PEOPLE = 100


def draw(model: SeasonModel, frame: Frame) -> Content:
    if model.unread:
        games = len(model.games)
        progress = f"Reading the games: {max(games - len(model.unread), 0)} of {games}."
        return opening(model, frame), el("p", progress, role="status"), after(0, do("read_on"))
    if not model.season.games:
        return opening(model, frame), left_out(model, frame), games_panel(model)
    ranking = model.season.league.ranking(model.season.results(model.scheme))[:MOST_PEOPLE]
    first = _standings(model, ranking), left_out(model, frame), names_panel(model, frame)
    second = _bidding(model, ranking), _other_scoring(model), games_panel(model)
    return opening(model, frame), el(".columns", el(".stack", first), el(".stack", second))


def _standings(model: SeasonModel, ranking: Sequence[SeasonStanding]) -> Html:
    season = model.season
    schemes = {"": "As each game was scored"} | {name: name for name in model.schemes}
    picker = select("Scoring", schemes, model.scoring, "set_scoring")
    lost = season.unscorable(model.scheme)
    lacking = bool(lost) and notice(
        f"This scoring leaves out {counted(len(lost), 'game')}. {lost[0]}"
    )
    if not ranking:
        return panel("Standings", picker, lacking)
    rows: list[list[Content]] = [
        [
            el("bdi", row.name, None if row.is_ranked else el("small", "too few games")),
            *(row.games, row.wins, by_chance(row), signed(round(row.total / row.games, 1))),
        ]
        for row in ranking
    ]
    return panel(
        "Standings",
        chart(*season_chart(ranking)),
        picker,
        lacking,
        _table("Standings", ["Player", "Games", "Wins", "By chance", "Points a game"], rows),
        el("p.season-hint", ranking_rule(season.league, ranking)),
        len(season.league.played) > MOST_PEOPLE
        and notice(f"The first {MOST_PEOPLE} people are shown."),
    )


def _table(label: str, heads: Sequence[str], rows: Sequence[Sequence[Content]]) -> Html:
    return el(".season-table", grid(label, heads, rows))


def _shares(outcomes: Counter[str]) -> list[Content]:
    bids = known_bids(outcomes)
    return [f"{bids:,}", *(f"{outcomes[kind] / bids:.0%}" if bids else "–" for kind in BIDS)]


def _bidding(model: SeasonModel, ranking: Sequence[SeasonStanding]) -> Content:
    league, heads = model.season.league, ["Bids", "Made", "Over", "Under"]
    outcomes = {row.name: league.outcomes(row.name) for row in ranking}
    if not outcomes:
        return None
    person = model.person if model.person in outcomes else ranking[0].name
    sizes = [[size, *_shares(each)] for size, each in by_hand_size(league, person).items()]
    untold = sum(known_bids(each) - sum(each[kind] for kind in BIDS) for each in outcomes.values())
    return panel(
        "Bidding",
        _table(
            "Bidding",
            ["Player", *heads],
            [[el("bdi", n), *_shares(o)] for n, o in outcomes.items()],
        ),
        el(
            "p.season-hint",
            "“Over” is a bid for more tricks than were taken, and “under” for fewer.",
        ),
        bool(untold)
        and el("p.season-hint", "A miss is neither if its sheet does not give the tricks."),
        fold(
            "By hand size",
            select("Whose bids", {name: name for name in outcomes}, person, "show_person"),
            _table("Bidding by hand size", ["Cards", *heads], sizes),
        ),
    )


def _other_scoring(model: SeasonModel) -> Html:
    others = rescored(model.season, model.schemes)
    rows: list[list[Content]] = [
        [each.scheme, listed(row.name for row in each.leaders), each.leaders[0].wins, each.games]
        for each in others
    ]
    return panel(
        "Under other scoring",
        (el("p", sentence) for sentence in other_leaders(model.season, others)),
        el(
            "p.season-hint",
            "The same bids and tricks are scored again. People might have bid otherwise.",
        ),
        fold(
            "Every scheme",
            _table("Every scheme", ["Scoring", "Leader", "Wins", "Games scored"], rows),
        ),
    )
