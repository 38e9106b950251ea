"""Reads a student's step, in school notation or CDL, into claims about the figure.

`sentences` cuts a line into clauses and reasons. `clauses` reads a clause as an equation (`quantities`) or as a
relation (`phrases`). For a new wording of a relation, add a row to the table in phrases.py.
"""

from prooftrail.adapters.geometry.reading.steps import read_statements, read_step, read_steps

__all__ = ["read_statements", "read_step", "read_steps"]
