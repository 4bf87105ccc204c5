"""The final places of a game."""

from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.words import signed

from .controls import grid
from .html import Content, Html, el
from .names import name_tag


def final_places(game: Game) -> Html:
    hands = game.finished_hands
    ranked = sorted(game.totals.items(), key=lambda item: (item[0] not in game.winners, -item[1]))
    rows: list[list[Content]] = [
        [
            [name_tag(name, game.players), name in game.winners and el("span.tag", "winner")],
            f"{sum(hand.bids[name] == hand.tricks_won[name] for hand in hands)} of {len(hands)}",
            el("b", signed(total)),
        ]
        for name, total in ranked
    ]
    total = "Lives" if game.rules.lives else "Total"
    return grid("Final places", ["Player", "Bids made", total], rows)
