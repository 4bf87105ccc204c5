"""The hands of a game kept at the table, which may seat more than the engine can deal to."""

from functools import lru_cache

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.options import MAX_PLAYERS
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import tr


def check_seating(rules: Rules, players: int) -> None:
    """More players than the rules seat can add a deck. Any other table must suit them."""
    if rules.partners or players <= rules.max_players:
        rules.hand_sizes(players)


@lru_cache(maxsize=64)
def table_for(rules: Rules, players: int) -> tuple[Rules, int]:
    """The rules and table whose schedule is followed: the nearest that can be dealt."""
    if players > rules.max_players and rules.deck != "stripped":
        rules = rules.replace(max_players=MAX_PLAYERS)
    for size in sorted(rules.table_sizes, key=lambda size: abs(size - players)):
        if rules.can_seat(size):
            return rules, size
    raise OhHellError(tr("These rules deal more cards than go round at any table."))


def cards_for(rules: Rules, started: int, playing: int, due: int) -> int:
    """A table that has grown since it `started` is dealt no more than goes round."""
    return min(due, rules.go_round(playing)) if playing > started else due


def sizes_for(rules: Rules, players: int) -> tuple[int, ...]:
    dealt, table = table_for(rules, players)
    return dealt.hand_sizes(table)
