"""The checks on a sketch that need no model."""

import re
from collections.abc import Collection, Iterator

from prooftrail.domain.sketch.components import Dependency, ProofSketch, ProofStep, Theorem
from prooftrail.domain.sketch.dependencies import closure
from prooftrail.domain.sketch.validation import Flaw

_SUPPOSING = r"suppos|assum|cases?\b|wlog|w\.l\.o\.g|without loss of"
_INDIRECT = r"contradict|contrapos|contrary|absurd|(?:minimal|least|smallest) counterexample"
_OPENS = re.compile(rf"\b(?:{_SUPPOSING})", re.IGNORECASE)
_ARGUES_INDIRECTLY = re.compile(rf"\b(?:{_INDIRECT})", re.IGNORECASE)
_ANNOUNCES = re.compile(rf"\b(?:{_SUPPOSING}|{_INDIRECT})", re.IGNORECASE)
_CONDITIONAL = re.compile(rf"\b(?:{_SUPPOSING}|{_INDIRECT}|(?:if|when|otherwise|hypothesis)\b)", re.IGNORECASE)


def looked_up(sketch: ProofSketch, labels: Collection[str]) -> ProofSketch:
    """The sketch with each label marked by whether the library has it."""

    def marked(entries: tuple[Dependency, ...]) -> tuple[Dependency, ...]:
        return tuple(e.model_copy(update={"status": "found" if e.label in labels else "missing"}) for e in entries)

    lists = {"dependency_ledger": marked(sketch.dependency_ledger), "cross_references": marked(sketch.cross_references)}
    return sketch.model_copy(update=lists)


def structural_flaws(sketch: ProofSketch, theorem: Theorem, requires: dict[str, tuple[str, ...]]) -> Iterator[Flaw]:
    """`requires` has each of the library's labels, with those that it depends on."""
    if _plain(sketch.statement.formal) != _plain(theorem.theorem_statement):
        yield Flaw(kind="changed_statement", detail="The sketch doesn't state the theorem as it was given.")
    for label in sketch.cited:
        if theorem.theorem_label in closure([label], requires):
            yield Flaw(kind="circular_dependency", detail=f"{label} is the theorem itself, or rests on it.")
        elif label not in requires:
            yield Flaw(kind="unknown_label", detail=f"{label} is not in the library.")
    steps = sketch.detailed_proof.steps
    uses = {n: step.uses_steps for n, step in enumerate(steps, 1)}
    for n, step in enumerate(steps, 1):
        for other in dict.fromkeys(step.uses_steps):
            if other >= n and n in closure([other], uses):
                yield Flaw(kind="circular_dependency", detail=f"Step {n} rests on itself through step {other}.", step=n)
            elif not 1 <= other < n:
                yield Flaw(
                    kind="forward_dependency", detail=f"Step {n} uses step {other}, which isn't before it.", step=n
                )


def unconditional_steps(sketch: ProofSketch) -> Iterator[tuple[int, ProofStep]]:
    """The steps that must be true as they stand.

    A model may forget to flag a step within a case or a contradiction, so nothing after such words counts.
    Where the sketch speaks of an assumption and doesn't show where it starts, any step may lie within it.
    """
    proof = sketch.detailed_proof
    texts = [f"{step.goal} {step.action} {step.justification}" for step in proof.steps]
    if not any(step.under_assumption for step in proof.steps):
        indirect = any(map(_ARGUES_INDIRECTLY.search, (*texts, proof.conclusion)))
        if _ANNOUNCES.search(f"{sketch.synthesis.chosen_method} {proof.overview}"):
            return
        if indirect and not any(map(_OPENS.search, texts)):
            return
    for n, (step, text) in enumerate(zip(proof.steps, texts, strict=True), 1):
        if step.under_assumption or _CONDITIONAL.search(text):
            return
        yield n, step


def _plain(text: str) -> str:
    return re.sub(r"\s|\$|\\[()\[\],;]", "", text).rstrip(".")
