"""Proof sketches, wired to their adapters."""
