"""Tables and the challenge, and the bots that play at them."""
