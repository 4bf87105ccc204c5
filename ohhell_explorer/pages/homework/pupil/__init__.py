"""The pupil’s page: what is set, what is done, and the code to hand in."""
