"""Southern Vietnamese mahjong (mạt chược)."""
