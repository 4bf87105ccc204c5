"""Advice on a hand that was really played, from what one player remembers of it."""
