"""What the course's pages draw alike."""

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import NOTHING, Html
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.site_map import HOME, HOMEWORK, Chapter

BACK_TO_HOMEWORK = lazy("Back to your homework")


def onward(chapter: Chapter, links: Links, kind: str = "button.primary") -> Html:
    if links.is_homework:
        return way_back(links, kind)
    if following := chapter.following:
        return link(tr("Next lesson: {title}", title=following.title), links.to(following), kind)
    return link(tr("Back to the home page"), links.to(HOME), kind)


def way_back(links: Links, kind: str = "button.quiet") -> Html:
    return link(BACK_TO_HOMEWORK, links.to(HOMEWORK), kind) if links.is_homework else NOTHING
