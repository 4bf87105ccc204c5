"""A game against bots."""
