"""A problem as it was posed: its construction, and the statements that can be made of it."""
