from ohhell_explorer.teaching.play.commentary import (
    caption_with_cards,
    commentary,
    game_title,
    match_caption,
)

__all__ = ["caption_with_cards", "commentary", "game_title", "match_caption"]
