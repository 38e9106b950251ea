"""Commands and values for the tests of a sketch."""

from prooftrail.domain.sketch import commands
from prooftrail.domain.sketch.components import Metadata, ProofSketch, Result, Theorem
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.policy import SketchPolicy
from prooftrail.domain.sketch.validation import PARTS, Validation
from prooftrail.testing import given

STATEMENT = "Every widget is round."
INSIGHT = ("notes", "base")
LIBRARY = (
    Result(label="base", kind="insight", statement="Widgets roll.", insight=INSIGHT),
    Result(label="lemma", kind="lemma", statement="What rolls is round.", depends_on=("base",)),
    Result(label="corollary", kind="corollary", statement="No widget is square.", depends_on=("thm",)),
)
CHECKED = commands.RecordTheoremCheck()
REFUTED = commands.RecordTheoremCheck(counterexample="n = 40")
BLESS = commands.Bless(by="editor", reason="I checked it.")
UNDERMINE = commands.Undermine(through=INSIGHT, root_cause="base")


def submit(statement=STATEMENT, *, models=True, again=False, **refinement):
    theorem = Theorem(theorem_label="thm", theorem_statement=statement, operator_notes="Be brief.")
    policy = SketchPolicy(refinement=refinement, models={"fast": "m"} if models else None)
    return commands.Submit(theorem=theorem, library=LIBRARY, policy=policy, again=again)


def step(goal="It rolls", **more):
    return {"goal": goal, "action": "Compute", "justification": "Arithmetic", **more}


def draft(*steps, refuted=(), cites=("lemma",), formal=STATEMENT, overview="", method="Direct", conclusion="Done."):
    strategy = {"method": method, "key_steps": []}
    sketch = ProofSketch(
        statement={"formal": formal, "informal": ""},
        primary_strategy=strategy,
        secondary_strategy=strategy,
        synthesis={"chosen_method": method, "rationale": "", "outline": []},
        dependency_ledger=[{"label": label, "purpose": "", "status": "found"} for label in cites],
        detailed_proof={"overview": overview, "steps": steps or [step()], "conclusion": conclusion},
        future_work={},
        **dict.fromkeys(("deep_dives", "checklist", "alternatives", "cross_references", "roadmap"), ()),
    )
    return commands.RecordDraft(sketch=sketch, refuted_steps=dict.fromkeys(refuted, "2 + 2 is 4"))


def judged(mark=5, decision="approved", *, first=None, second=None, advice=("approved", "approved"), actions=()):
    """`first` and `second` are each referee's issues, by kind."""
    part = {"score": mark, "confidence": 3, "assessment": "Readable."}
    reviews = [
        {"model": "m", **dict.fromkeys(PARTS, part), "technical": part | (issues or {}), "recommendation": advised}
        for issues, advised in zip((first, second), advice, strict=True)
    ]
    validation = Validation(
        reviews=reviews,
        consensus={"agreements": ["Shared view"], "disagreements": ["Split view"]},
        actions=actions,
        synthesis="",
        report={"decision": decision, "summary": ""},
    )
    return commands.RecordValidation(metadata=Metadata(title="Widgets", summary=""), validation=validation)


def run(*reviews, **refinement):
    """The state after an attempt for each review, which may be just a mark."""
    rounds = [(draft(overview=f"Draft {n}"), judged(r) if isinstance(r, int) else r) for n, r in enumerate(reviews, 1)]
    return given(SKETCH, submit(**refinement)).when(CHECKED, *(command for pair in rounds for command in pair)).state
