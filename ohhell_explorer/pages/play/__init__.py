"""Whole games against bots, and the one-deal challenge."""
