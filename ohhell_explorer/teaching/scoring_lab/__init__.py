"""Comparing scoring schemes on simulated games."""
