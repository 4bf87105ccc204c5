"""The course: its chapters, a learner's place and progress, and the odds lesson."""
