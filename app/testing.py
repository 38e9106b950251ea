"""Test a machine by example with `given`, or by its properties with `explore`."""

from prooftrail.engine.testing import Change, Outcome, Reach, Row, Scenario, UnreachedWarning, Violation, explore, given

__all__ = ["Change", "Outcome", "Reach", "Row", "Scenario", "UnreachedWarning", "Violation", "explore", "given"]
