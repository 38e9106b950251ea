from prooftrail.domain.solution.checking import BySubject
from prooftrail.domain.solution.findings import ProblemFinding
from prooftrail.domain.solution.submission import Problem


class Naming:
    digest = ""

    def __init__(self, name):
        self.name = name

    def check(self, problem, steps, *, max_skipped, overran=()):
        yield ProblemFinding(goal=self.name)


def test_a_problem_goes_to_the_checker_of_its_subject():
    checker = BySubject("", {"geometry": lambda: Naming("figures"), "algebra": lambda: Naming("lines")})
    problems = Problem(problem_id="p"), Problem(problem_id="p", subject="algebra")
    assert [next(checker.check(each, [], max_skipped=3)).goal for each in problems] == ["figures", "lines"]


def test_geometry_is_stored_without_its_subject():
    assert "subject" not in Problem(problem_id="p").model_dump()
    assert Problem(problem_id="p", subject="algebra").model_dump()["subject"] == "algebra"
