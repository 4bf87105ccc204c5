"""Many games between bots: simulations, comparisons and tournaments."""
