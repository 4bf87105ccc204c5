"""The app's page for a season of score sheets. In Python, use `read_season`."""

from typing import Any

from ohhell_explorer.pages.season.actions import SeasonPage

from .host import PageWidget


class SeasonStandings(PageWidget):
    def __init__(self, **traits: Any) -> None:
        super().__init__(SeasonPage(), **traits)
