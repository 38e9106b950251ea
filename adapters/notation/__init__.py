"""Arithmetic and algebra as people write them."""
