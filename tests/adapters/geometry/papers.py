"""Small problems, and a way to mark a paper on one without a database."""

from functools import cache
from typing import NamedTuple

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.problem.cdl import parse_goal
from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step


def problem(construction, givens, goal, **options):
    return Problem(
        problem_id="p", construction_cdl=construction.split(), text_cdl=givens.split(), goal_cdl=goal, **options
    )


def quantity(cdl):
    return parse_goal(f"Value({cdl})").find


def changed(original, **changes):
    return original.model_copy(update=changes)


SEMICIRCLE = problem(
    "Shape(RP,PM,MR) Shape(RM,MQ,QR) Shape(MRP,PR) Shape(MQR,RQ) Shape(MPQ,QM,MP) Collinear(PMQ) Cocircular(M,PQR)",
    "IsCentreOfCircle(M,M) IsDiameterOfCircle(PQ,M)",
    "Equal(MeasureOfAngle(QRP),90)",
)
LEGS = problem(
    "Shape(AB,BC,CA)",
    "PerpendicularBetweenLine(AB,CB) Equal(LengthOfLine(AB),4) Equal(LengthOfLine(BC),7)",
    "Value(LengthOfLine(AC))",
)
ANGLES = problem(
    "Shape(AB,BC,CA) Shape(AC,CD) Collinear(BCD)",
    "Equal(MeasureOfAngle(CAB),48) Equal(MeasureOfAngle(ABC),57)",
    "Value(MeasureOfAngle(ACD))",
)
PARALLELOGRAM = problem(
    "Shape(KL,LM,MK) Shape(KM,MN,NK)", "Parallelogram(KLMN)", "Equal(MeasureOfAngle(KLM),MeasureOfAngle(MNK))"
)
DISC = problem(
    "Shape(OAB,BO,OA) Shape(OBA,AO,OB) Cocircular(O,AB)",
    "IsCentreOfCircle(O,O) Equal(LengthOfLine(OA),3)",
    "Value(AreaOfCircle(O))",
)
# AB = AC, BD bisects ∠ABC, DE ∥ CB, and ∠A = 40°.
LADDER = problem(
    "Shape(AE,ED,DA) Shape(EB,BD,DE) Shape(DB,BC,CD) Collinear(AEB) Collinear(ADC)",
    "Equal(LengthOfLine(AB),LengthOfLine(AC)) IsBisectorOfAngle(BD,ABC) ParallelBetweenLine(ED,BC) "
    "Equal(MeasureOfAngle(CAB),40)",
    "Value(MeasureOfAngle(BDE))",
)


class Marks(NamedTuple):
    steps: tuple
    grade: object
    coverage: object
    problem: object

    @property
    def statuses(self):
        return [step.verdict.status for step in self.steps]


@cache
def checker():
    return GeometryChecker(Library.built_in())


def findings(problem, steps, **options):
    limit = Rubric().for_problem(problem).max_skipped_theorems
    steps = [Step(text=step) if isinstance(step, str) else step for step in steps]
    return list(checker().check(problem, steps, max_skipped=limit, **options))


def mark(problem, *steps):
    about, *found, coverage = findings(problem, steps)
    return Marks(*assess(problem, Rubric(), found, coverage), coverage, about)


STATUSES = {"v": "verified", "r": "refuted", "c": "cascading_error", "u": "unclear", "n": "noted", "j": "unjustified"}


def as_labelled(problem, paper):
    """For "v AB = 3 ;; r AC = 4": the statuses and the faults in the evidence, as found and as they should be."""
    letters, texts = zip(*(line.split(" ", 1) for line in paper.split(" ;; ")), strict=True)
    marks = mark(problem, *texts)
    found = [step.finding for step in marks.steps]
    faults = recheck(problem, [Step(text=text) for text in texts], found, Library.built_in())
    return (marks.statuses, faults), ([STATUSES[letter] for letter in letters], [])
