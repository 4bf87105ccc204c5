"""A lesson: one idea at a time, each with something to do on the table."""
