"""What the course's pages draw alike."""

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Html
from ohhell_explorer.pages.links import Links
from ohhell_explorer.pages.site_map import HOME, Chapter


def onward(chapter: Chapter, links: Links, kind: str = "button.primary") -> Html:
    if following := chapter.following:
        return link(f"Next lesson: {following.title}", links.to(following), kind)
    return link("Back to the home page", links.to(HOME), kind)
