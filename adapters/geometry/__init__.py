"""Plane geometry: figures refute, deduction verifies."""
