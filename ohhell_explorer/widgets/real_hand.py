"""The app's page for a real hand. In Python, use `View.from_play`."""

from typing import Any

from ohhell_explorer.pages.real_hand.actions import RealHandPage

from .host import PageWidget


class RealHand(PageWidget):
    def __init__(self, **traits: Any) -> None:
        super().__init__(RealHandPage(), **traits)
