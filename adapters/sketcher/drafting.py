"""The twelve steps that draft a sketch."""

from collections.abc import Sequence

import dspy

from prooftrail.adapters.sketcher import drafting_prompts as prompts
from prooftrail.adapters.sketcher import tools
from prooftrail.adapters.sketcher.agent import Agent, in_parallel
from prooftrail.domain.sketch.components import Dependency, ProofSketch, Result, Theorem
from prooftrail.domain.sketch.policy import Refinement

_LABELS_SHOWN = 100
_TOOL_TURNS = 6
_FOCUSES = (Refinement().primary_focus, Refinement().secondary_focus)


class ProofSketchAgent(dspy.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        think = dspy.ChainOfThought
        ledger = dspy.ReAct(prompts.ListDependencies, list(tools.TOOLS), max_iters=_TOOL_TURNS)
        self.statement = Agent("statement", "fast", think(prompts.StateTheorem))
        self.primary_strategist = Agent("primary strategy", "perspective_1", think(prompts.ProposeStrategy))
        self.secondary_strategist = Agent("secondary strategy", "perspective_2", think(prompts.ProposeStrategy))
        self.synthesiser = Agent("strategy synthesis", "synthesis", think(prompts.SynthesiseStrategies))
        self.ledger = Agent("dependency ledger", "synthesis", ledger)
        self.prover = Agent("detailed proof", "synthesis", think(prompts.WriteProof))
        self.deep_dives = Agent("deep dives", "synthesis", think(prompts.DiveDeep))
        self.checklist = Agent("checklist", "fast", dspy.Predict(prompts.CheckOver))
        self.alternatives = Agent("alternatives", "fast", think(prompts.SuggestAlternatives))
        self.future_work = Agent("future work", "fast", think(prompts.LookAhead))
        self.cross_references = Agent("cross-references", "fast", think(prompts.CrossRefer))
        self.roadmap = Agent("roadmap", "fast", think(prompts.PlanExpansion))

    def forward(
        self,
        theorem: Theorem,
        library: Sequence[Result] = (),
        focuses: tuple[str, str] = _FOCUSES,
        best_so_far: ProofSketch | None = None,
    ) -> dspy.Prediction:
        """Gives `sketch`, a `ProofSketch`."""
        labels = [result.label for result in library]
        shown = {"theorem": theorem, "library_labels": labels[:_LABELS_SHOWN]}
        earlier = best_so_far.detailed_proof if best_so_far else None
        statement = self.statement(theorem=theorem).statement
        strategists = zip((self.primary_strategist, self.secondary_strategist), focuses, strict=True)
        primary, secondary = in_parallel([(a, {**shown, "focus": f, "best_so_far": earlier}) for a, f in strategists])
        plan = self.synthesiser(theorem=theorem, strategies=[primary.strategy, secondary.strategy]).synthesis
        with tools.using(library):
            ledger = _dependencies(self.ledger(**shown, outline=plan).ledger, labels)
            results = [tools.look_up(entry.label) for entry in ledger]
        proof = self.prover(theorem=theorem, outline=plan, results=results, best_so_far=earlier).proof
        proved = {"theorem": theorem, "proof": proof}
        deep_dives = self.deep_dives(**proved).deep_dives
        checklist = self.checklist(**proved, ledger=ledger).checklist
        branches = [(self.alternatives, proved), (self.future_work, proved), (self.cross_references, proved | shown)]
        others, ahead, related = in_parallel(branches)
        sketch = ProofSketch(
            statement=statement,
            primary_strategy=primary.strategy,
            secondary_strategy=secondary.strategy,
            synthesis=plan,
            dependency_ledger=tuple(ledger),
            detailed_proof=proof,
            deep_dives=deep_dives,
            checklist=checklist,
            alternatives=others.alternatives,
            future_work=ahead.future_work,
            cross_references=tuple(_dependencies(related.cross_references, labels)),
            roadmap=self.roadmap(**proved, future_work=ahead.future_work).roadmap,
        )
        return dspy.Prediction(sketch=sketch)


def _dependencies(cited: Sequence[object], labels: Sequence[str]) -> list[Dependency]:
    citations = map(prompts.Citation.model_validate, cited)
    return [Dependency(**dict(each), status="found" if each.label in labels else "missing") for each in citations]
