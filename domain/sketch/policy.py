"""Everything but the theorem and its library that a run depends on."""

from pydantic import Field

from prooftrail.domain.sketch.validation import Priority
from prooftrail.engine.messages import Value


class FeedbackConfig(Value):
    include_scores: bool = True
    include_assessments: bool = True
    include_actions: bool = True
    include_errors: bool = True
    include_gaps: bool = True
    include_dependency_issues: bool = True
    include_consensus: bool = True
    include_fixes: bool = True
    min_priority: Priority = "low"
    max_actions: int = Field(default=8, ge=0)
    max_issues: int = Field(default=5, ge=0)
    """Of each kind."""
    max_words: int = Field(default=1000, ge=50)


class Refinement(Value):
    max_iterations: int = Field(default=5, ge=1, le=50)
    threshold: float = Field(default=60, ge=0, le=100)
    fail_count: int = Field(default=3, ge=1)
    """It stops after this many attempts in a row without a new best."""
    enable_iteration_feedback: bool = True
    feedback: FeedbackConfig = FeedbackConfig()
    primary_focus: str = "classical, well-established techniques"
    secondary_focus: str = "the structure of the problem, and the results in the library"


class SketchPolicy(Value):
    refinement: Refinement = Refinement()
    models: dict[str, str] | None = None
    """By role; None if they aren't all configured."""
    independent: bool = True
    programs: str | None = None
    """The digest of any optimised programs that were loaded."""
    program: str = ""
