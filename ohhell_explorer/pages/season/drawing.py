"""The season page: who leads, how each person bids, and what other scoring would change."""

from collections import Counter
from collections.abc import Sequence

from ohhell_explorer.drawing.charts.figures import chart
from ohhell_explorer.drawing.charts.season import season_chart
from ohhell_explorer.drawing.controls import after, fold, grid, notice, panel, select
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.i18n import listed, ngettext, number, percent, sentences, tr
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
        progress = tr(
            "Reading the games: {read} of {games}.",
            read=max(games - len(model.unread), 0),
            games=games,
        )
        return opening(model, frame), el("p", progress, role="status"), after(0, do("read_on"))
    if not model.season.games:
        return opening(model, frame), left_out(model, frame), games_panel(model)
    ranking = model.season.league.ranking(model.season.results(model.scheme))[:MOST_PEOPLE]
    first = _standings(model, ranking), left_out(model, frame), names_panel(model, frame)
    second = _bidding(model, ranking), _other_scoring(model), games_panel(model)
    return opening(model, frame), el(".columns", el(".stack", first), el(".stack", second))


def _standings(model: SeasonModel, ranking: Sequence[SeasonStanding]) -> Html:
    season = model.season
    schemes = {"": tr("As each game was scored")} | {name: name for name in model.schemes}
    picker = select(tr("Scoring"), schemes, model.scoring, "set_scoring")
    lost = season.unscorable(model.scheme)
    lacking = bool(lost) and notice(
        sentences(
            ngettext(
                "This scoring leaves out {count} game.",
                "This scoring leaves out {count} games.",
                len(lost),
            ),
            lost[0],
        )
    )
    if not ranking:
        return panel(tr("Standings"), picker, lacking)
    rows: list[list[Content]] = [
        [
            el("bdi", row.name, None if row.is_ranked else el("small", tr("too few games"))),
            *(row.games, row.wins, by_chance(row), number(row.total / row.games, 1)),
        ]
        for row in ranking
    ]
    return panel(
        tr("Standings"),
        chart(*season_chart(ranking)),
        picker,
        lacking,
        _table(
            tr("Standings"),
            [tr("Player"), tr("Games"), tr("Wins"), tr("By chance"), tr("Points a game")],
            rows,
        ),
        el("p.season-hint", ranking_rule(season.league, ranking)),
        len(season.league.played) > MOST_PEOPLE
        and notice(tr("The first {count} people are shown.", count=MOST_PEOPLE)),
    )


def _table(label: str, heads: Sequence[str], rows: Sequence[Sequence[Content]]) -> Html:
    return el(".season-table", grid(label, heads, rows))


def _shares(outcomes: Counter[str]) -> list[Content]:
    bids = known_bids(outcomes)
    return [number(bids), *(percent(outcomes[kind] / bids) if bids else "–" for kind in BIDS)]


def _bidding(model: SeasonModel, ranking: Sequence[SeasonStanding]) -> Content:
    league, heads = model.season.league, [tr("Bids"), tr("Made"), tr("Over"), tr("Under")]
    outcomes = {row.name: league.outcomes(row.name) for row in ranking}
    if not outcomes:
        return None
    person = model.person if model.person in outcomes else ranking[0].name
    sizes = [[size, *_shares(each)] for size, each in by_hand_size(league, person).items()]
    untold = sum(known_bids(each) - sum(each[kind] for kind in BIDS) for each in outcomes.values())
    return panel(
        tr("Bidding"),
        _table(
            tr("Bidding"),
            [tr("Player"), *heads],
            [[el("bdi", n), *_shares(o)] for n, o in outcomes.items()],
        ),
        el(
            "p.season-hint",
            tr("“Over” is a bid for more tricks than were taken, and “under” for fewer."),
        ),
        bool(untold)
        and el("p.season-hint", tr("A miss is neither if its sheet does not give the tricks.")),
        fold(
            tr("By hand size"),
            select(tr("Whose bids"), {name: name for name in outcomes}, person, "show_person"),
            _table(tr("Bidding by hand size"), [tr("Cards"), *heads], sizes),
            key="hand-sizes",
        ),
    )


def _other_scoring(model: SeasonModel) -> Html:
    others = rescored(model.season, model.schemes)
    rows: list[list[Content]] = [
        [each.scheme, listed(row.name for row in each.leaders), each.leaders[0].wins, each.games]
        for each in others
    ]
    return panel(
        tr("Under other scoring"),
        (el("p", sentence) for sentence in other_leaders(model.season, others)),
        el(
            "p.season-hint",
            tr("The same bids and tricks are scored again. People might have bid otherwise."),
        ),
        fold(
            tr("Every scheme"),
            _table(
                tr("Every scheme"),
                [tr("Scoring"), tr("Leader"), tr("Wins"), tr("Games scored")],
                rows,
            ),
            key="schemes",
        ),
    )
