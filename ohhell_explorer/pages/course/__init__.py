"""The lessons, and a learner’s progress through them."""
