"""One iteration's programs, and how they answer a sketch's effects. The loop's rules are in the domain."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import dspy

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.names import are_different, joined
from prooftrail.adapters.sketcher.bridge import Progress, through
from prooftrail.adapters.sketcher.drafting import ProofSketchAgent
from prooftrail.adapters.sketcher.refereeing import SketchValidator
from prooftrail.adapters.sketcher.schemas import Bounds
from prooftrail.domain.insight.verification import ClaimFinding, verification
from prooftrail.domain.sketch.commands import Draft, RecordDraft, RecordValidation, Validate
from prooftrail.domain.sketch.components import ProofSketch, Result, Theorem
from prooftrail.domain.sketch.dependencies import requirements
from prooftrail.domain.sketch.mechanical import structural_flaws, unconditional_steps
from prooftrail.domain.sketch.policy import Refinement
from prooftrail.domain.sketch.scores import score


class AgentSketchPipeline(dspy.Module):  # type: ignore[misc]
    """Called by itself, as an optimiser does, it uses DSPy's own LM and records nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.drafter = ProofSketchAgent()
        self.validator = SketchValidator()

    def forward(
        self, theorem: Theorem, library: Sequence[Result] = (), best_so_far: ProofSketch | None = None
    ) -> dspy.Prediction:
        """Gives `sketch`, `flaws`, `validation` and `scores`."""
        sketch = self.drafter(theorem=theorem, library=library, best_so_far=best_so_far).sketch
        flaws = list(structural_flaws(sketch, theorem, requirements(library)))
        cited = [result for result in library if result.label in sketch.cited]
        judged = self.validator(theorem=theorem, sketch=sketch, flaws=flaws, cited=cited)
        scores = score(sketch, flaws, judged.validation, Refinement().threshold)
        sketch = sketch.model_copy(update={"metadata": judged.metadata})
        return dspy.Prediction(sketch=sketch, flaws=flaws, validation=judged.validation, scores=scores)


def load_pipeline(path: Path | None) -> AgentSketchPipeline:
    """With the instructions and examples that `pipeline.save("FILE.json")` wrote. Raises ValueError or OSError.

    Only JSON is read, since a pickle is code, and any model that it names is dropped: calls go through the gateway.
    """
    pipeline = AgentSketchPipeline()
    if path is not None:
        try:
            saved = json.loads(path.read_text(encoding="utf-8-sig"))
            # The loop saves its pipeline's programs under this prefix.
            saved = {name.removeprefix("pipeline."): state for name, state in saved.items()}
            pipeline.load_state({name: {**saved[name], "lm": None} for name, _ in pipeline.named_parameters()})
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"it is not a saved AgentSketchPipeline ({type(error).__name__}: {error})") from error
    return pipeline


class Run(NamedTuple):
    pipeline: AgentSketchPipeline
    session: Session
    bounds: Bounds
    progress: Progress


def draft(run: Run, effect: Draft, check: Callable[[str], Sequence[ClaimFinding]]) -> RecordDraft:
    with through(run.session, run.bounds, run.progress) as engine:
        given = {"library": effect.library, "focuses": effect.focuses, "best_so_far": effect.best_so_far}
        sketch = run.pipeline.drafter(theorem=effect.theorem, **given).sketch
    refuted = {}
    for n, step in unconditional_steps(sketch):
        findings = [finding for text in (step.goal, step.action, step.justification) for finding in check(text)]
        if counterexample := verification(findings).counterexample:
            refuted[n] = " ".join(counterexample.split())
    return RecordDraft(sketch=sketch, refuted_steps=refuted, tokens=engine.tokens)


def validate(run: Run, effect: Validate) -> RecordValidation:
    with through(run.session, run.bounds, run.progress) as engine:
        given = {"sketch": effect.sketch, "flaws": effect.flaws, "cited": effect.cited}
        judged = run.pipeline.validator(theorem=effect.theorem, **given)
    reviews = tuple(
        review.model_copy(update={"model": joined(engine.answered[f"perspective_{n}"])})
        for n, review in enumerate(judged.validation.reviews, 1)
    )
    independent = are_different(review.model for review in reviews)
    validation = judged.validation.model_copy(update={"reviews": reviews, "independent": independent})
    return RecordValidation(metadata=judged.metadata, validation=validation, tokens=engine.tokens)
