"""A pattern for the ways that each glossary word appears in English, marked or not."""

FORMS = {
    "bid": r"bids?|bidding",
    "contract": r"contracts?",
    "dealer": r"dealer",
    "discard": r"discards?|discarded|discarding",
    "follow suit": r"follow(?:s|ing|ed)? suit",
    "Fool": r"Fool",
    "forehead hand": r"forehead(?: hand)?",
    "hand": r"(?!)",
    "hook": r"hook",
    "joker": "jokers?",
    "lead": r"leads?|led|leading",
    "lives": r"lives",
    "overtrump": r"overtrump(?:s|ed|ing)?",
    "rank": r"ranks?",
    "schedule": r"schedule",
    "suit": r"suits?",
    "trick": r"tricks?",
    "trump": r"trumps?|trumped|trumping",
    "turn-up": r"turn-up",
}
