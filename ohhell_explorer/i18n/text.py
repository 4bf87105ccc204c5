"""Finished text that remembers its glossary words and its markup, for a page to draw."""

from collections.abc import Iterable


class GlossaryWord(str):
    """A word of the game as it stands in a sentence. `term` is its entry in the glossary."""

    term: str


class Text(str):
    """The plain words of `parts`. Some of those are glossary words, or HTML such as a link."""

    parts: tuple[str, ...]

    def __str__(self) -> str:
        return self


def joined(pieces: Iterable[str]) -> str:
    """A `Text` if there is anything for it to remember, and otherwise a plain string."""
    parts: list[str] = []
    for piece in pieces:
        parts += piece.parts if isinstance(piece, Text) else [piece]
    plain = "".join(parts)
    if not any(isinstance(part, GlossaryWord) or hasattr(part, "__html__") for part in parts):
        return plain
    text = Text(plain)
    text.parts = tuple(parts)
    return text
