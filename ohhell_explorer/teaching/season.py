"""What a season's results come to, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.words import counted, listed, says, subjects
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
    return f"{round(float(row.chance), 2):g}"


def lead(ranking: Sequence[SeasonStanding]) -> str:
    first, *level = leaders(ranking)
    wins, games = counted(first.wins, "win"), counted(first.games, "game")
    if len(level) >= MOST_NAMED:
        return f"{len(level) + 1} people share the lead, with {wins} each."
    if level:
        return f"{subjects(row.name for row in (first, *level))} share the lead, with {wins} each."
    return (
        f"{says(first.name, 'lead')} the season with {wins} in {games}, "
        f"where chance would give {by_chance(first)}."
    )


def ranking_rule(league: League, ranking: Sequence[SeasonStanding]) -> str:
    rule = (
        "People are ranked by their wins compared with chance, which gives each of four players "
        "one win in four games."
    )
    if all(row.is_ranked for row in ranking):
        return rule
    return f"{rule} It takes {counted(league.games_to_rank, 'game')} to be ranked."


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
        return ["No other scheme can score all of these games."]
    return [
        f"{subjects(names)} would share the lead under {listed(under, 'or')}."
        if names[1:]
        else f"{subjects(names)} would lead under {listed(under, 'or')}."
        for names, under in schemes.items()
    ] or ["The lead is the same under every scheme that can score all of these games."]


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
            yield f"“{game.name}” is counted as written, but {doubt.clause(game.sheet)}."
        elif any(strays.notes(game.sheet)):
            uncounted.append(f"“{game.name}”")
        # A corrected copy differs from its original, but in only one of its halves.
        bids = game.results[None].bids
        half = len(bids) // 2
        parts = [bids[:half], bids[half:]] if half >= FEWEST_ALIKE else [bids]
        for first in {firsts.setdefault(part, game.name) for part in parts} - {game.name}:
            yield (
                f"“{game.name}” has many of the same bids and tricks as “{first}”. "
                "Both are counted, so leave one out if they are one game."
            )
    if uncounted:
        more = [f"{len(uncounted) - MOST_NAMED} more"] * (len(uncounted) > MOST_NAMED)
        yield (
            f"Some numbers in {listed([*uncounted[:MOST_NAMED], *more])} are not counted, and "
            "would change no winner. Open a game by itself to see which."
        )
    guesses = {game.encoding: game.name for game in season.games if not is_unicode(game.encoding)}
    for encoding, name in guesses.items():
        yield (
            f"Files such as “{name}” were read as {encoding}. "
            "If a name looks wrong, choose another encoding."
        )
