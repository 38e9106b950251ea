"""Exact algebra that remembers where each equation came from.

Linear equations are row-reduced, and products of positive quantities likewise in their logarithms
(`ratios`). Other polynomials go by substitution, elimination and roots (`system`). `functions` ties a sine, cosine or
tangent to its angle, and to those of equal, supplementary and complementary angles.
"""
