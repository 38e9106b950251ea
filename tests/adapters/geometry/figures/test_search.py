import math
from random import Random

import numpy as np
import pytest

from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.figures.search.residuals import LeastSquares
from prooftrail.adapters.geometry.figures.search.search import Search
from prooftrail.adapters.geometry.figures.search.solutions import Solver
from prooftrail.adapters.maths.paper_budget import PaperBudget
from tests.adapters.geometry.figures.test_scene import CEVIAN, THALES, TRIANGLE, scene


def demands(construction, givens):
    found = scene(construction, givens)
    return Demands(found.construction, found.givens, ())


@pytest.mark.parametrize(
    "givens",
    [
        "Equal(AreaOfSector(OBC),x^2+1) Equal(Tan(MeasureOfAngle(CAB)),sqrt(x)/LengthOfLine(AC))",
        "Equal(LengthOfLine(AB),(3*x-4)/2) Equal(MeasureOfAngle(CAB),-x+2*y) Less(LengthOfLine(AC),y/90)",
        "Equal(2^x,abs(y-9)) Equal(Cos(MeasureOfAngle(CAB))*x,Sin(y)) Equal(atan(x),asin(y/9)-acos(x/9))",
    ],
)
def test_the_jacobian_is_the_derivative_of_the_cost(givens):
    system = LeastSquares(demands(THALES, givens))
    variables = len(system.demands.variables)
    size = 1 + variables + 2 * len(system.demands.nodes)
    count = 1 + 2 * size
    bands = system.bands([Random(1) for _ in range(count)], [1.0] * count, [1.0] * count)
    frame = system.frame(np.full((count, variables), 3.0), [math.pi / 2] * count)
    steps = 1e-6 * np.vstack((np.zeros(size), np.eye(size), -np.eye(size)))
    equations = system.normal_equations(np.random.default_rng(1).uniform(0.1, 1, size) + steps, bands, frame)
    ahead, behind = equations[1:, -1, -1].reshape(2, size)
    assert 2 * equations[0, :-1, -1] == pytest.approx((ahead - behind) / 2e-6, rel=1e-4, abs=1e-5)


@pytest.mark.parametrize(
    ("construction", "givens"),
    [(THALES, "Equal(MeasureOfAngle(CAB),2*x+5)"), (CEVIAN, "Equal(LengthOfLine(AB),acos(x/20))")],
)
def test_a_start_ends_where_it_would_alone_though_others_of_its_wave_fail(construction, givens):
    solver = Solver(demands(construction, givens))
    together = solver.solve(range(12))
    assert any(together)
    for start, solution in enumerate(together):
        (alone,) = solver.solve([start])
        assert (alone and alone.profile) == (solution and pytest.approx(solution.profile, abs=1e-3))


def test_a_paper_pays_for_the_starts_that_it_needs_however_many_were_solved_with_them():
    found, used = scene(TRIANGLE, "RightTriangle(ABC)"), []
    for eager in (False, True):
        with PaperBudget(math.inf).counting() as budget:
            assert Search(found.construction, found.givens, eager=eager).first
        used.append(budget.used)
    assert used[0] == used[1] > 0
