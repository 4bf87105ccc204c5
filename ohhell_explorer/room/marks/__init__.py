"""A class's marks, from its answers, lessons, challenges and homework."""
