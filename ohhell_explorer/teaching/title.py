"""The game's name, which a school may want to soften to “Oh Pshaw”.

It is a proper name, the same in every language. A message never spells it out, but takes it in a
blank, as in `tr("Now you are playing {game}.", game=GAME)`, so that `titled` always finds it.
"""

# The word joiner, which nobody sees or types, tells our words from a player called "Oh Hell Fan".
GAME = "Oh\N{WORD JOINER} Hell"
APP = f"{GAME} Explorer"


def titled(text: str, polite: bool = False) -> str:
    """Finished text, on its way to a screen or a file."""
    return str(text).replace(GAME, "Oh Pshaw" if polite else "Oh Hell")
