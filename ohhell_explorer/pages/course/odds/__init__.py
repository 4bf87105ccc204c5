"""Lesson 7: guess the odds, then deal until they show."""
