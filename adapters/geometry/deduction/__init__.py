"""Theorems matched against facts, and the searches built on that."""
