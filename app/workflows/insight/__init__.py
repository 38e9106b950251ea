"""Insights in the application: their review, what rests on what, and their ways of being shown."""
