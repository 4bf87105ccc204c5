"""A season of score sheets, added up."""
