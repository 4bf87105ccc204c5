"""Lesson 5: the worked example."""
