"""The home page: a welcome, the course with its progress, and the ways into every other page."""

from collections.abc import Mapping

from ohhell_explorer.drawing.boards import card_fan
from ohhell_explorer.drawing.cards import card_face
from ohhell_explorer.drawing.controls import link
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.engine.cards import Card, read_cards
from ohhell_explorer.engine.words import counted
from ohhell_explorer.teaching.course.chapters import CHAPTERS, COURSE, WHIST_22, Chapter, label
from ohhell_explorer.teaching.course.progress import Progress, to_continue
from ohhell_explorer.teaching.lessons import NAMES, syllabus

FAN = ("F", "QD", "JC", "AH", "KS")
LESSON_CARDS = ("AS", "2H", "3C", "4D", "5S", "6H", "7C", "8D")
# A card for the tile, the title, what it is for, and the notebook.
PLAY = (
    ("KH", "Play a game", "Against the computer, with a coach to ask.", "play.ipynb"),
    (
        "TS",
        "Score sheet",
        "Keep score at a real table, or check an old sheet.",
        "score-sheet.ipynb",
    ),
    ("AD", "The rules", "All on one page, with a glossary.", "rules.ipynb"),
)
QUESTION = (
    ("QS", "What if?", "Change a card or a bid, and see what follows.", "what-if.ipynb"),
    ("TD", "Compare scoring", "Which way of scoring rewards what?", "scoring.ipynb"),
    ("KC", "Teach a class", "Slides, worksheets and a link for every phone.", "classroom.ipynb"),
)
VARIANTS = (
    (
        "JD",
        "Named variants",
        "Blob, Plump, Romanian Whist and more.",
        "variants/named-variants.ipynb",
    ),
    ("JS", "House rules", "Set your family’s rules, and share them.", "variants/house-rules.ipynb"),
)


def home(started: Mapping[str, Progress], moving: Content) -> Content:
    """`moving` is the part that takes progress to another browser."""
    lessons = (
        _lesson_tile(card, chapter, started)
        for card, chapter in zip(LESSON_CARDS, COURSE, strict=True)
    )
    tracked = [chapter for chapter in COURSE if chapter.tracked]
    done = sum(started.get(chapter.name, Progress()).finished for chapter in tracked)
    note = "No experience needed. The first five take about twenty minutes."
    if done:
        note = f"You have finished {counted(done, 'lesson')}."
    variants = [_lesson_tile("21", WHIST_22, started), *(_tile(*tile) for tile in VARIANTS)]
    return (
        _welcome(started),
        _shelf("Learn to play", el("p.muted", note), el(".doorways.four", lessons), moving),
        _shelf("At the table", el(".doorways", (_tile(*tile) for tile in PLAY))),
        _shelf("Other ways to play", el(".doorways", variants)),
        _shelf("Question it, teach it", el(".doorways", (_tile(*tile) for tile in QUESTION))),
    )


def _welcome(started: Mapping[str, Progress]) -> Html:
    chapter = to_continue(started)
    if chapter is None:
        first = link("Play a game", "play.ipynb", "button.gold")
    else:
        words = f"Continue: {chapter.title}" if started else "Start learning"
        first = link(words, chapter.path, "button.gold")
    example = link("Watch a hand played", CHAPTERS["hand-five"].path, "button")
    words_and_ways = el(
        ".pitch",
        el("h2", "Say how many tricks you’ll take. ", el("em", "Exactly.")),
        el(
            "p",
            "Oh Hell is the card game in which a bad hand can win. Learn it by playing, "
            "then find out why it works.",
        ),
        el(".row", first, example),
    )
    return el("section.banner", words_and_ways, card_fan(read_cards(FAN)))


def _shelf(title: str, *children: Content) -> Html:
    return el("section.shelf", el("h2", title), children)


def _card(name: str) -> Html:
    return el("span.card", card_face(Card(name)), aria_hidden=True)


def _tile(card: str, title: str, about: str, page: str, status: Content = None) -> Html:
    words = el("span.signpost", el("b", title), el("span.about", about), status)
    return link([_card(card), words], page, "doorway")


def _lesson_tile(card: str, chapter: Chapter, started: Mapping[str, Progress]) -> Html:
    number = f"{label(chapter.name)} · " if chapter in COURSE else "A lesson · "
    progress = started.get(chapter.name)
    status: Content = f"{number}{chapter.minutes} min"
    if progress and progress.finished:
        status = [number, el("span.finished", "✓ Finished")]
    elif progress and chapter.name in NAMES:
        names = syllabus(chapter.name).exercises
        solved = len(progress.solved.intersection(names))
        bar = el("span.bar", el("span", style=f"width:{solved / len(names):.0%}"))
        status = [f"{number}{solved} of {len(names)} solved", bar]
    elif progress:
        status = f"{number}started"
    return _tile(card, chapter.title, chapter.about, chapter.path, el("span.status", status))
