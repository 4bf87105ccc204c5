"""Comparing scoring schemes."""
