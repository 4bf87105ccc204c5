"""The live class: who is in, what they answered, and their tables."""
