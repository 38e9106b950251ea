"""Reads a student's step, in school notation or CDL, into claims about the figure."""

from prooftrail.adapters.geometry.reading.steps import read_statements, read_step, read_steps

__all__ = ["read_statements", "read_step", "read_steps"]
