"""Compares two lines of working. A line is an `Expr`, whose operations may be signs, `and` and `or`."""
