"""The walkthrough, ending with the ways on."""

from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Content
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.course.drawing import onward, way_back
from ohhell_explorer.pages.site_map import CHAPTERS, PLAY
from ohhell_explorer.pages.walkthrough import drawing as walkthrough
from ohhell_explorer.pages.walkthrough.model import WalkthroughModel

CHAPTER = CHAPTERS["hand-five"]
FIRST_GAME = to_record(Rules()) | {"short": True}


def draw(model: WalkthroughModel, frame: Frame) -> Content:
    ending = not model.coming and (
        link(tr("Play a short game"), frame.links.to(PLAY, FIRST_GAME), "button.primary"),
        walkthrough.try_it(model),
        onward(CHAPTER, frame.links, "button.quiet"),
    )
    return walkthrough.draw(model, frame, ending), not ending and way_back(frame.links)
