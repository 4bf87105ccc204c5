"""Lesson 5: the worked example."""

from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five

from .walkthrough import Walkthrough


class HandFive(Walkthrough):
    _path = "tutorial/05-hand-five.ipynb"

    def __init__(self) -> None:
        super().__init__(hand_five(), notes=HAND_FIVE_NOTES, compare=["basic"])

    def _storage(self) -> tuple[str, tuple[str, ...]]:
        return "hand-five", ()
