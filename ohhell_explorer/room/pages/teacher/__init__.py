"""The teacher's pages: the slides, the marks, and a family's laptop."""
