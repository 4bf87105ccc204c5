"""Slides, printouts and the offline file."""
