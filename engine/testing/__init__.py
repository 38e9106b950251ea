"""The test kit. Only `explore` needs Hypothesis, and loads it when called."""

from prooftrail.engine.testing.exploration import explore
from prooftrail.engine.testing.reach import Reach, Row, UnreachedWarning
from prooftrail.engine.testing.scenarios import Outcome, Scenario, given
from prooftrail.engine.testing.trial import Move, Violation

__all__ = ["Move", "Outcome", "Reach", "Row", "Scenario", "UnreachedWarning", "Violation", "explore", "given"]
