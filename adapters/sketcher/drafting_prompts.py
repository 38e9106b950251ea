"""The signatures of drafting. Each docstring is that agent's instruction."""

import dspy
from pydantic import BaseModel

from prooftrail.domain.sketch.components import (
    Alternative,
    Check,
    DeepDive,
    Dependency,
    DetailedProof,
    FutureWork,
    Phase,
    Statement,
    Strategy,
    Synthesis,
    Theorem,
)


class Citation(BaseModel):
    label: str
    purpose: str


class _OnTheorem(dspy.Signature):  # type: ignore[misc]
    theorem: Theorem = dspy.InputField(desc="With the operator's notes and any feedback on an earlier attempt")


class _OnProof(_OnTheorem):
    proof: DetailedProof = dspy.InputField()


class StateTheorem(_OnTheorem):
    """Copy the theorem's statement character for character, and then explain it in plain words."""

    statement: Statement = dspy.OutputField()


class ProposeStrategy(_OnTheorem):
    """Propose one way to prove the theorem, in keeping with your focus. Be frank about where it may fail."""

    focus: str = dspy.InputField()
    library_labels: list[str] = dspy.InputField(desc="Results that may be cited")
    best_so_far: DetailedProof | None = dspy.InputField(desc="The proof to revise, if there is one")
    strategy: Strategy = dspy.OutputField()


class SynthesiseStrategies(_OnTheorem):
    """Choose the sounder of two strategies, or combine them, and outline the resulting proof."""

    strategies: list[Strategy] = dspy.InputField()
    synthesis: Synthesis = dspy.OutputField()


class ListDependencies(_OnTheorem):
    """List the library's results that the outlined proof needs, each with its purpose.

    Look a label up before you list it, and never invent one. Textbook facts that the library lacks need no entry.
    """

    outline: Synthesis = dspy.InputField()
    library_labels: list[str] = dspy.InputField(desc="Some of the library's labels; search for others")
    ledger: list[Citation] = dspy.OutputField()


class WriteProof(_OnTheorem):
    """Write the proof as steps, each with its goal, its action and its justification.

    A step may use only earlier steps and the labelled results given. Flag every step that lies within a case or a
    proof by contradiction. If there is a proof to revise, keep what is sound in it and mend what the feedback names.
    """

    outline: Synthesis = dspy.InputField()
    results: list[dict[str, object]] = dspy.InputField(desc="The ledger's results. Those marked missing don't exist")
    best_so_far: DetailedProof | None = dspy.InputField(desc="The proof to revise, if there is one")
    proof: DetailedProof = dspy.OutputField()


class DiveDeep(_OnProof):
    """Pick the hardest points of the proof, and work each one out in more detail."""

    deep_dives: list[DeepDive] = dspy.OutputField()


class CheckOver(_OnProof):
    """List what a careful reader would check, such as hypotheses and edge cases, and whether each holds."""

    ledger: list[Dependency] = dspy.InputField()
    checklist: list[Check] = dspy.OutputField()


class SuggestAlternatives(_OnProof):
    """Describe other ways to prove the theorem, and what each would gain or lose."""

    alternatives: list[Alternative] = dspy.OutputField()


class LookAhead(_OnProof):
    """List the gaps that remain in the proof, conjectures that it suggests, and ways to extend it."""

    future_work: FutureWork = dspy.OutputField()


class CrossRefer(_OnProof):
    """Name the library's results that a reader of this proof should also see, and why. Use only the labels given."""

    library_labels: list[str] = dspy.InputField()
    cross_references: list[Citation] = dspy.OutputField()


class PlanExpansion(_OnProof):
    """Plan the work that would turn this sketch into a full proof, in order, with the effort of each task."""

    future_work: FutureWork = dspy.InputField()
    roadmap: list[Phase] = dspy.OutputField()
