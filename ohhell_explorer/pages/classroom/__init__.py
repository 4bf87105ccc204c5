"""Slides for a class, printouts and the offline file."""
