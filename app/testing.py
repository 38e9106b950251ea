"""Test a machine by example with `given`, or by its properties with `explore`."""

from prooftrail.engine.testing import Move, Outcome, Reach, Row, Scenario, UnreachedWarning, Violation, explore, given

__all__ = ["Move", "Outcome", "Reach", "Row", "Scenario", "UnreachedWarning", "Violation", "explore", "given"]
