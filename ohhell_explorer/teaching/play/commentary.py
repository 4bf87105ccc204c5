"""A match in words. Nothing here names a card that the player has not seen."""

from ohhell_explorer.engine import game_end as ending
from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.position import Position, View
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import (
    capital,
    counted,
    says,
    subject,
    subjects,
    verb,
    whom,
    whose,
)
from ohhell_explorer.teaching import narration
from ohhell_explorer.teaching.play.seating import turn_title
from ohhell_explorer.teaching.play.standings import leaders, standings
from ohhell_explorer.teaching.questions import your_move
from ohhell_explorer.teaching.rules.rule_card import goes_on_until
from ohhell_explorer.teaching.rules.saved import SavedRules

from .match import Match


def game_title(rules: Rules, shelf: SavedRules) -> str:
    """Rules keep their name when only their hand sizes are changed, as in a short game."""
    return shelf.name_of(rules) or shelf.title_of(shelf.full_game(rules) or rules)


def length_in_words(rules: Rules, players: int) -> str:
    if ending.repeats(rules):
        return goes_on_until(rules)
    hands = counted(len(ending.planned_sizes(rules, players)), "hand")
    return f"up to {hands}" if rules.lives else hands


def match_caption(match: Match, shelf: SavedRules) -> str:
    hand, game = match.hand, match.game
    each = f"{counted(hand.cards, 'card')} each"
    if game is None:
        return f"{'Challenge' if match.is_challenge else 'One deal'} · {each}"
    place = f"Hand {hand.number}"
    if (extra := hand.number - _regular_hands(game)) > 0:
        place = f"Extra hand {extra}"
    elif not ending.repeats(game.rules):
        place += f" of {len(ending.planned_sizes(game.rules, len(game.players)))}"
    elif game.rules.target:
        place += f" · First to {game.rules.target:,}"
    return f"{game_title(game.rules, shelf)} · {place} · {each}"


def caption_with_cards(match: Match, shelf: SavedRules) -> str:
    """Enough to tell one match from another of its kind."""
    held = arranged(match.hand.view(match.seat).holdings.get(match.seat, ()))
    cards = " ".join(card.label if card.suit else card.corner for card in held[:5])
    caption = match_caption(match, shelf)
    return f"{caption} · {cards}{'…' * (len(held) > 5)}" if held else caption


def _regular_hands(game: Game) -> int:
    return ending.regular_hands(game.rules, len(game.players), game.running_totals)


def commentary(match: Match) -> tuple[str, list[str]]:
    """A title, and a few short paragraphs."""
    view, stage = match.hand.view(match.seat), match.stage
    if stage == "over" and match.game:
        return _winners(match.game), [standings(match.game)]
    if stage in ("scores", "over"):
        made = view.bids[view.seat] == view.tricks_won[view.seat]
        title = f"{subject(view.seat)} {'made' if made else 'missed'} {'it' if made else 'the bid'}"
        return title, [view.score_reasons[view.seat], *_what_follows(match)]
    if stage == "trick":
        trick = view.tricks[-1]
        lead = ["Lead a card when you are ready."] if match.can_move else []
        title = f"Trick {len(view.tricks)} goes to {whom(trick.winner)}"
        return title, [trick.reason, " ".join([goal(view, view.seat), *lead])]
    if stage == "turn":
        return your_turn(view)
    return "Your last card" if match.can_move else turn_title(view), [_latest(view)]


def _latest(view: View) -> str:
    if not view.moves:
        return f"{says(view.dealer, 'deal')}. {_about_the_deal(view)}"
    if view.played and view.current_trick and not view.current_trick.cards:
        return f"{says(view.current_trick.leader, 'lead')} to trick {len(view.tricks) + 1}."
    return narration.move_in_words(view)


def _about_the_deal(view: View) -> str:
    if view.on_forehead:
        return "This is a forehead hand: you see every card but your own."
    if view.trump:
        return f"{capital(view.trump.plural)} are trump."
    return narration.trump_in_words(view)


def your_turn(view: View) -> tuple[str, list[str]]:
    title, prompt = your_move(view)
    if not view.is_bidding:
        if any(card.is_fool for card in view.legal_cards):
            prompt += " To play the Fool, choose 0 or 22."
        return title, [prompt, goal(view, view.seat)]
    facts = [_about_the_deal(view), *_partner(view)]
    if view.barred_bid is not None:
        facts.append(narration.hook_in_words(view))
    elif view.bids:
        facts.append(f"{narration.bids_in_words(view)} so far.")
    return title, [prompt, " ".join(facts)]


def _partner(view: View) -> list[str]:
    seat = view.players.index(view.seat)
    side = next(side for side in ending.sides(view.rules, len(view.players)) if seat in side)
    return [f"{view.players[other]} is your partner." for other in side if other != seat]


def goal(position: Position, name: str) -> str:
    """Where a player stands with their bid."""
    bid, won = position.bids[name], position.tricks_won[name]
    need, left = bid - won, position.cards - len(position.tricks)
    has = f"{subject(name)} bid {bid} and {verb(name, 'have')} {won}"
    if not left:
        return f"{has}."
    if not 0 <= need <= left:
        return f"{has}, so {whose(name)} bid can no longer be made."
    return f"{has}: {f'win exactly {need} more' if need else 'now lose the rest'}."


def _what_follows(match: Match) -> list[str]:
    game = match.game
    if game and not game.is_over and game.hand.number > _regular_hands(game):
        return ["The lead is tied, so an extra hand is played."]
    return []


def _winners(game: Game) -> str:
    first, *others = game.winners
    if not others:
        return f"{says(first, 'win')}!"
    who = subjects(game.winners)
    return f"{who} share the win" if leaders(game)[2] else f"{who} win!"
