"""Crashes, freezes and races, on real processes and real databases."""
