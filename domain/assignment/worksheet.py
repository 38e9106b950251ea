"""What is set, and to whom."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field, JsonValue

from prooftrail.engine.messages import Value


class Part(Value):
    label: str
    """Such as 2b. It names the part's papers, so it outlasts corrections. Only a lone part may have none."""
    marks: int = Field(ge=1, le=1000)
    fields: dict[str, JsonValue] = Field(default_factory=dict)
    """Those of a problem, beyond the question's: its goal, and any more givens."""
    uses: tuple[str, ...] = ()
    """The earlier parts whose results it may use."""


class Question(Value):
    fields: dict[str, JsonValue] = Field(default_factory=dict)
    """Those of a problem that all its parts share."""
    parts: tuple[Part, ...] = Field(min_length=1)


class Worksheet(Value):
    title: str = ""
    mode: Literal["practice", "test"] = "test"
    """In practice a pupil sees verdicts and hints at once, and in a test nothing until release."""
    questions: tuple[Question, ...] = ()

    def parts(self) -> Iterator[Part]:
        return (part for question in self.questions for part in question.parts)


class Pupil(Value):
    id: str
    """That of their papers. It never changes."""
    name: str
    number: str = ""
    email: str = ""
    """How the school's own platform knows them."""
    is_withdrawn: bool = False


def collection_of(assignment: str, label: str) -> str:
    """Where a part's papers are kept. A lone part's collection is the assignment's own name."""
    return f"{assignment}/{label}" if label else assignment
