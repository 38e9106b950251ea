"""Exact algebra that remembers where each equation came from."""
