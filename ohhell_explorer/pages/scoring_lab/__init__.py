"""What different ways of scoring do to the game."""
