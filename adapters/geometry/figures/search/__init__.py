"""Finds coordinates that meet a problem's givens and keep to its construction."""
