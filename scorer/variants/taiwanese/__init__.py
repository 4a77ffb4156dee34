"""Taiwanese sixteen-tile mahjong."""
