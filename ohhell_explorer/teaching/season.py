"""What a season's results come to, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import (
    listed,
    listed_players,
    ngettext,
    ngettext_for,
    number,
    sentences,
    tr,
    tr_for,
)
from ohhell_explorer.sheets import strays
from ohhell_explorer.sheets.cells import MISSED
from ohhell_explorer.sheets.league import BIDS, League, SeasonStanding, plain_name
from ohhell_explorer.sheets.reading.text import is_unicode
from ohhell_explorer.sheets.season import Season
from ohhell_explorer.sheets.verdicts import find_doubt

MOST_COMPARED = 100  # names, since every pair is tried
MOST_NAMED = 4
FEWEST_ALIKE = 20  # bids in a row that two games would not share by chance


class Rescored(NamedTuple):
    scheme: str
    leaders: list[SeasonStanding]
    games: int


def leaders(ranking: Sequence[SeasonStanding]) -> list[SeasonStanding]:
    return [row for row in ranking if row.rank == ranking[0].rank]


def by_chance(row: SeasonStanding) -> str:
    chance = round(row.chance, 2)
    return number(int(chance) if chance.denominator == 1 else float(chance))


def lead(ranking: Sequence[SeasonStanding]) -> str:
    first, *level = leaders(ranking)
    if len(level) >= MOST_NAMED:
        return ngettext(
            "{people} people share the lead, with {count} win each.",
            "{people} people share the lead, with {count} wins each.",
            first.wins,
            people=len(level) + 1,
        )
    if level:
        names = listed_players(row.name for row in (first, *level))
        return ngettext(
            "{Names} share the lead, with {count} win each.",
            "{Names} share the lead, with {count} wins each.",
            first.wins,
            names=names,
        )
    return ngettext_for(
        first.name,
        (
            "You lead the season, winning {wins} of {count} game, where chance would give "
            "{chance}.",
            "You lead the season, winning {wins} of {count} games, where chance would give "
            "{chance}.",
        ),
        (
            "{name} leads the season, winning {wins} of {count} game, where chance would give "
            "{chance}.",
            "{name} leads the season, winning {wins} of {count} games, where chance would give "
            "{chance}.",
        ),
        first.games,
        wins=first.wins,
        chance=by_chance(first),
    )


def ranking_rule(league: League, ranking: Sequence[SeasonStanding]) -> str:
    return sentences(
        tr(
            "People are ranked by their wins compared with chance, which gives each of four "
            "players one win in four games."
        ),
        not all(row.is_ranked for row in ranking)
        and ngettext(
            "It takes {count} game to be ranked.",
            "It takes {count} games to be ranked.",
            league.games_to_rank,
        ),
    )


def rescored(season: Season, schemes: Mapping[str, Scoring]) -> list[Rescored]:
    """Who leads under each scheme that can score any of the games."""
    results = {name: season.results(scheme) for name, scheme in schemes.items()}
    return [
        Rescored(name, leaders(season.league.ranking(games)), len(games))
        for name, games in results.items()
        if games
    ]


def other_leaders(season: Season, others: Iterable[Rescored]) -> list[str]:
    """A scheme that can score only some of the games says nothing about the whole season."""
    usual = {row.name for row in leaders(season.league.ranking(season.results()))}
    whole = [each for each in others if each.games == len(season.games)]
    schemes: dict[tuple[str, ...], list[str]] = {}
    for each in whole:
        if (names := {row.name for row in each.leaders}) != usual:
            schemes.setdefault(tuple(sorted(names)), []).append(each.scheme)
    if not whole:
        return [tr("No other scheme can score all of these games.")]
    return [
        tr(
            "{Names} would share the lead under {schemes}.",
            names=listed_players(names),
            schemes=listed(under, "or"),
        )
        if names[1:]
        else tr_for(
            names[0],
            "You would lead under {schemes}.",
            "{name} would lead under {schemes}.",
            schemes=listed(under, "or"),
        )
        for names, under in schemes.items()
    ] or [tr("The lead is the same under every scheme that can score all of these games.")]


def known_bids(outcomes: Counter[str]) -> int:
    """Beside scores alone, a sheet may not say how a bid went."""
    return sum(outcomes[kind] for kind in (*BIDS, MISSED))


def by_hand_size(league: League, name: str) -> dict[int, Counter[str]]:
    sizes: dict[int, Counter[str]] = {}
    for (size, kind), count in league.bidding[name].items():
        if size is not None:
            sizes.setdefault(size, Counter())[kind] = count
    return {size: sizes[size] for size in sorted(sizes) if known_bids(sizes[size])}


def near_names(league: League) -> list[tuple[str, str]]:
    """Pairs who have never met and may be one person, the rarer name first."""
    people = sorted(league.played, key=lambda name: (len(league.played[name]), len(name)))
    return [
        (rare, usual)
        for rare, usual in combinations(people[-MOST_COMPARED:], 2)
        if not league.have_met(rare, usual) and _are_alike(plain_name(rare), plain_name(usual))
    ]


def _are_alike(one: str, other: str) -> bool:
    short, long = sorted((one.rstrip("."), other.rstrip(".")), key=len)
    if any(map(str.isdigit, short)):  # "Player 5" is not "Player 6"
        return False
    is_part = long.startswith(short) or short in long.split()
    return is_part or SequenceMatcher(None, short, long).ratio() >= 0.75


def season_notes(season: Season) -> Iterator[str]:
    """What is counted, but may be wrong."""
    firsts: dict[object, str] = {}
    uncounted = []
    for game in season.games:
        if doubt := find_doubt(game.sheet):
            yield tr(
                "“{game}” is counted as written, but {result}.",
                game=game.name,
                result=doubt.clause(game.sheet),
            )
        elif any(strays.notes(game.sheet)):
            uncounted.append(tr("“{text}”", text=game.name))
        # A corrected copy differs from its original, but in only one of its halves.
        bids = game.results[None].bids
        half = len(bids) // 2
        parts = [bids[:half], bids[half:]] if half >= FEWEST_ALIKE else [bids]
        for first in {firsts.setdefault(part, game.name) for part in parts} - {game.name}:
            yield tr(
                "“{game}” has many of the same bids and tricks as “{other}”. Both are counted, so "
                "leave one out if they are one game.",
                game=game.name,
                other=first,
            )
    if uncounted:
        yield tr(
            "Some numbers in {games} are not counted, and would change no winner. Open a game by "
            "itself to see which.",
            games=strays.first_few(uncounted, MOST_NAMED),
        )
    guesses = {game.encoding: game.name for game in season.games if not is_unicode(game.encoding)}
    for encoding, name in guesses.items():
        yield tr(
            "Files such as “{game}” were read as {encoding}. If a name looks wrong, choose "
            "another encoding.",
            game=name,
            encoding=encoding,
        )
