"""Solver, odds, bots, coach and batch simulation."""
