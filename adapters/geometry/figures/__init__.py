"""Figures with coordinates that meet a problem's givens."""
