"""The signatures of validation. Each docstring is that agent's instruction."""

import dspy

from prooftrail.domain.sketch.components import DeepDive, DetailedProof, Metadata, Result
from prooftrail.domain.sketch.validation import Action, Consensus, Decision, Flaw, Part, Report


class _OnProof(dspy.Signature):  # type: ignore[misc]
    theorem: dict[str, str] = dspy.InputField()
    proof: DetailedProof = dspy.InputField()


class _Refereeing(_OnProof):
    deep_dives: list[DeepDive] = dspy.InputField()
    cited_results: list[Result] = dspy.InputField(desc="What the library says under the labels that the proof cites")
    flaws: list[Flaw] = dspy.InputField(desc="Found by mechanical checks, and certain")


class Describe(_OnProof):
    """Give this proof sketch a title, a one-sentence summary and a few keywords."""

    metadata: Metadata = dspy.OutputField()


class JudgeCompleteness(_Refereeing):
    """As a referee, judge whether the proof is correct and proves all that the theorem claims.

    Score it from 1 (worthless) to 5 (sound), with your confidence from 1 to 5. List each error with its step and a fix.
    """

    completeness: Part = dspy.OutputField()


class JudgeFlow(_Refereeing):
    """As a referee, judge whether each step follows from what comes before it.

    Score it from 1 (worthless) to 5 (sound), with your confidence from 1 to 5. List each gap with its step and a fix.
    """

    logical_flow: Part = dspy.OutputField()


class JudgeDependencies(_Refereeing):
    """As a referee, judge whether each cited result exists, says what is claimed of it and has its hypotheses met.

    Score it from 1 (worthless) to 5 (sound), with your confidence from 1 to 5. List each dependency issue with a fix.
    """

    dependencies: Part = dspy.OutputField()


class JudgeTechnique(_Refereeing):
    """As a referee, judge whether the hard points have been found, and whether their treatment would work.

    Score it from 1 (worthless) to 5 (sound), with your confidence from 1 to 5. List each critique with a fix.
    """

    technical: Part = dspy.OutputField()


class JudgeOverall(_Refereeing):
    """As a referee, assess the whole proof in the light of your four findings, and make a recommendation.

    Score it from 1 (worthless) to 5 (sound), with your confidence from 1 to 5. Don't repeat issues already listed.
    """

    findings: dict[str, Part] = dspy.InputField()
    overall: Part = dspy.OutputField()
    recommendation: Decision = dspy.OutputField()


class FindConsensus(_OnProof):
    """Compare two independent reviews of the proof: where do they agree, and where do they differ?"""

    reviews: list[dict[str, object]] = dspy.InputField()
    consensus: Consensus = dspy.OutputField()


class ListActions(_OnProof):
    """Turn the reviews and the flaws into actions for the author, most pressing first, each with a specific fix."""

    reviews: list[dict[str, object]] = dspy.InputField()
    flaws: list[Flaw] = dspy.InputField()
    consensus: Consensus = dspy.InputField()
    actions: list[Action] = dspy.OutputField()


class PlanRevision(_OnProof):
    """In a paragraph, say how sound the proof is and how to go about revising it."""

    consensus: Consensus = dspy.InputField()
    actions: list[Action] = dspy.InputField()
    advice: str = dspy.OutputField()


class Decide(dspy.Signature):  # type: ignore[misc]
    """As the editor, decide on the sketch and summarise why. An open error in the mathematics needs major revisions."""

    metadata: Metadata = dspy.InputField()
    recommendations: list[Decision] = dspy.InputField()
    actions: list[Action] = dspy.InputField()
    advice: str = dspy.InputField()
    report: Report = dspy.OutputField()
