"""Keeping and rescoring a sheet."""
