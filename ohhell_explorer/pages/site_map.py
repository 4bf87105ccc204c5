"""Every page's path, title and place. Teachers hand these paths out, so they stay.

After a change, `python -m tools.notebooks` rewrites the site's menu and the notebooks' signposts.
"""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath


@dataclass(frozen=True)
class Place:
    path: str
    title: str
    about: str = ""
    card: str = ""  # on its tile on the home page


@dataclass(frozen=True)
class Chapter(Place):
    minutes: int = 0
    tracked: bool = True

    @property
    def name(self) -> str:
        """What saved progress calls it: its notebook's name, less the number."""
        return PurePosixPath(self.path).stem.lstrip("0123456789-")

    @property
    def label(self) -> str:
        return f"Lesson {COURSE.index(self) + 1}" if self in COURSE else self.title

    @property
    def following(self) -> "Chapter | None":
        return dict(pairwise(COURSE)).get(self)


# fmt: off
HOME = Place("index.ipynb", "Home")
COURSE = (
    Chapter("tutorial/01-tricks.ipynb", "Tricks", "Everyone plays a card. Who wins?", "AS", 3),
    Chapter("tutorial/02-trumps.ipynb", "Trumps", "How a 2 can beat an ace.", "2H", 3),
    Chapter("tutorial/03-bidding.ipynb", "Bidding", "Say how many you will win. Exactly.", "3C", 6),
    Chapter("tutorial/04-scoring.ipynb", "Scoring", "Points, and a whole game’s shape.", "4D", 4),
    Chapter("tutorial/05-hand-five.ipynb", "Hand five", "One deal from start to end.", "5S", 4),
    Chapter("tutorial/06-making-your-bid.ipynb", "Making your bid", "Puzzles that get harder.",
            "6H", 20),
    Chapter("tutorial/07-odds.ipynb", "Odds", "Guess, then deal it 1,000 times.", "7C", 10),
    Chapter("tutorial/08-python.ipynb", "Python", "Script a deal and write a bot.", "8D", 20,
            tracked=False),
)
PLAY = Place("play.ipynb", "Play a game", "Against the computer, with a coach to ask.", "KH")
SCORE_SHEET = Place("score-sheet.ipynb", "Score sheet",
                    "Keep score at a real table, or check an old sheet.", "TS")
SEASON = Place("season.ipynb", "A season")  # reached from the score sheet, so it has no tile
RULES = Place("rules.ipynb", "The rules", "All on one page, with a glossary.", "AD")
WHIST_22 = Chapter("variants/whist-22.ipynb", "Whist 22", "The cousin played with tarot cards.",
                   "21", 8)
VARIANTS = Place("variants/named-variants.ipynb", "Named variants",
                 "Blob, Plump, Romanian Whist and more.", "JD")
HOUSE_RULES = Place("variants/house-rules.ipynb", "House rules",
                    "Set your family’s rules, and share them.", "JS")
WHAT_IF = Place("what-if.ipynb", "What if?", "Change a card or a bid, and see what follows.", "QS")
REAL_HAND = Place("real-hand.ipynb", "Ask about a real hand",
                  "Last night’s cards: what should you have done?", "QH")
PUZZLES = Place("puzzles.ipynb", "Puzzles", "Solve those that a friend or teacher has set.", "9C")
SCORING = Place("scoring.ipynb", "The scoring lab", "Which way of scoring rewards what?", "TD")
CLASSROOM = Place("classroom.ipynb", "Teach a class",
                  "Slides, worksheets and a link for every phone.", "KC")
MARKS = Place("marks.ipynb", "Set homework", "One link out, short codes back. Who is stuck?", "QD")
HOMEWORK = Place("homework.ipynb", "Your homework", "Do what your teacher set, and hand it in.",
                 "5H")
SCORING_STUDY = Place("explore/your-scoring.ipynb", "Your table’s scoring",
                      "Invent a scheme, and test it against three others.", "8C")
HOOK_STUDY = Place("explore/the-hook.ipynb", "The cost of the hook",
                   "What does the dealer lose? Does it even out?", "3D")
BOT_STUDY = Place("explore/write-a-bot.ipynb", "Write a bot",
                  "Three drafts, and a tournament to judge them.", "JH")
DEAL_STUDY = Place("explore/your-own-deal.ipynb", "Set your own puzzles",
                   "Make a lesson from one deal, and hand it out.", "2S")
# fmt: on

CHAPTERS = {chapter.name: chapter for chapter in (*COURSE, WHIST_22)}
# The home page.
SHELVES: dict[str, tuple[Place, ...]] = {
    "Learn to play": COURSE,
    "At the table": (PLAY, REAL_HAND, SCORE_SHEET, RULES),
    "Other ways to play": (WHIST_22, VARIANTS, HOUSE_RULES),
    "Question it": (WHAT_IF, PUZZLES, SCORING),
    "In a class": (CLASSROOM, MARKS, HOMEWORK),
    "Studies in Python": (SCORING_STUDY, HOOK_STUDY, BOT_STUDY, DEAL_STUDY),
}
# An item leads to its first page, and is marked on all of them.
MENU: dict[str, tuple[Place, ...]] = {
    "Learn": (HOME, *COURSE, RULES, HOMEWORK),
    "Play": (PLAY, BOT_STUDY),
    "What if": (WHAT_IF, REAL_HAND, PUZZLES),
    "Scoring": (SCORING, SCORE_SHEET, SEASON, SCORING_STUDY, HOOK_STUDY),
    "Variants": (VARIANTS, WHIST_22, HOUSE_RULES),
    "Teach": (CLASSROOM, MARKS, DEAL_STUDY),
}
