"""What the mechanical checks, the referees and their report say of a sketch."""

from typing import Literal

from pydantic import Field

from prooftrail.engine.messages import Value

Decision = Literal["approved", "minor_revisions", "major_revisions", "rejected"]
Priority = Literal["critical", "high", "medium", "low"]
Mark = Literal[1, 2, 3, 4, 5]
PRIORITIES: tuple[Priority, ...] = ("critical", "high", "medium", "low")
PARTS = ("completeness", "logical_flow", "dependencies", "technical", "overall")


class Flaw(Value):
    """What a mechanical check found. It is certain, unlike a referee's issue."""

    kind: Literal["unknown_label", "forward_dependency", "circular_dependency", "changed_statement", "refuted_step"]
    detail: str
    step: int | None = None


class Issue(Value):
    problem: str
    fix: str = ""
    step: int | None = Field(default=None, description="The proof step concerned, counted from 1")
    severity: Literal["critical", "major", "minor"] = "major"


class Part(Value):
    score: Mark
    confidence: Mark
    assessment: str = ""
    errors: tuple[Issue, ...] = ()
    gaps: tuple[Issue, ...] = ()
    dependency_issues: tuple[Issue, ...] = ()
    critiques: tuple[Issue, ...] = ()


class Review(Value):
    model: str
    completeness: Part
    logical_flow: Part
    dependencies: Part
    technical: Part
    overall: Part
    recommendation: Decision

    @property
    def parts(self) -> dict[str, Part]:
        return {name: getattr(self, name) for name in PARTS}

    def issues(self, kind: str) -> list[Issue]:
        """Its errors, gaps, dependency issues or critiques, from all its parts."""
        return [issue for part in self.parts.values() for issue in getattr(part, kind)]


class Consensus(Value):
    agreements: tuple[str, ...] = ()
    disagreements: tuple[str, ...] = ()


class Action(Value):
    priority: Priority
    problem: str
    solution: str
    reference: str = Field(default="", description="The step or label concerned")


class Report(Value):
    decision: Decision
    summary: str


class Validation(Value):
    reviews: tuple[Review, Review]
    consensus: Consensus
    actions: tuple[Action, ...]
    synthesis: str
    report: Report
    independent: bool | None = None
    """Whether different models answered. None in a record that didn't note which did."""
