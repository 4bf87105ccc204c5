"""A “what if”: the room's own moves, played out in the words that it has been taught."""

from ohhell_explorer.drawing.boards import score_board
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.stage import step_buttons
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.i18n import sentences, tr, tr_for
from ohhell_explorer.teaching.move_narration import move_in_words
from ohhell_explorer.teaching.narration import changed_scores, scores_in_words
from ohhell_explorer.teaching.play.seating import trick_just_ended, turns

from . import deck
from .model import Presentation


def detour(model: Presentation, refusal: Html, has_steps: bool) -> tuple[Content, Content, Content]:
    """The picture, the words and the step buttons. See `drawing.RoomExtras` for `has_steps`."""
    hand = model.hand
    board = score_board(hand) if model.scored else None
    table = Table(hand, hand.players[0], model.face_up, acting=True, board=board)
    prompt = refusal or el("p.aside", _prompt(model))
    said = deck.words(
        tr("Off the script"), tr("What if…"), "" if refusal else latest(model), prompt
    )
    done = len(hand.moves) + model.scored - model.first_move
    total = len(hand.players) * (hand.cards + 1) - model.first_move
    total += model.scored or model.scores_follow
    back = do("back") if done > 0 or has_steps else None
    steps = step_buttons(back, do("next"), max(done, 0), total, deck.CLICKER)
    return deck.as_taught(table, model.slide).draw(), said, el(".controls", steps)


def latest(model: Presentation) -> str:
    hand = model.hand
    if model.scored:
        return _scores(hand, model.scripted)
    if trick_just_ended(hand):
        return hand.tricks[-1].reason
    if len(hand.moves) <= model.first_move:
        return ""
    if model.slide.untaught and hand.played:
        return tr_for(
            turns(hand)[-1][0],
            "You play {card}.",
            "{name} plays {card}.",
            card=hand.rules.label(hand.played[-1]),
        )
    return move_in_words(hand)


def _scores(hand: Hand, scripted: Hand) -> str:
    if not scripted.is_over:
        return scores_in_words(hand)
    if changes := changed_scores(scripted.scores, hand.scores):
        return sentences(tr("The scores change."), *changes)
    return tr("The scores are the same as before.")


def _prompt(model: Presentation) -> str:
    hand = model.hand
    if hand.is_over:
        return (
            tr("Next shows the scores.")
            if model.scores_follow
            else tr("Next returns to the slides.")
        )
    name = str(hand.to_act)
    if hand.is_bidding:
        return tr_for(
            name, "Choose a bid for you, or press Next.", "Choose a bid for {name}, or press Next."
        )
    return tr_for(
        name, "Choose a card for you, or press Next.", "Choose a card for {name}, or press Next."
    )
