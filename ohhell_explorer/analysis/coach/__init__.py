"""The bots, the coach's advice and reasons, reviews and habits."""
