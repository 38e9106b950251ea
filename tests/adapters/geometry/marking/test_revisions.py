from random import Random

import pytest

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.marking import coverage
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import ANGLES, LEGS, PARALLELOGRAM, checker, problem

ISOSCELES = problem(
    "Shape(AB,BC,CA)", "Equal(LengthOfLine(AB),LengthOfLine(AC))", "Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCA))"
)
SQUARED = problem("Shape(AB,BC,CA)", "Equal(LengthOfLine(AB),x) Equal(x*x+x,12)", "Value(x)")
LINES = {
    ANGLES: "∠BCA = 75° (angle sum); ∠BCA = 85°; ∠ACD = 105°; ∠ACD = 95°; Let ∠ACD = t; t = 105; (exterior angle); "
    "∠ACD = 48° + 57°; = 105°; Join AD; which is absurd",
    LEGS: "AC² = 4² + 7² (Pythagoras); AC² = 65; AC ≈ 8.1; AC = √65; AC = 9; Let M be the midpoint of AC; AM = MC",
    PARALLELOGRAM: "KL = MN; LM = KN; △KLM ≅ △MNK (SSS); ∠KLM = ∠MNK; Join LN; Suppose KL > MN; A contradiction",
    ISOSCELES: "Suppose ∠ABC ≠ ∠BCA; Case 1: ∠ABC > ∠BCA; Case 2: ∠ABC < ∠BCA; AC > AB; AB > AC; "
    "This is a contradiction; ∠ABC = ∠BCA; Let AB = 1; AC = 1",
    SQUARED: "x² + x - 12 = 0; x = -4; x = 3; x = 3 or x = -4; AB = 3",
}


def marked(problem, lines, earlier=(), limit=2, overran=()):
    known = checker()._known(problem)
    assert known.finding.figure
    paper = Paper(known.bench, [Step(text=line) for line in lines], limit, overran, earlier)
    return paper, [*paper.mark(), coverage.measure(paper), paper._budget.used]


@pytest.mark.parametrize("seed", range(len(LINES)))
def test_a_revised_paper_has_the_findings_and_the_cost_of_a_fresh_one(seed):
    random, (problem, text) = Random(seed), list(LINES.items())[seed % len(LINES)]
    choices = text.split("; ")
    lines = random.sample(choices, 2)
    papers = [marked(problem, lines)[0]]
    for _ in range(6):
        at = random.choice([len(lines), len(lines), random.randint(1, len(lines))])
        lines[at : at + random.randrange(2)] = random.choices(choices, k=random.choice([0, 1, 1, 1]))
        paper, found = marked(problem, lines, papers)
        assert found == marked(problem, lines)[1], lines
        papers.append(paper)
    assert any(paper.kept for paper in papers)


@pytest.mark.parametrize(
    ("problem", "before", "after", "kept"),
    [
        (ANGLES, "∠BCA = 75°", "∠BCA = 75°; ∠ACD = 105°", 1),
        (ANGLES, "∠BCA = 75°; ∠ACD = 95°; ∠ABC = 57°", "∠BCA = 75°; ∠ACD = 105°; ∠ABC = 57°", 1),
        (LEGS, "Let M be the midpoint of AC; AM = MC", "Let M be the midpoint of AC; AM = MC; AC = √65", 2),
        (ISOSCELES, "Suppose ∠ABC > ∠BCA; AC > AB; AC = AB", "Suppose ∠ABC > ∠BCA; AC > AB; AB = AC", 2),
        (ISOSCELES, "∠ABC < 80° or ∠ABC > 70°", "∠ABC < 80° or ∠ABC > 70°; ∠ABC < 80° or ∠ABC > 70°", 1),
        # A later line lends a reason, draws, gives the other root, or follows up a supposition.
        (ANGLES, "∠ABC = 57°; ∠BCA = 75°", "∠ABC = 57°; ∠BCA = 75°; (angle sum of a triangle)", 1),
        (ANGLES, "∠BCA = 75°", "∠BCA = 75°; Join AD", 0),
        (LEGS, "AC = √65", "AC = √65; Let M be the midpoint of AC", 0),
        (SQUARED, "x² + x - 12 = 0; x = -4", "x² + x - 12 = 0; x = -4; x = 3", 1),
        (ISOSCELES, "AB = AC; Suppose AB = BC; AC = BC", "AB = AC; Suppose AB = BC; AC = BC; This is absurd", 1),
    ],
)
def test_lines_keep_their_marks_up_to_the_first_that_a_change_bears_on(problem, before, after, kept):
    paper, found = marked(problem, after.split("; "), [marked(problem, before.split("; "))[0]])
    assert (paper.kept, found) == (kept, marked(problem, after.split("; "))[1])


def test_marks_are_not_kept_under_another_limit_or_past_a_step_that_overran():
    lines = ["∠ABC = 57°", "∠BCA = 75°", "∠ACD = 105°"]
    whole, cut = marked(ANGLES, lines)[0], marked(ANGLES, lines, overran=[2])[0]
    assert marked(ANGLES, lines, [whole], limit=0)[0].kept == 0
    assert marked(ANGLES, lines, [whole], overran=[2])[0].kept == marked(ANGLES, lines, [cut])[0].kept == 1


def test_a_checker_keeps_the_latest_papers_up_to_a_number_of_lines():
    own = GeometryChecker(Library.built_in(), lines_kept=3)

    def kept_after(*lines):
        list(own.check(ANGLES, [Step(text=line) for line in lines], max_skipped=2))
        return [(paper.kept, len(paper)) for paper in own._known(ANGLES).papers]

    assert kept_after("∠BCA = 75°") == [(0, 1)]
    assert kept_after("∠BCA = 75°", "∠ACD = 105°") == [(1, 2)]
    assert kept_after("∠ABC = 57°") == [(1, 2), (0, 1)]
    assert kept_after("∠ACD = 105°") == [(0, 1), (0, 1)]


def test_a_paper_is_not_shown_the_way_in_which_another_wrote_a_number():
    def last_of(*numbers):
        own = GeometryChecker(Library.built_in())
        return [list(own.check(ANGLES, [Step(text=f"√(∠BCA + {n}) = 9")], max_skipped=2)) for n in numbers][-1]

    alone = last_of("6")
    assert alone[1].truth == "true"
    assert last_of("6.0", "6") == alone


def test_a_supposition_does_not_inherit_what_an_earlier_paper_found_routine():
    bench = checker()._known(ISOSCELES).bench
    assert bench.bare.setting is bench.setting
    other = bench.supposing(bench.scene.changed(()), {})
    assert other.bare.setting is other.setting
