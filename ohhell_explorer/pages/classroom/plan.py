"""A plan for one class."""

# Minutes, what happens, and how.
LESSON_PLAN = (
    (4, "Join", "Show the join slide. Everyone opens the home page; pair up anyone who cannot."),
    (10, "The rules", "One idea a slide. At each question, take a show of hands before you click."),
    (10, "The example", "Step through the hand. Stop for one “what if” from the room."),
    (10, "Practice", "Lessons 1 to 3 on their own screens, or the worksheet on paper."),
    (8, "Challenge", "Everyone plays the same deal, then holds up their result card."),
    (5, "Talk", "Who made their bid? Was it judgement or luck? What did the coach think?"),
    (3, "Close", "Hand out the rule card and a score sheet for a game with real cards."),
)
