"""The game's name, which a school may want to soften to “Oh Pshaw”."""

# The word joiner, which nobody sees or types, tells our words from a player called "Oh Hell Fan".
GAME = "Oh\N{WORD JOINER} Hell"
APP = f"{GAME} Explorer"


def titled(text: str, polite: bool = False) -> str:
    """Finished text, on its way to a screen or a file."""
    return str(text).replace(GAME, "Oh Pshaw" if polite else "Oh Hell")
