"""What is handed in: a problem and a student's steps."""

from typing import Literal, Self

from pydantic import (
    AliasChoices,
    Field,
    SerializerFunctionWrapHandler,
    field_serializer,
    field_validator,
    model_serializer,
    model_validator,
)

from prooftrail.engine.messages import Value


class DrawnCircle(Value):
    """A centre with points or a radius, or three points or more alone. The radius only places it in the drawing."""

    centre: str | None = Field(default=None, validation_alias=AliasChoices("centre", "center"))
    through: str = ""
    radius: float | None = Field(default=None, ge=1e-9, le=1e9)

    @field_validator("through", mode="before")
    @classmethod
    def _joined(cls, points: object) -> object:
        return "".join(map(str, points)) if isinstance(points, list | tuple) else points


class Drawing(Value):
    """A rough figure. Its mappings, `points`, `angles` and `lines`, are kept as pairs so that it can be hashed."""

    points: tuple[tuple[str, tuple[float, float]], ...]
    segments: tuple[str, ...] = ()
    circles: tuple[DrawnCircle, ...] = ()
    angles: tuple[tuple[str, str], ...] = ()
    lines: tuple[tuple[str, str], ...] = ()
    """Segments that have a name of their own, such as l."""

    @field_validator("points", "angles", "lines", mode="before")
    @classmethod
    def _pairs(cls, mapping: object) -> object:
        if not isinstance(mapping, dict):
            raise ValueError("should be a mapping: {A: [0, 0]} for points, {1: ABC} for angles, {l: AB} for lines")
        return sorted(((str(key), value) for key, value in mapping.items()), key=lambda p: (len(p[0]), p[0]))

    @field_validator("points", mode="before")
    @classmethod
    def _placed(cls, points: object) -> object:
        for name, place in points.items() if isinstance(points, dict) else ():
            try:
                x, y = map(float, place if isinstance(place, list | tuple) else ())
            except (TypeError, ValueError, OverflowError):
                raise ValueError(f"point {name} needs two numbers, such as [4, 0.5]") from None
            if not (abs(x) <= 1e9 and abs(y) <= 1e9):
                raise ValueError(f"point {name} is too far away")
        return points

    @field_validator("segments", mode="before")
    @classmethod
    def _listed(cls, segments: object) -> object:
        if isinstance(segments, list | tuple):
            return ["".join(map(str, ends)) if isinstance(ends, list | tuple) else ends for ends in segments]
        return segments.replace(",", " ").split() if isinstance(segments, str) else segments

    @field_serializer("points", "angles", "lines")
    def _mapping(self, pairs: tuple[tuple[str, object], ...]) -> dict[str, object]:
        return dict(pairs)

    @model_serializer(mode="wrap")
    def _without_empty_lines(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        # A problem with no id is named by a digest of its fields, which must stay what earlier releases made it.
        return {name: value for name, value in dump(self).items() if name != "lines" or value}


class Problem(Value):
    """A figure, givens and a goal, each in FormalGeo's CDL or as a teacher gives it.

    FormalGeo's answer and theorem sequence are left out: grading never sees those.
    """

    problem_id: str
    problem_text_en: str = ""
    construction_cdl: tuple[str, ...] = ()
    text_cdl: tuple[str, ...] = ()
    image_cdl: tuple[str, ...] = ()
    goal_cdl: str = ""
    drawing: Drawing | None = None
    givens: tuple[str, ...] = ()
    goal: str = ""
    forbidden_theorems: tuple[str, ...] = ()
    max_skipped_theorems: int | None = Field(default=None, ge=0)
    """None leaves the limit to the rubric."""
    reasons: Literal["optional", "required"] | None = None
    working: Literal["optional", "required"] | None = None
    """Where it is required, an answer earns nothing that it passes over."""
    subject: Literal["geometry", "algebra"] = "geometry"

    @model_serializer(mode="wrap")
    def _without_later_defaults(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        # As for a drawing's `lines`: the digest that names a problem with no id must stay the same.
        defaults = (("working", None), ("subject", "geometry"))
        return {name: value for name, value in dump(self).items() if (name, value) not in defaults}

    @field_validator("givens", mode="before")
    @classmethod
    def _lines(cls, givens: object) -> object:
        return [line.strip() for line in givens.splitlines() if line.strip()] if isinstance(givens, str) else givens

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        if self.drawing and self.construction_cdl:
            raise ValueError("give either `drawing` or `construction_cdl`, not both")
        if self.goal and self.goal_cdl:
            raise ValueError("give either `goal` or `goal_cdl`, not both")
        return self

    @property
    def wording(self) -> str:
        """All that the problem says in words, where its units are found."""
        return "\n".join((self.problem_text_en, *self.givens))


class Carried(Value):
    part: str
    milestones: tuple[str, ...] = ()
    """Those of that part, which are marked there."""
    undecided: bool = False
    """A line that may hold the pupil's result. It is shown, and not checked."""


class Step(Value):
    """A line in school notation (`text`), or claims in CDL."""

    text: str = ""
    claim_cdl: tuple[str, ...] = ()
    theorem_name: str | None = None
    depends_on: tuple[int, ...] = ()
    carried: Carried | None = Field(default=None, exclude_if=lambda carried: carried is None)
    """It is the result of an earlier part of the question, and the pupil didn't write it here."""
