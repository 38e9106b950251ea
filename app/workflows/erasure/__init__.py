"""Forgetting a person, or single records."""
