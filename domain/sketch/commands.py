"""What can be asked of a sketch, and the slow work that it asks for."""

from prooftrail.domain.sketch.components import Metadata, ProofSketch, Result, Theorem
from prooftrail.domain.sketch.policy import SketchPolicy
from prooftrail.domain.sketch.validation import Flaw, Validation
from prooftrail.engine.messages import Command, Effect


class Submit(Command):
    trigger = "submit"
    theorem: Theorem
    library: tuple[Result, ...] = ()
    policy: SketchPolicy
    again: bool = False
    cites: tuple[str, ...] | None = None
    confined: bool = False


class RecordTheoremCheck(Command):
    trigger = "record_theorem_check"
    counterexample: str | None = None


class RecordDraft(Command):
    trigger = "record_draft"
    sketch: ProofSketch
    refuted_steps: dict[int, str] = {}  # noqa: RUF012 - pydantic copies a default
    """The exact checkers' counterexample to each step that they refute, counted from 1."""
    tokens: int = 0


class RecordValidation(Command):
    trigger = "record_validation"
    metadata: Metadata
    validation: Validation
    tokens: int = 0


class Bless(Command):
    trigger = "bless"
    by: str
    reason: str


class Undermine(Command):
    trigger = "undermine"
    through: tuple[str, str]
    """The collection and id of the insight that fell."""
    root_cause: str


class CheckTheorem(Effect):
    statement: str


class Draft(Effect):
    iteration: int
    theorem: Theorem
    """With any feedback added to its `operator_notes` and `framework_context`."""
    library: tuple[Result, ...]
    focuses: tuple[str, str]
    best_so_far: ProofSketch | None = None


class Validate(Effect):
    iteration: int
    theorem: Theorem
    sketch: ProofSketch
    flaws: tuple[Flaw, ...]
    cited: tuple[Result, ...]
