"""A pupil's phone."""
