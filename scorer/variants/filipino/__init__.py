"""Filipino mahjong: seventeen suit tiles, with every honour a flower."""
