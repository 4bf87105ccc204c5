"""Questions that are put to the class, and the answers."""
