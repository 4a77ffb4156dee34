"""Hong Kong Old Style."""
