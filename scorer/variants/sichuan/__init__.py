"""Sichuan mahjong, "bloody to the end"."""
