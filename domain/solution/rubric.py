"""A teacher's choices about marking."""

from typing import Annotated, Literal

from pydantic import Field

from prooftrail.domain.solution.submission import Problem
from prooftrail.engine.messages import Value

Points = Annotated[int, Field(ge=0, le=100)]
ErrorType = Literal["wrong_conclusion", "arithmetic_slip", "invalid_theorem", "missing_premise", "cascading_error"]


class Deductions(Value):
    """The points that each type of error costs."""

    wrong_conclusion: Points = 20
    arithmetic_slip: Points = 10
    invalid_theorem: Points = 10
    missing_premise: Points = 10
    cascading_error: Points = 10


class Rubric(Value):
    deductions: Deductions = Deductions()
    cascade_policy: Literal["balanced", "harsh", "lenient"] = "balanced"
    cascade_cap: Points = 20
    """Under `balanced`, the most that all the follow-through of one error costs."""
    max_skipped_theorems: int = Field(default=3, ge=0)
    reasons: Literal["optional", "required"] = "optional"

    def for_problem(self, problem: Problem) -> "Rubric":
        """What a problem says for itself comes first."""
        own = {"max_skipped_theorems": problem.max_skipped_theorems, "reasons": problem.reasons}
        return self.model_copy(update={name: value for name, value in own.items() if value is not None})


class Policy(Value):
    """Everything but the submission that a grade depends on."""

    rubric: Rubric
    theorem_library: str
    """Its digest."""
    program: str
    """The version of Prooftrail."""
    restater: str | None = None
    """The model that may restate unreadable steps."""
