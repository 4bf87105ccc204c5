"""The kinds of exercise, and how to deal another of each."""
