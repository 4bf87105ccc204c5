"""Puzzles that anyone has set, in Python or by a link."""
