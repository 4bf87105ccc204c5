"""Whole games side by side, measured on simulated games, and rules suggested for a table."""
