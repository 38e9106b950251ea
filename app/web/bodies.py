"""What the API takes and gives."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from prooftrail.domain.sketch.components import Result, Theorem
from prooftrail.domain.solution.rulings import RuledStatus
from prooftrail.insights.reviewing import DEFAULT_COLLECTION as INSIGHTS
from prooftrail.sketches.sketching import DEFAULT_COLLECTION as SKETCHES

Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*[^\x00-\x20][^\x00-\x1f]*$")]
Reason = Annotated[str, Field(min_length=1, max_length=5000)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _is_unicode(cls, given: object) -> object:
        try:
            json.dumps(given, ensure_ascii=False, default=str).encode()
        except (UnicodeEncodeError, RecursionError):
            raise ValueError("it holds text that is not valid Unicode, or is nested too deeply") from None
        return given


class NewSolution(_Body):
    id: Name
    problem: dict[str, Any] = Field(description="As in a file: a rough drawing, or CDL")
    steps: str | list[str | dict[str, Any]]
    collection: Name | None = None
    again: bool = False


class NewInsight(_Body):
    id: Name
    text: str
    tags: list[Name] = []
    depends_on: list[Name] = []
    collection: Name = INSIGHTS
    again: bool = False


class LibraryResult(_Body):
    label: Name
    kind: str = "theorem"
    statement: str
    title: str = ""
    depends_on: tuple[str, ...] = ()

    def result(self) -> Result:
        return Result(**dict(self))


class NewSketch(_Body):
    theorem: Theorem
    library: list[LibraryResult] = []
    collection: Name = SKETCHES
    again: bool = False


class NewRuling(_Body):
    step: int = Field(ge=1, le=100_000)
    status: RuledStatus
    reason: Reason
    reaches_goal: bool = False
    covered: float | None = Field(default=None, ge=0, le=1)


class NewDecision(_Body):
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


class Refusal(Failure):
    guard: str | None = Field(description="Null where the state has no such command at all")
    state: str
    command: str
