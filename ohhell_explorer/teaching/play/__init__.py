"""Games against bots: seating, standings and a player's history."""
