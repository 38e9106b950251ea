"""Two independent referees, and the report that is made from their reviews."""

from collections.abc import Sequence
from typing import Any

import dspy

from prooftrail.adapters.sketcher import refereeing_prompts as prompts
from prooftrail.adapters.sketcher.agent import Agent, in_parallel
from prooftrail.domain.sketch.components import ProofSketch, Result, Theorem
from prooftrail.domain.sketch.validation import PARTS, Flaw, Review, Validation


class SketchRefereeAgent(dspy.Module):  # type: ignore[misc]
    def __init__(self, number: int) -> None:
        super().__init__()
        name, role = f"referee {number}", f"perspective_{number}"
        self.completeness = Agent(f"{name}: completeness", role, dspy.Predict(prompts.JudgeCompleteness))
        self.logical_flow = Agent(f"{name}: logical flow", role, dspy.ChainOfThought(prompts.JudgeFlow))
        self.dependencies = Agent(f"{name}: dependencies", role, dspy.ChainOfThought(prompts.JudgeDependencies))
        self.technical = Agent(f"{name}: technique", role, dspy.Predict(prompts.JudgeTechnique))
        self.overall = Agent(f"{name}: overall", role, dspy.Predict(prompts.JudgeOverall))

    def forward(self, **material: Any) -> dspy.Prediction:
        """Gives the five parts and a `recommendation`."""
        names = PARTS[:-1]
        found = in_parallel([(getattr(self, name), material) for name in names])
        parts = {name: prediction[name] for name, prediction in zip(names, found, strict=True)}
        verdict = self.overall(**material, findings=parts)
        return dspy.Prediction(**parts, overall=verdict.overall, recommendation=verdict.recommendation)


class SketchValidator(dspy.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.metadata = Agent("metadata", "fast", dspy.Predict(prompts.Describe))
        self.referees = [SketchRefereeAgent(1), SketchRefereeAgent(2)]
        self.consensus = Agent("consensus", "synthesis", dspy.ChainOfThought(prompts.FindConsensus))
        self.actions = Agent("actions", "synthesis", dspy.ChainOfThought(prompts.ListActions))
        self.synthesis = Agent("review synthesis", "synthesis", dspy.ChainOfThought(prompts.PlanRevision))
        self.report = Agent("report", "synthesis", dspy.Predict(prompts.Decide))

    def forward(
        self,
        theorem: Theorem,
        sketch: ProofSketch,
        flaws: Sequence[Flaw] = (),
        cited: Sequence[Result] = (),
        models: tuple[str, str] = ("", ""),
    ) -> dspy.Prediction:
        """Gives `metadata` and `validation`. `models` are the referees' names, for the record."""
        stated = {"statement": theorem.theorem_statement, "context": theorem.framework_context}
        proof = {"theorem": stated, "proof": sketch.detailed_proof}
        material = {**proof, "deep_dives": list(sketch.deep_dives), "cited_results": list(cited), "flaws": list(flaws)}
        described, *said = in_parallel([(self.metadata, proof), *((referee, material) for referee in self.referees)])
        first, second = (Review(model=model, **review.toDict()) for model, review in zip(models, said, strict=True))
        reviews = [
            review.model_dump(mode="json", exclude={"model"}, exclude_defaults=True) for review in (first, second)
        ]
        consensus = self.consensus(**proof, reviews=reviews).consensus
        actions = self.actions(**proof, reviews=reviews, flaws=list(flaws), consensus=consensus).actions
        plan = self.synthesis(**proof, consensus=consensus, actions=actions).advice
        advised = [first.recommendation, second.recommendation]
        report = self.report(metadata=described.metadata, recommendations=advised, actions=actions, advice=plan).report
        validation = Validation(
            reviews=(first, second), consensus=consensus, actions=actions, synthesis=plan, report=report
        )
        return dspy.Prediction(metadata=described.metadata, validation=validation)
