"""The final places of a game."""

from ohhell_explorer.engine.game import Game
from ohhell_explorer.i18n import number, tr

from .controls import grid
from .html import Content, Html, el
from .names import name_tag


def final_places(game: Game) -> Html:
    hands = game.finished_hands

    def bids_made(name: str) -> int:
        return sum(hand.bids[name] == hand.tricks_won[name] for hand in hands)

    ranked = sorted(game.totals.items(), key=lambda item: (item[0] not in game.winners, -item[1]))
    rows: list[list[Content]] = [
        [
            [name_tag(name, game.players), name in game.winners and el("span.tag", tr("winner"))],
            tr("{part} of {whole}", part=bids_made(name), whole=len(hands)),
            el("b", number(total)),
        ]
        for name, total in ranked
    ]
    total = tr("Lives") if game.rules.lives else tr("Total")
    return grid(tr("Final places"), [tr("Player"), tr("Bids made"), total], rows)
