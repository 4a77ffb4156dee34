"""Three-player Malaysian mahjong."""
