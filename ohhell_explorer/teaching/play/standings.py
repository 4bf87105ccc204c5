"""Who is ahead, in words."""

from collections.abc import Mapping

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.engine import game_end as ending
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.words import counted, listed, signed, subjects, verb, whom
from ohhell_explorer.teaching.coaching import points


def leaders(game: Game) -> tuple[list[str], int, bool]:
    """Who is ahead, with how many points, and whether it is a tie."""
    totals = list(game.totals.values())
    ahead = ending.leading_sides(game.rules, totals)
    names = [" and ".join(whom(game.players[seat]) for seat in side) for side in ahead]
    return names, sum(totals[seat] for seat in ahead[0]), len(ahead) > 1


def standings(game: Game) -> str:
    names, total, tied = leaders(game)
    who = "; ".join(names) if game.rules.partners else listed(names)
    who = f"Y{who[1:]}" if who.split()[0].strip(",;") == "you" else who
    after = f"{signed(total)} after {counted(len(game.finished_hands), 'hand')}"
    does = "finish" if game.is_over else "lead"
    if not game.rules.partners:
        does = "finishes" if does == "finish" and who != "You" else verb(who, does)
    stand = "are level on" if tied else f"{does} {'top ' if game.is_over else ''}with"
    text = f"{who} {stand} {after}."
    out = [name for name, left in game.totals.items() if game.rules.lives and left <= 0]
    there = [name for name, total in game.totals.items() if ending.on_target(game.rules, total)]
    if there:
        text += f" {subjects(there)} reached the target of {game.rules.target:,}."
    return f"{text} {subjects(out)} ran out of lives." if out else text


def ranking(scores: Mapping[str, Estimate]) -> str:
    """Of bots, by their points a hand. A lead within the noise is not claimed."""
    first, *rest = sorted(scores, key=lambda name: -scores[name].value)
    lead = f"“{first}” scores {points(scores[first].value, 2)} points a hand"
    if not rest:
        return f"{lead}."
    close = [name for name in rest if not scores[first].clearly_above(scores[name])]
    rival = (close or rest)[0]
    gap = "too close to call against" if close else "clearly ahead of"
    return f"{lead}, {gap} “{rival}” with {points(scores[rival].value, 2)}."
