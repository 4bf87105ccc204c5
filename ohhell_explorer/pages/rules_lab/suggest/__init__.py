"""The half of the rules lab that finds rules to suit a table."""
