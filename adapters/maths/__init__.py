"""Exact numbers, polynomials and units, for every checker."""
