"""Checks algebra line by line."""
