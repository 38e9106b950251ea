"""Reads claims about finite groups, projective planes, well-known graphs and Platonic solids."""
