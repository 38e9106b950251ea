"""What is handed in: a problem and a student's steps."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class _Input(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Problem(_Input):
    """FormalGeo's problem format, without its answer and theorem sequence: grading never sees those."""

    problem_id: str
    problem_text_en: str = ""
    construction_cdl: tuple[str, ...] = ()
    text_cdl: tuple[str, ...] = ()
    image_cdl: tuple[str, ...] = ()
    goal_cdl: str = ""
    forbidden_theorems: tuple[str, ...] = ()
    max_skipped_theorems: int | None = Field(default=None, ge=0)
    """None leaves the limit to the rubric."""
    reasons: Literal["optional", "required"] | None = None


class Step(_Input):
    """A line in school notation (`text`), or claims in CDL."""

    text: str = ""
    claim_cdl: tuple[str, ...] = ()
    theorem_name: str | None = None
    depends_on: tuple[int, ...] = ()
