"""The pages, as widgets. Each is imported on first use, so that a page loads only its own code."""

from importlib import import_module
from typing import Any

_MODULES = {
    "Classroom": "classroom",
    "Home": "home",
    "HouseRules": "house_rules",
    "Lesson": "lesson",
    "NamedVariants": "named_variants",
    "Play": "play",
    "RuleBook": "rule_book",
    "HandFive": "hand_five",
    "ScoreSheet": "score_sheet",
    "Odds": "odds",
    "ScoringLab": "scoring_lab",
    "Walkthrough": "walkthrough",
    "WhatIf": "what_if",
}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
