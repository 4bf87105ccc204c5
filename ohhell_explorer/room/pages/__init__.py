"""The room’s own pages: a pupil’s phone, the slides, a family’s laptop and the marks."""
