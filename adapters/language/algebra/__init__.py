"""Reads a line of algebra as clauses: chains of expressions, each with the part that its words give it."""
