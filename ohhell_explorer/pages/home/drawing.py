"""The home page: a welcome, the course with its progress, and the ways into every other page."""

from collections.abc import Mapping

from ohhell_explorer.drawing.boards import card_fan
from ohhell_explorer.drawing.cards import card_face
from ohhell_explorer.drawing.controls import filled_bar, link
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.engine.cards import Card, read_cards
from ohhell_explorer.i18n import listed, ngettext, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.course.lessons import NAMES, lesson_content
from ohhell_explorer.pages.course.progress import Progress, to_continue
from ohhell_explorer.pages.site_map import CHAPTERS, COURSE, HOME_SECTIONS, PLAY, Chapter, Place
from ohhell_explorer.teaching.title import GAME

FAN = ("F", "QD", "JC", "AH", "KS")


def draw(started: Mapping[str, Progress], frame: Frame) -> Content:
    done = sum(started.get(chapter.name, Progress()).finished for chapter in COURSE)
    note = tr("No experience needed. The first five take about twenty minutes.")
    if done:
        note = ngettext(
            "You have finished {count} lesson.", "You have finished {count} lessons.", done
        )
    sections = []
    for title, places in HOME_SECTIONS:
        tiles = [_tile(place, started, frame.links) for place in places]
        contents: Content = el(".page-tiles", tiles, classes={"four": len(tiles) == 4})
        if places == COURSE:
            contents = el("p.muted", note), el(".page-tiles.four", tiles)
        sections.append(el("section.home-section", el("h2", title), contents))
    return _welcome(started, frame.links), sections


def _welcome(started: Mapping[str, Progress], links: Links) -> Html:
    chapter = to_continue(started)
    if chapter is None:
        first = link(PLAY.title, links.to(PLAY), "button.gold")
    else:
        begun = any(progress.is_earned for progress in started.values())
        words = tr("Continue: {lesson}", lesson=chapter.title) if begun else tr("Start learning")
        first = link(words, links.to(chapter), "button.gold")
    example = link(tr("Watch a hand played"), links.to(CHAPTERS["hand-five"]), "button")
    words_and_ways = el(
        ".welcome-words",
        el("h2", tr("Say how many tricks you’ll take."), " ", el("em", tr("Exactly."))),
        el(
            "p",
            tr(
                "{game} is the card game in which a bad hand can win. Learn it by playing, "
                "then find out why it works.",
                game=GAME,
            ),
        ),
        el(".row", first, example),
    )
    return el("section.banner", words_and_ways, card_fan(read_cards(FAN)))


def _tile(place: Place, started: Mapping[str, Progress], links: Links) -> Html:
    card = el("span.card", card_face(Card(place.card)), aria_hidden=True)
    status = isinstance(place, Chapter) and el("span.status", _status(place, started))
    words = el("span.tile-words", el("b", place.title), el("span.about", place.about), status)
    return link([card, words], links.to(place), "page-tile")


def _status(chapter: Chapter, started: Mapping[str, Progress]) -> Content:
    label = chapter.label if chapter in COURSE else tr("A lesson")
    progress = started.get(chapter.name)
    if progress is None:
        return listed([label, tr("{minutes} min", minutes=chapter.minutes)], "dots")
    if progress.finished:
        return listed([label, el("span.finished", tr("✓ Finished"))], "dots")
    if chapter.name not in NAMES:
        return listed([label, tr("started")], "dots")
    names = lesson_content(chapter.name).exercises
    solved = len(progress.solved.intersection(names))
    state = tr("{solved} of {total} solved", solved=solved, total=len(names))
    return listed([label, state], "dots"), filled_bar(solved / len(names))
