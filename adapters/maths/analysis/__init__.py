"""Calculus, matrices and logic. SymPy and mpmath each work out every value, and z3 decides the quantifiers."""
