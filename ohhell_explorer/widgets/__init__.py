"""The pages, as ipywidgets. Each imports its page when it is made, so a kernel loads only one."""

from .course import Classroom, HandFive, Home, Lesson, Odds
from .rules import HouseRules, NamedVariants, RuleBook, RulesLab, ScoreSheet, ScoringLab
from .tables import CardTable, Play, Puzzles, Walkthrough, WhatIf

__all__ = [
    "CardTable",
    "Classroom",
    "HandFive",
    "Home",
    "HouseRules",
    "Lesson",
    "NamedVariants",
    "Odds",
    "Play",
    "Puzzles",
    "RuleBook",
    "RulesLab",
    "ScoreSheet",
    "ScoringLab",
    "Walkthrough",
    "WhatIf",
]
