"""A theorem, the results that its proof may cite, and the components of a sketch."""

from typing import Literal

from pydantic import Field

from prooftrail.engine.messages import Value


class Theorem(Value):
    theorem_label: str
    theorem_statement: str
    title_hint: str = ""
    theorem_type: str = "Theorem"
    document_source: str = ""
    framework_context: str = ""
    operator_notes: str = ""


class Result(Value):
    """A labelled definition or theorem of the user's, or a blessed insight."""

    label: str
    kind: str
    statement: str
    title: str = ""
    depends_on: tuple[str, ...] = ()
    insight: tuple[str, str] | None = None
    """The collection and id of the insight that it is."""


class Statement(Value):
    formal: str = Field(description="The theorem, copied exactly")
    informal: str = Field(description="What it says, in plain words")


class Strategy(Value):
    method: str
    key_steps: tuple[str, ...]
    strengths: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()


class Synthesis(Value):
    chosen_method: str
    rationale: str
    outline: tuple[str, ...]


class Dependency(Value):
    label: str
    purpose: str
    status: Literal["found", "missing"] = "missing"
    """Set by looking the label up, whatever a model says."""


class ProofStep(Value):
    goal: str = Field(description="What this step establishes")
    action: str
    justification: str
    uses_steps: tuple[int, ...] = Field(default=(), description="Earlier steps, counted from 1")
    uses_labels: tuple[str, ...] = Field(default=(), description="Labels of the library's results")
    under_assumption: bool = Field(
        default=False, description="Whether it lies within a case or a proof by contradiction"
    )


class DetailedProof(Value):
    overview: str
    steps: tuple[ProofStep, ...] = Field(min_length=1)
    conclusion: str


class DeepDive(Value):
    challenge: str
    resolution: str


class Check(Value):
    item: str
    satisfied: bool


class Alternative(Value):
    approach: str
    trade_off: str


class FutureWork(Value):
    remaining_gaps: tuple[str, ...] = ()
    conjectures: tuple[str, ...] = ()
    extensions: tuple[str, ...] = ()


class Phase(Value):
    task: str
    effort: str


class Metadata(Value):
    title: str
    summary: str
    keywords: tuple[str, ...] = ()


class ProofSketch(Value):
    statement: Statement
    primary_strategy: Strategy
    secondary_strategy: Strategy
    synthesis: Synthesis
    dependency_ledger: tuple[Dependency, ...]
    detailed_proof: DetailedProof
    deep_dives: tuple[DeepDive, ...]
    checklist: tuple[Check, ...]
    alternatives: tuple[Alternative, ...]
    future_work: FutureWork
    cross_references: tuple[Dependency, ...]
    roadmap: tuple[Phase, ...]
    metadata: Metadata | None = None
    """Written beside the reviews."""

    @property
    def cited(self) -> tuple[str, ...]:
        """The labels that the proof rests on."""
        in_steps = (label for step in self.detailed_proof.steps for label in step.uses_labels)
        return tuple(dict.fromkeys((*(entry.label for entry in self.dependency_ledger), *in_steps)))
