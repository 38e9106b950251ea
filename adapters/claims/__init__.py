"""Exact checkers: they find claims in prose and decide them by computing."""
