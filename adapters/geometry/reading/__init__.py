"""Reads a student's step, in school notation or CDL, into claims about the figure.

`steps` reads each line among its neighbours, once `layout` and `margins` have taken off what is not mathematics. Where
the figure tells against a line, it tries the other meanings: for a new one, add a row to respellings.py.

`sentences` cuts a line into clauses and reasons. `clauses` reads a clause as an equation (`quantities`) or as a
relation (`phrases`). For a new wording of a relation, add a row to the table in phrases.py.
"""

from prooftrail.adapters.geometry.reading.steps import read_statements, read_steps

__all__ = ["read_statements", "read_steps"]
