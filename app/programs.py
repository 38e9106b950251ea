"""The DSPy programs that draft and referee sketches, to be optimised and saved. Importing this loads DSPy."""

from prooftrail.adapters.sketcher.drafting import ProofSketchAgent
from prooftrail.adapters.sketcher.pipeline import AgentSketchPipeline
from prooftrail.adapters.sketcher.refereeing import SketchRefereeAgent, SketchValidator
from prooftrail.adapters.sketcher.refining import ManualRefineSketchPipeline

__all__ = [
    "AgentSketchPipeline",
    "ManualRefineSketchPipeline",
    "ProofSketchAgent",
    "SketchRefereeAgent",
    "SketchValidator",
]
