"""Small figures for the tests of reading and writing."""

from functools import cache

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.domain.solution.submission import Problem

PROBLEMS = {
    # AB = AC, and D and E are the midpoints of BC and AB.
    "triangle": (
        "Shape(AE,ED,DA) Shape(EB,BD,DE) Shape(AD,DC,CA) Collinear(AEB) Collinear(BDC)",
        "Equal(LengthOfLine(AB),5) Equal(LengthOfLine(AC),5) Equal(LengthOfLine(BC),2*x) Equal(x,3) "
        "IsMidpointOfLine(D,BC) IsMidpointOfLine(E,AB)",
        "Value(LengthOfLine(AD))",
    ),
    "parallelogram": (
        "Shape(AB,BO,OA) Shape(BC,CO,OB) Shape(CD,DO,OC) Shape(DA,AO,OD) Collinear(AOC) Collinear(BOD)",
        "Parallelogram(ABCD)",
        "Equal(LengthOfLine(AB),LengthOfLine(CD))",
    ),
    "circle": (
        "Shape(CA,AO,OC) Shape(CO,OB,BC) Shape(OCA,AC) Shape(OBC,CB) Shape(OAB,BO,OA) Collinear(AOB) Cocircular(O,ABC)",
        "IsCentreOfCircle(O,O) IsDiameterOfCircle(AB,O) Equal(MeasureOfAngle(CAB),35)",
        "Value(MeasureOfAngle(ABC))",
    ),
    "tangents": (
        "Shape(OA,OAB,BO) Shape(AP,PB,OAB) Shape(OBA,AO,OB) Cocircular(O,AB)",
        "IsCentreOfCircle(O,O) IsTangentOfCircle(PA,O) IsTangentOfCircle(PB,O) Equal(MeasureOfAngle(APB),60)",
        "Value(MeasureOfAngle(BOA))",
    ),
    "words": ("Shape(BY,YN,NO,OB) Shape(IF,FS,SI)", "", "Value(LengthOfLine(BY))"),
    "quadrilaterals": (
        "Shape(AB,BC,CD,DA) Shape(EF,FG,GH,HE)",
        "",
        "Value(AreaOfQuadrilateral(ABCD))",
    ),
}


@cache
def scene(name: str) -> Scene:
    construction, givens, goal = PROBLEMS[name]
    return load_scene(
        Problem(
            problem_id=name,
            construction_cdl=tuple(construction.split()),
            text_cdl=tuple(givens.split()),
            goal_cdl=goal,
        )
    )
