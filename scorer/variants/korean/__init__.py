"""Traditional two-suit Korean mahjong."""
