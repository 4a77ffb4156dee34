"""A seeded renderer of hands on tables, for what the real photos lack."""
