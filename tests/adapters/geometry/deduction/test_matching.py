from prooftrail.adapters.geometry.deduction.knowledge import Rule
from prooftrail.adapters.geometry.deduction.plans import is_self_match
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import LADDER, PARALLELOGRAM, mark

RULES = {theorem.name: Rule(theorem) for theorem in Library.built_in().theorems}


def bench_of(problem):
    return Workbench(problem, Library.built_in(), list(RULES.values()))


def uses(bench, *names):
    knowledge = bench.start()
    return [each for name in names or RULES for each in knowledge.instances(RULES[name])]


def test_an_angle_is_added_up_once_however_many_points_name_its_arms():
    at_b = [each.application.points for each in uses(bench_of(LADDER), "Angle addition")]
    at_b = [points for points in at_b if points[1] == "B"]
    # Three rays leave B, and each may be the first of the three.
    assert sorted(at_b) == ["ABDC", "CBAD", "DBCA"]


def test_a_search_leaves_out_triangles_that_only_match_themselves():
    matches = [each.conclusions[0][1] for each in uses(bench_of(PARALLELOGRAM), "SSS congruence")]
    assert matches
    assert not any(map(is_self_match, matches))


def test_a_triangle_is_still_shown_to_match_itself_when_a_step_says_so():
    step = Step(claim_cdl=("CongruentBetweenTriangle(KLM,KLM)",), theorem_name="SSS congruence")
    assert mark(PARALLELOGRAM, step).statuses == ["verified"]


def test_a_drawing_has_the_same_instances_whichever_were_drawn_before():
    def applications(bench):
        return [each.application for each in uses(bench)]

    fresh, used = bench_of(LADDER), bench_of(LADDER)
    fuller = applications(used.joined(("CE",)))
    assert applications(used) == applications(fresh) != fuller
    assert applications(fresh.joined(("CE",))) == fuller
