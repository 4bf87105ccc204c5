from ohhell_explorer.teaching.play.match import Match, plays_itself

__all__ = ["Match", "plays_itself"]
