"""Signed statements of what a log holds. docs/audit.md has the formats."""
