"""A table's own patterns, payouts and extras, as data. docs/club-rules.md is their manual."""
