"""Prooftrail checks mathematical work and keeps a replayable record of every verdict.

The names here are the public API; docs/embedding.md describes them. Each is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prooftrail.adapters.claims.checker import ClaimChecker, Decision
    from prooftrail.adapters.models.hosted import Models
    from prooftrail.api.asynchronous import AsyncTrail, open_async
    from prooftrail.api.results import Decided, Graded, GradedMilestone, GradedStep, Notice, Reviewed, Sketched
    from prooftrail.api.signing import verify_receipt
    from prooftrail.api.synchronous import Trail, open
    from prooftrail.config import Config
    from prooftrail.domain.insight.verification import ClaimFinding, VerificationResult
    from prooftrail.domain.sketch.components import Theorem
    from prooftrail.domain.sketch.policy import FeedbackConfig
    from prooftrail.domain.solution.checking import Checker
    from prooftrail.domain.solution.findings import Coverage, Evidence, Milestone, ProblemFinding, StepFinding
    from prooftrail.domain.solution.submission import Problem, Step
    from prooftrail.domain.solution.worked import Worked
    from prooftrail.engine import (
        Aggregate,
        Calls,
        Command,
        Effect,
        EngineError,
        Entry,
        Event,
        Fault,
        Flags,
        Key,
        Machine,
        Reader,
        Receipt,
        Recorded,
        Refused,
        State,
        StoreError,
        Transition,
        VersionConflict,
    )
    from prooftrail.engine.audit import Audit
    from prooftrail.engine.checkpoints.notes import Unproven
    from prooftrail.engine.errors import DefinitionError
    from prooftrail.engine.transfer import Imported
    from prooftrail.errors import InputError
    from prooftrail.history.checkpoints import keygen
    from prooftrail.history.receipts import Proven
    from prooftrail.history.replaying import Replayed
    from prooftrail.runtime.workflow import Change, Workflow
    from prooftrail.workflows.erasure.erasing import Erasure

__all__ = [
    "Aggregate",
    "AsyncTrail",
    "Audit",
    "Calls",
    "Change",
    "Checker",
    "ClaimChecker",
    "ClaimFinding",
    "Command",
    "Config",
    "Coverage",
    "Decided",
    "Decision",
    "DefinitionError",
    "Effect",
    "EngineError",
    "Entry",
    "Erasure",
    "Event",
    "Evidence",
    "Fault",
    "FeedbackConfig",
    "Flags",
    "Graded",
    "GradedMilestone",
    "GradedStep",
    "Imported",
    "InputError",
    "Key",
    "Machine",
    "Milestone",
    "Models",
    "Notice",
    "Problem",
    "ProblemFinding",
    "Proven",
    "Reader",
    "Receipt",
    "Recorded",
    "Refused",
    "Replayed",
    "Reviewed",
    "Sketched",
    "State",
    "Step",
    "StepFinding",
    "StoreError",
    "Theorem",
    "Trail",
    "Transition",
    "Unproven",
    "VerificationResult",
    "VersionConflict",
    "Worked",
    "Workflow",
    "keygen",
    "open",
    "open_async",
    "verify_receipt",
]

# The rest are the engine's.
_HOMES = {
    "adapters.claims.checker": ("ClaimChecker", "Decision"),
    "adapters.models.hosted": ("Models",),
    "api.asynchronous": ("AsyncTrail", "open_async"),
    "api.results": ("Decided", "Graded", "GradedMilestone", "GradedStep", "Notice", "Reviewed", "Sketched"),
    "api.signing": ("verify_receipt",),
    "api.synchronous": ("Trail", "open"),
    "config": ("Config",),
    "domain.insight.verification": ("ClaimFinding", "VerificationResult"),
    "domain.sketch.components": ("Theorem",),
    "domain.sketch.policy": ("FeedbackConfig",),
    "domain.solution.checking": ("Checker",),
    "domain.solution.findings": ("Coverage", "Evidence", "Milestone", "ProblemFinding", "StepFinding"),
    "domain.solution.submission": ("Problem", "Step"),
    "domain.solution.worked": ("Worked",),
    "engine.audit": ("Audit",),
    "engine.checkpoints.notes": ("Unproven",),
    "engine.errors": ("DefinitionError",),
    "engine.transfer": ("Imported",),
    "errors": ("InputError",),
    "history.checkpoints": ("keygen",),
    "history.receipts": ("Proven",),
    "history.replaying": ("Replayed",),
    "runtime.workflow": ("Change", "Workflow"),
    "workflows.erasure.erasing": ("Erasure",),
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'prooftrail' has no attribute {name!r}")
        home = next((module for module, names in _HOMES.items() if name in names), "engine")
        return getattr(import_module(f"prooftrail.{home}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
