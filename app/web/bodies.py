"""What the API takes and gives."""

from collections import Counter
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from prooftrail.api.results import GradedMilestone, Rewording
from prooftrail.domain.sketch.components import Result, Theorem
from prooftrail.domain.solution.rubric import Points
from prooftrail.domain.solution.rulings import RuledStatus, SetMark
from prooftrail.inputs.values import given_text, mathematical_text
from prooftrail.workflows.insight.reviewing import DEFAULT_COLLECTION as INSIGHTS
from prooftrail.workflows.sketch.sketching import DEFAULT_COLLECTION as SKETCHES

LONGEST_NAME = 200
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f]*[^\x00-\x20][^\x00-\x1f]*$")]
Reason = Annotated[str, Field(min_length=1, max_length=5000)]

_DEEPEST = 32


def _check_readable(given: object, depth: int = 0) -> None:
    if depth > _DEEPEST:
        raise ValueError(f"it is nested more than {_DEEPEST} deep")
    if isinstance(given, str):
        given_text(given, "it")
    elif isinstance(given, dict | list):
        for part in (*given, *given.values()) if isinstance(given, dict) else given:
            _check_readable(part, depth + 1)


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _is_readable(cls, given: object) -> object:
        _check_readable(given)
        return given


class NewSolution(Body):
    id: Name
    problem: dict[str, Any] = Field(
        description="As in a file: a rough drawing or CDL, and rules such as `working: required`"
    )
    steps: str | list[str | dict[str, Any]]
    collection: Name | None = None
    again: bool = False


class NewInsight(Body):
    id: Name
    text: str
    tags: list[Name] = []
    depends_on: list[Name] = []
    collection: Name = INSIGHTS
    again: bool = False


class LibraryResult(Body):
    label: Name
    kind: str = "theorem"
    statement: str
    title: str = ""
    depends_on: tuple[Name, ...] = ()

    @field_validator("kind", "statement", "title")
    @classmethod
    def _is_mathematical(cls, given: str, info: ValidationInfo) -> str:
        if not (text := mathematical_text(given, "it")) and info.field_name != "title":
            raise ValueError("it is empty")
        return text

    def result(self) -> Result:
        return Result(**dict(self))


class NewSketch(Body):
    theorem: Theorem
    library: list[LibraryResult] = []
    collection: Name = SKETCHES
    cites: list[Name] | None = Field(
        default=None,
        max_length=100,
        description="The collections whose insights it may cite; else its own and `insights`",
    )
    again: bool = False

    @field_validator("library")
    @classmethod
    def _has_distinct_labels(cls, library: list[LibraryResult]) -> list[LibraryResult]:
        for label, count in Counter(result.label for result in library).items():
            if count > 1:
                raise ValueError(f"the label {label!r} is given twice")
        return library


class NewRuling(Body):
    step: int = Field(ge=1, le=100_000)
    status: RuledStatus
    reason: Reason
    reaches_goal: bool | None = Field(default=None, description="Null keeps what the last ruling on the step said")
    covered: float | None = Field(default=None, ge=0, le=1)


class NewMark(Body):
    """Either milestones, by their `n`, or `points`."""

    reason: Reason
    earned: tuple[int, ...] = ()
    unearned: tuple[int, ...] = ()
    points: Points | None = None


class NewMeaning(Body):
    step: int = Field(ge=1, le=100_000)
    text: str = Field(min_length=1, description="What the step means, written as a step")


class NewDecision(Body):
    reason: Reason


class Heading(BaseModel):
    """Each kind adds the fields that its `--json` has."""

    model_config = ConfigDict(extra="allow")

    url: str
    id: str
    collection: str
    kind: str
    state: str
    version: int
    paused: str | None
    working: bool = Field(description="Work is outstanding and not paused: poll until this is false")


class Accepted(Heading):
    result_url: str = Field(description="As `url`, but it never gives a revision that somebody sends later")


class SolutionStep(BaseModel):
    model_config = ConfigDict(extra="allow")

    n: int
    text: str
    status: str
    meaning: Rewording | None = Field(description="A teacher's words, which were checked in place of `text`")


class Solution(Heading):
    total_points: int | None
    steps: list[SolutionStep]
    milestones: list[GradedMilestone]
    doubts: list[str] = Field(description="What a teacher has to settle about the milestones")
    why_provisional: str | None
    covers: float | None = Field(description="The share of the way that a ruling gave, in place of the milestones")
    set_mark: SetMark | None


class Listing(BaseModel):
    items: list[Heading]
    next_offset: int | None


class Told(BaseModel):
    model_config = ConfigDict(extra="allow")

    version: int
    name: str
    hash: str
    actor: str
    story: str
    data: dict[str, Any]


class Failure(BaseModel):
    error: str


class Outdated(Failure):
    version: int = Field(description="The present one")


class Refusal(Failure):
    guard: str | None = Field(description="Null where the state has no such command at all")
    state: str
    command: str
