"""How rules, hands and games draw themselves in a notebook: plain HTML, with no script."""

from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import listed, says
from ohhell_explorer.teaching.narration import caption
from ohhell_explorer.teaching.rule_card import title_of
from ohhell_explorer.teaching.title import titled

from .assets import styles
from .boards import game_sheet, rule_list, score_board, trick_list
from .controls import fold, panel
from .html import Content, Html, el
from .table import Table


def draw_rules(rules: Rules) -> str:
    return _still(panel(title_of(rules), rule_list(rules)))


def draw_hand(hand: Hand) -> str:
    return _still(_hand(hand, hand.is_over and score_board(hand)))


def draw_game(game: Game) -> str:
    if game.is_over:
        title = (
            says(game.winners[0], "win")
            if len(game.winners) == 1
            else f"{listed(game.winners)} win"
        )
        return _still(panel(title, game_sheet(game)))
    return _still(_hand(game.hand, game_sheet(game)))


def _hand(hand: Hand, scores: Content) -> Html:
    turn = hand.to_act and f"{hand.to_act} to {'bid' if hand.is_bidding else 'play'}"
    tricks = bool(hand.tricks) and fold("Tricks", trick_list(hand.tricks))
    summary = panel(turn or "The hand is over", el("p.muted", caption(hand)), scores, tricks)
    return el(".columns", Table(hand, hand.players[0]).draw(), summary)


def _still(content: Content) -> str:
    return titled(el("style", Html(styles())) + el(".oh", content))
