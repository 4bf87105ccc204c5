"""Looking back over finished games: what to work on, and practice on one’s own mistakes."""
