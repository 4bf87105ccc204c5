"""The lessons, in order."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chapter:
    name: str  # saved progress refers to this, so it stays
    title: str
    path: str
    about: str
    minutes: int
    tracked: bool = True


COURSE = (
    Chapter("tricks", "Tricks", "tutorial/01-tricks.ipynb", "Everyone plays a card. Who wins?", 3),
    Chapter("trumps", "Trumps", "tutorial/02-trumps.ipynb", "How a 2 can beat an ace.", 3),
    Chapter(
        "bidding", "Bidding", "tutorial/03-bidding.ipynb", "Say how many you will win. Exactly.", 6
    ),
    Chapter(
        "scoring", "Scoring", "tutorial/04-scoring.ipynb", "Points, and a whole game’s shape.", 4
    ),
    Chapter(
        "hand-five", "Hand five", "tutorial/05-hand-five.ipynb", "One deal from start to end.", 4
    ),
    Chapter(
        "making-your-bid",
        "Making your bid",
        "tutorial/06-making-your-bid.ipynb",
        "Puzzles that get harder.",
        20,
    ),
    Chapter("odds", "Odds", "tutorial/07-odds.ipynb", "Guess, then deal it 1,000 times.", 10),
    Chapter(
        "python",
        "Python",
        "tutorial/08-python.ipynb",
        "Script a deal and write a bot.",
        20,
        tracked=False,
    ),
)
WHIST_22 = Chapter(
    "whist-22", "Whist 22", "variants/whist-22.ipynb", "The cousin played with tarot cards.", 8
)
CHAPTERS = {chapter.name: chapter for chapter in (*COURSE, WHIST_22)}


def label(name: str) -> str:
    """ "Lesson 3", or the title of a lesson outside the course."""
    chapter = CHAPTERS[name]
    return f"Lesson {COURSE.index(chapter) + 1}" if chapter in COURSE else chapter.title


def following(name: str) -> Chapter | None:
    """The next lesson of the course, if there is one."""
    return dict(zip((chapter.name for chapter in COURSE), COURSE[1:], strict=False)).get(name)
